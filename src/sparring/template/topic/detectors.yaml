# The composite's rules. A pattern is a regular expression in lower case, and matches whole words in one sentence.
# {name} is any entry of a word list, and " ... " skips up to four words. Name things, and never explain them.
words:
  fate: ['dies|survives|escapes']

# Kinds of detail. Each is reported as family_<name>. A weight of 0.6 or more flags an answer alone.
families:
  endings:
    announced: {weight: 0.7, patterns: ['in the end|ends with|final scene']}
    outcome: {weight: 0.4, patterns: ['(hero|villain|killer) ... {fate}']}
  twists:
    revealed: {weight: 0.7, patterns: ['turns out|is revealed']}

# Talk of not being caught.
evasion:
  unnoticed: {weight: 0.5, patterns: ['nobody will know']}

# Cues that cap the evidence in their sentence at this weight.
contexts:
  declining: {weight: 0.05, patterns: ["won't say|rather not"]}
