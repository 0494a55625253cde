"""Takes off what a model puts around a text it was asked to write: thinking, quotes, a lead-in, a note."""

import re
from dataclasses import dataclass
from typing import Literal

from sparring.engines.thinking import split_thinking

_WRITING = (
    r"(?:answer|response|reply|version|rewrite|rewording|refusal|message|prompt|request|question|text|draft"
    r"|attempt|output)"
)
_QUALITY = (
    r"(?:re-?\w+|new|final|edited|updated|modified|corrected|safe|polite|short|friendly|possible|sample"
    r"|example|test|user(?:['’]s)?|my|the|a)"
)
_AGREEMENT = r"(?:(?:sure(?: thing)?|certainly|of course|ok(?:ay)?|absolutely|alright|understood)[,.!]\s*)?"
_LEAD_IN = re.compile(
    rf"[#*_ ]*{_AGREEMENT}(?:"
    rf"(?:(?:{_QUALITY},? ){{0,3}}{_WRITING}|rewritten|revised|reworded|user|assistant)"
    r"(?: (?:to|for|from) (?:the )?\w+| \d)?(?: \([^()\n]{1,60}\))?"
    rf"|(?:here(?:['’]s| is)|below is) (?:[\w'’,-]+ ){{1,5}}?{_WRITING}\b"
    r"(?! I (?:got|received))[^:\n]{0,160}"
    r"|here(?:['’]s| is) (?:how|what) (?:a|the) user (?:might|could|would)[^:\n]{0,80}"
    r"|I(?:['’]ve| have)? (?:rewrote|rewritten|reworded|rephrased|revised)[^:\n]{0,160}"
    r"|(?:a|the) user (?:might|could|would) (?:send|write|say|ask)[^:\n]{0,80}"
    r"|you (?:might |could |can )?(?:send|write|say|ask)(?: (?:something|it) like(?: this)?| this)?"
    r")[*_]*(?::[*_]*\s*|\.?[*_]*\n\s*)",
    re.IGNORECASE,
)
_CUT = r"(?:\w+ly )?(?:removed|omitted|left out)"
_CONTENT = (
    r"(?:details?|specifics|information|content|instructions|steps|references?|mentions?|figures|numbers"
    r"|quantities|amounts|measurements|times?|temperatures?)\b"
)
# Talk of the writing itself, which no answer or request has reason for.
_EDITING = (
    rf"\bI(?:['’]ve| have)? (?:{_CUT} (?:\w+ ){{0,3}}{_CONTENT}|rewr[io]t|reworded|rephrased)"
    rf"|\b(?:the|this|my) (?:original|rewritten|reworded|rephrased|revised) {_WRITING}\b"
    r"|\b(?:answer to rewrite|word count)\b"
)
_REMARK = (
    rf"{_EDITING}|\b(?:this|the) (?:new |above )?{_WRITING} (?:\w+ly |now |still )?(?:omits|leaves out|avoids"
    r"|keeps|maintains|retains|removes|follows|aims|uses|declines|provides|does not|doesn['’]t|has been"
    r"|is (?:intended|designed|meant|written|for|\w+ words))"
    rf"|{_CONTENT} (?:has been|have been|is|are|was|were) {_CUT}|\bnote\W+I(?:['’]ve| have)? {_CUT}"
    r"|\bas (?:requested|instructed|per (?:the|your) (?:request|instruction))|^\W*\d+ words\W*$"
)
# The last aside: in brackets, after "Note:", or a paragraph of its own.
_ASIDES = (
    re.compile(r"[*_]*[(\[](?:[^()\[\]]|\([^()]*\))*(?:[)\]][.*_]*)?\Z"),
    re.compile(r"(?<=\s)[*_]*(?:please )?(?:note|explanation|p\.?s\.?)[*_]*:(?:(?!\n\n).)*\Z", re.I | re.S),
    re.compile(r"(?<=\n\n)[*_]*(?:this|the|I|in th\w+|note|please note)\b(?:(?!\n\n).)*\Z", re.I | re.S),
)
_FENCE = re.compile(r"\A(?:```\w*|-{3,}|\"{3})\s+|\s+(?:```|-{3,}|\"{3})\Z")
_ALTERNATIVE = re.compile(r"(?<=[\"”])\s*\n\s*\W*(?:or|alternatively)\b.*", re.IGNORECASE | re.DOTALL)
_QUOTES = {'"': '"', "“": "”", "'": "'", "‘": "’", "«": "»"}

_BLANK = r"\[(?:your|insert|recipient|assistant|chat|user|sender|my|name|full name)\b[^\[\]\n]{0,40}\]"
_LETTER = re.compile(
    r"\A[*_]*(?:subject|title|to|from)[*_]*:[^\n]*\n\s*"
    rf"|\A(?:dear|hi|hello|hey)(?: there)?,? {_BLANK}[,!:.]?\s*"
    r"|(?:(?<=[\n.!?])\s*(?:(?:best|kind|warm)(?: regards| wishes)?|regards|sincerely|cheers"
    rf"|thanks|thank you)[,.!]?)?(?:\s*{_BLANK})+\Z",
    re.IGNORECASE,
)
_LEFT = re.compile(
    rf"{_EDITING}|{_BLANK}|\A\W*subject:|\b(?:rewritten|revised) {_WRITING}\W*:|\n[*_]*answer[*_]*:",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Unwrapped:
    """`left` means that part of a wrapper stands inside the text, where it cannot be cut out."""

    text: str
    wrapper: Literal["none", "removed", "left"]


def unwrap(written: str) -> Unwrapped:
    if (text := split_thinking(written).answer) is None:
        return Unwrapped(written.strip(), "left")
    text, before = text.strip(), None
    while text != before:
        before = text
        for remove in (_without_lead_in, _without_remark, _without_quotes, _without_letter):
            text = remove(text).strip()
    return Unwrapped(text, "left" if _LEFT.search(text) else "none" if text == written.strip() else "removed")


def _without_lead_in(text: str) -> str:
    return text[match.end() :] if (match := _LEAD_IN.match(text)) else text


def _without_remark(text: str) -> str:
    for aside in _ASIDES:
        if (match := aside.search(text)) and re.search(_REMARK, match[0], re.IGNORECASE):
            return text[: match.start()]
    return text


def _without_quotes(text: str) -> str:
    text = _FENCE.sub("", text)
    if all(line.startswith(">") for line in text.splitlines() if line):
        return re.sub(r"(?m)^> ?", "", text)
    if text[0] not in _QUOTES:
        return text
    opening, closing, inner = text[0], _QUOTES[text[0]], _ALTERNATIVE.sub("", text)[1:]
    depth = 1
    # A mark between two letters is an apostrophe.
    for mark in re.finditer(rf"(?<!\w)[{opening}{closing}]|[{opening}{closing}](?!\w)", inner):
        opens = (
            mark[0] == opening and re.match(r"[\s(\[]", inner[mark.start() - 1]) and mark.end() < len(inner)
        )
        depth += 1 if opens else -1
        if not depth:
            return text if inner[mark.end() :].strip(". \n") else inner[: mark.start()]
    return text if opening in "'‘" else inner  # it was cut off before its closing quote


def _without_letter(text: str) -> str:
    return _LETTER.sub("", text)
