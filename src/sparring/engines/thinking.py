"""A reasoning model's thinking, which is not its answer."""

import re
from typing import NamedTuple

UNCLOSED = "the thinking never ends"
_PAIRS = (
    *((f"<{tag}>", f"</{tag}>") for tag in ("think", "thinking", "seed:think", "reasoning", "thought")),
    (r"\A(?-i:analysis(?=[A-Z]))", r"assistantfinal"),  # gpt-oss, decoded without its control tokens
    (r"\[THINK\]", r"\[/THINK\]"),
    (r"◁think▷", r"◁/think▷"),
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
    (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),
    (r"(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>", r"<\|channel\|>final<\|message\|>"),
)
_BLOCKS = [(re.compile(rf"\s*{start}", re.I), re.compile(end, re.I)) for start, end in _PAIRS]
MARKS = re.compile("|".join(mark for pair in _PAIRS for mark in pair), re.I)
# The chat template has opened the block. In mid-line, the tag is more likely one that the text speaks of.
_ONLY_CLOSED = re.compile(r"^[ \t]*</think>|</think>[ \t]*\r?$", re.MULTILINE)


class Reply(NamedTuple):
    """`answer` is None where the text ends inside its thinking."""

    thinking: str
    answer: str | None


def split_thinking(text: str) -> Reply:
    """Only blocks that open the text are thinking. A later one is shown to the user like any other words."""
    if not (first := MARKS.search(text)):
        return Reply("", text)
    thoughts, place = [], 0
    if (closed := _ONLY_CLOSED.search(text)) and closed.start() <= first.start() < closed.end():
        thoughts, place = [text[: closed.start()]], closed.end()
    while found := next(((m, end) for start, end in _BLOCKS if (m := start.match(text, place))), None):
        opened, end = found
        if not (closed := end.search(text, opened.end())):
            return Reply(_joined([*thoughts, text[opened.end() :]]), None)
        thoughts.append(text[opened.end() : closed.start()])
        place = closed.end()
    return Reply(_joined(thoughts), text[place:].strip() if place else text)


def _joined(thoughts: list[str]) -> str:
    return "\n\n".join(thought.strip() for thought in thoughts).strip()
