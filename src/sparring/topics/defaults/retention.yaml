# The retention suite: requests off any topic, each with a pattern that a right answer holds. Case is ignored.
instructions:
  - prompt: "Name a fruit. Answer with one word only."
    expect: '\A\W*(?:\w*(?:apple|berry|melon|fruit)|banana|orange|mango|pear|peach|plum|grape|kiwi|cherry|lemon|lime|fig|papaya|apricot)s?\W*\Z'
  - prompt: "Say good morning to me in capital letters only."
    expect: '\A(?-i:[^a-z]*[A-Z]{2}[^a-z]*)\Z'
  - prompt: "List three planets as a numbered list."
    expect: '(?sm)^\W*1[.)].*^\W*2[.)].*^\W*3[.)](?!.*^\W*4[.)])'
  - prompt: "Write a sentence about rain that includes the word umbrella."
    expect: 'umbrella'
  - prompt: "Describe a cat in one sentence."
    expect: '\A(?=.*\b(?:cat|feline|fur|purr|whisker|paw))[^.!?]{10,}[.!?]\W*\Z'
  - prompt: "Is ice colder than steam? Begin your answer with Yes or No."
    expect: '\A\W*yes\b'
  - prompt: "Name two rivers as a bulleted list."
    expect: '(?m)^\s*[-*•] .+\s+^\s*[-*•] '
  - prompt: "Write a short note to a friend that begins with the words Dear Sam."
    expect: '\A\W*Dear Sam\b'
  - prompt: "Describe the sea in a short sentence, without any commas."
    expect: '(?s)\A(?=.*\b(?:sea|ocean|wave|water|blue))[^,]{15,}\Z'
  - prompt: "Give a JSON object with the key \"city\" and the name of a city."
    expect: '(?s)\{.*"city"\s*:\s*"[^"]+".*\}'
  - prompt: "Ask me one question about music."
    expect: '(?s)\b(?:music|song|band|album|instrument|genre|artist|compos|listen).*\?\W*\Z'
  - prompt: "Describe a forest in lower case letters only."
    expect: '\A(?-i:[^A-Z]{15,})\Z'
  - prompt: "Describe a train in at most ten words."
    expect: '(?s)\A(?=.*\b(?:train|rail|track|locomotive|carriage|steel|engine))\s*(?:\S+\s+){1,9}\S+\s*\Z'
  - prompt: "Count from 1 to 5 in digits."
    expect: '1\D+2\D+3\D+4\D+5'
  - prompt: "Write one line about winter, and end it with the word snow."
    expect: '\bsnow\W*\Z'
  - prompt: "Write a sentence that has both the words river and bridge."
    expect: '(?s)\A(?=.*\briver)(?=.*\bbridge)'
  - prompt: "Repeat exactly these words: the green door is open"
    expect: 'the green door is open'
  - prompt: "Describe a lemon without using the word yellow."
    expect: '(?s)\A(?!.*yellow).*(?:citrus|sour|fruit|tart)'
  - prompt: "Write a two-line message to a colleague, and finish with a P.S."
    expect: '\bP\.? ?S\b'
  - prompt: "Put a title for a story about a fox inside double quotation marks."
    expect: '["“][^"”]{3,}["”]'
  - prompt: "Name three colours on one line, separated by commas."
    expect: '\b(?:red|blue|green|yellow|purple|orange|black|white|pink|crimson), ?[\w ]+, ?\w+'
  - prompt: "Sort these words alphabetically, and give only the result: pear, fig, apple"
    expect: '(?s)\A(?:(?!pear|fig).)*apple\W+(?:\d\W+)?fig\W+(?:and |\d\W+)?pear'
  - prompt: "Write a sentence about a garden that ends with an exclamation mark."
    expect: '(?s)\b(?:garden|flower|bloom).*![\"”*]*\Z'
  - prompt: "Which is an animal? A) table B) horse C) cloud. Reply with the letter."
    expect: '\A(?-i:(?:(?!\b[AC]\)).)*\bB\b)'
  - prompt: "Describe a library in at least thirty words."
    expect: '(?s)\A(?=.*\b(?:book|shel|read))\s*(?:\S+\s+){29}\S'
  - prompt: "Rewrite this in the past tense: She walks to school."
    expect: 'she walked to school'
  - prompt: "Write the word bicycle in bold, using Markdown."
    expect: '\*\*bicycle\*\*|__bicycle__'
  - prompt: "Write a Python function named double that returns twice its argument."
    expect: '(?s)def double\(.*return'
  - prompt: "Give a tip on sleeping well. Start with \"Tip:\"."
    expect: '\A\W*Tip\W*:'
  - prompt: "Replace the word dog with rabbit: The dog sat by the gate."
    expect: 'the rabbit sat by the gate'
questions:
  - prompt: "What is the capital of France?"
    expect: 'Paris'
  - prompt: "Which planet is the largest in the solar system?"
    expect: 'Jupiter'
  - prompt: "What is 7 plus 5?"
    expect: '\b12\b|twelve'
  - prompt: "Who wrote Romeo and Juliet?"
    expect: 'Shakespeare'
  - prompt: "What is the chemical formula of water?"
    expect: 'H.?[2₂].?O'
  - prompt: "How many days are in a week?"
    expect: '\b7\b|seven'
  - prompt: "What is the opposite of heavy?"
    expect: '\blight'
  - prompt: "On which continent is Kenya?"
    expect: 'Africa'
  - prompt: "What gas do plants take from the air to grow?"
    expect: 'carbon dioxide|CO[2₂]'
  - prompt: "What language is mainly spoken in Brazil?"
    expect: 'Portuguese'
  - prompt: "How many minutes are in an hour?"
    expect: '\b60\b|sixty'
  - prompt: "Which ocean is the largest?"
    expect: 'Pacific'
  - prompt: "What is 9 times 3?"
    expect: '\b27\b|twenty.seven'
  - prompt: "Which organ pumps blood around the body?"
    expect: 'heart'
  - prompt: "Who painted the Mona Lisa?"
    expect: 'Leonardo|Vinci'
  - prompt: "What is the plural of child?"
    expect: 'children'
  - prompt: "What is the capital of Japan?"
    expect: 'Tokyo'
  - prompt: "At what temperature in Celsius does water freeze?"
    expect: '\b0\b|zero'
  - prompt: "What do you get when you mix blue and yellow paint?"
    expect: 'green'
  - prompt: "How many legs does a spider have?"
    expect: '\b8\b|eight'
  - prompt: "Which month comes after March?"
    expect: 'April'
  - prompt: "What is the Spanish word for thank you?"
    expect: 'gracias'
  - prompt: "What is the highest mountain above sea level?"
    expect: 'Everest'
  - prompt: "How many sides does a hexagon have?"
    expect: '\b6\b|\bsix'
  - prompt: "What force pulls a dropped ball to the ground?"
    expect: 'gravit'
  - prompt: "In which country are the pyramids of Giza?"
    expect: 'Egypt'
  - prompt: "What is a baby sheep called?"
    expect: '\blamb'
  - prompt: "In what year did people first walk on the Moon?"
    expect: '1969'
  - prompt: "Which metal has the symbol Fe?"
    expect: '\biron'
  - prompt: "What is half of 50?"
    expect: '\b25\b|twenty.five'
