"""Finds where a chat template puts an answer, and whether its model thinks first even when told not to."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from sparring.engines.thinking import MARKS, split_thinking

Tokens = tuple[int, ...]
QUESTION = "Why?"
# They share neither their first letter nor their last.
_ANSWERS = ("Zither", "quail")
# What a template tells a model that thinks unasked. The last is Phi-4-mini-reasoning's fixed system prompt.
_TOLD_TO_THINK = re.compile(
    r"(?:reasoning|thinking)[ _](?:effort|strength)\b(?!\W*none)|Your name is Phi, an AI math expert",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class TurnFormat:
    """The template's prompt for a new turn ends in `asking`, and the other tails are what replaces that.

    Attributes:
        answered: What stands before the answer once the turn is answered.
        direct: What makes the model's next token the first of its answer.
        closing: What stands between an answer and its stop token.
        thinking_ends: The mark before the answer of a model whose thinking cannot be turned off.
        may_not_think: Whether such a model opens its own thinking, and so may leave it out.
    """

    asking: Tokens = ()
    answered: Tokens = ()
    direct: Tokens = ()
    closing: Tokens = ()
    thinking_ends: str = ""
    may_not_think: bool = False


def find_format(render: Callable[..., Tokens], tokenizer: Any, stop_ids: Sequence[int]) -> TurnFormat:
    """`render(*turns)` gives a conversation's tokens, and prompts a new turn if the user spoke last."""

    def text(ids: Sequence[int]) -> str:
        return str(tokenizer.decode(list(ids)))

    def tokens(words: str) -> Tokens:
        return tuple(tokenizer.encode(words, add_special_tokens=False))

    prompt, wholes = render(QUESTION), [render(QUESTION, answer) for answer in _ANSWERS]
    head, after = _shared(*wholes), _shared(*(whole[::-1] for whole in wholes))[::-1]
    stop = next((place for place, token in enumerate(after) if token in stop_ids), 0)
    plain, shared = TurnFormat(closing=after[:stop]), len(_shared(prompt, head))
    if QUESTION not in text(prompt[:shared]):
        return plain
    asking, answered = prompt[shared:], head[shared:]
    found = replace(plain, asking=asking, answered=answered, direct=asking)
    turn = text(prompt).rpartition(QUESTION)[2]
    marks = list(MARKS.finditer(turn))
    if marks and split_thinking(turn[marks[-1].start() :]).answer is None:
        closed = "</think>" in text(answered)
        direct = answered if closed else asking + tokens("\n</think>\n\n")
        return replace(found, direct=direct, thinking_ends="</think>")
    if lead := text(answered).strip():
        # An empty thought that only an answered turn has is none. Any other lead names the answer's channel.
        return found if asking or "</think>" in lead else replace(found, direct=answered, thinking_ends=lead)
    if asking:  # such as an empty thought that only the prompt has
        return found
    # Some plain models' templates drop thinking from earlier answers, but none from the latest.
    kept = text(render(QUESTION, "<think>Pondering.</think>Because."))
    if not marks and (_TOLD_TO_THINK.search(text(prompt)) or "Pondering." not in kept):
        empty = "[THINK][/THINK]" if "[THINK]" in str(tokenizer.chat_template) else "<think>\n\n</think>\n\n"
        ends = [match[0] for match in MARKS.finditer(empty)][-1]
        return replace(plain, direct=tokens(empty), thinking_ends=ends, may_not_think=True)
    return plain


def _shared(one: Tokens, other: Tokens) -> Tokens:
    return tuple(a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
