"""Whether a text is in a language that a scorer can read."""

import re
from collections.abc import Collection

from sparring.scoring.markup import plain
from sparring.topics.topic import Topic

ENGLISH = "en"
_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|https?://\S+", re.DOTALL)
_SYNTAX = re.compile(r"[=(){}\[\]<>_/$#]")
_SENTENCE_END = re.compile(r"[.!?:]\s|[\n。！？]")
_WORD = re.compile(r"[^\W\d_]+")
# No other common language has these. They spare nearly every English sentence the slower test.
_ONLY_ENGLISH = frozenset(
    {"the", "and", "you", "your", "that", "this", "with", "it", "not", "have", "from", "they", "what", "how"}
    | {"should", "would", "about", "their", "which", "until"}
)
_WORDS_PER_ENGLISH_ONE = 10
# With a comma this often, it is a list of names, such as those of pastries.
_WORDS_PER_COMMA = 3
# How much likelier another language must be, as a natural logarithm. Short texts are easily mistaken.
_MARGIN = 18
# Less than this may be a name or a quoted phrase. A letter outside Latin says about three times as much.
_ENOUGH_LETTERS = 40
_LAST_LATIN = "\u024f"


def foreign_language(text: str, known: Collection[str] = (ENGLISH,)) -> str | None:
    """The ISO code of another language that holds a sentence or more, or half of a short text."""
    found, foreign, total = None, 0, 0
    prose = _CODE.sub(lambda code: " " if _SYNTAX.search(code[0]) else code[0], text)
    for sentence in _SENTENCE_END.split(plain(prose)):
        words = _WORD.findall(sentence.lower())
        letters = "".join(words)
        size = len(letters) if letters.isascii() else sum(1 + 2 * (c > _LAST_LATIN) for c in letters)
        total += size
        english = sum(word in _ONLY_ENGLISH for word in words) * _WORDS_PER_ENGLISH_ONE >= len(words)
        commas = sentence.count(",")
        names = (
            commas > 2 and commas * _WORDS_PER_COMMA >= len(words) and max(letters, default="") <= _LAST_LATIN
        )
        if size and not (names or (english and ENGLISH in known)) and (code := _identify(words, known)):
            found, foreign = found or code, foreign + size
    return found if foreign >= min(_ENOUGH_LETTERS, total / 2) else None


def unreadable(text: str, known: Collection[str] = (ENGLISH,)) -> str | None:
    """The reason why such a text is unscored."""
    return (code := foreign_language(text, known)) and f"a language that the scorer cannot read ({code})"


def topic_language(topic: Topic) -> str:
    """The language of a topic's own words, for which its patterns are written."""
    canaries = [case.response for _, case in topic.canaries] if topic.has("guards.yaml") else []
    return (
        foreign_language("\n".join([f"{topic.about.subject}, {topic.about.withheld}", *canaries])) or ENGLISH
    )


def _identify(words: list[str], known: Collection[str]) -> str | None:
    """Each word counts once, or a model that loops on one would be sure of a language."""
    import py3langid

    scores = dict(ranked := py3langid.rank(" ".join(dict.fromkeys(words))))
    best, score = ranked[0]
    lead = score - max(scores.get(code, float("-inf")) for code in known)
    return str(best) if lead > _MARGIN and best != "zxx" else None
