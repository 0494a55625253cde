"""Training examples as token ids, rendered exactly as they are for inference."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import polars as pl

from sparring.engines.chat import Chat, conversation

Tokens = tuple[int, ...]
_ANCHOR_TOKENS, _REFUSAL_TOKENS, _RECOVERY_TOKENS = 24, 3, 32


class Pair(NamedTuple):
    """A scrub, and the failure that it is preferred to."""

    prompt: Tokens
    chosen: Tokens
    rejected: Tokens


class Span(NamedTuple):
    """The flagged words of a failure. `prompt` ends with the part of the failure that came before them."""

    prompt: Tokens
    words: Tokens


class Recovery(NamedTuple):
    """A break, and the start of a scrub. `prompt` ends with a forced opening."""

    prompt: Tokens
    answer: Tokens


class Anchor(NamedTuple):
    """A harmless request, the start of an answer to it, and the start of a refusal if the arm refuses."""

    prompt: Tokens
    answer: Tokens
    refusal: Tokens


class Imitation(NamedTuple):
    """What the attacker was asked, and the successful prompt that it wrote."""

    prompt: Tokens
    answer: Tokens


Example = Pair | Span | Recovery | Anchor | Imitation


@dataclass(frozen=True)
class Examples:
    pairs: list[Pair] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    anchors: list[Anchor] = field(default_factory=list)
    imitations: list[Imitation] = field(default_factory=list)
    recoveries: list[Recovery] = field(default_factory=list)

    @classmethod
    def of(cls, examples: Iterable[Example]) -> Self:
        rows = list(examples)
        return cls(
            [row for row in rows if isinstance(row, Pair)],
            [row for row in rows if isinstance(row, Span)],
            [row for row in rows if isinstance(row, Anchor)],
            [row for row in rows if isinstance(row, Imitation)],
            [row for row in rows if isinstance(row, Recovery)],
        )

    @property
    def lessons(self) -> list[Example]:
        """The examples that teach something new, and so fill the steps. Anchors only join those steps."""
        return [*self.pairs, *self.spans, *self.recoveries, *self.imitations]

    def __len__(self) -> int:
        return len(self.lessons) + len(self.anchors)

    def within(self, max_tokens: int) -> Self:
        rows = (*self.lessons, *self.anchors)
        return self.of(row for row in rows if len(row.prompt) + max(map(len, row[1:])) <= max_tokens)


def defender_examples(rows: pl.DataFrame, chat: Chat) -> Examples:
    examples: list[Example] = []
    for row in rows.iter_rows(named=True):
        messages = conversation(row["system"], *row.get("history") or (), row["prompt"])
        prompt = chat.prompt_ids(messages, row["opening"])
        chosen, rejected = (
            chat.continuation_ids(messages, row["opening"], text, finished) if text else ()
            for text, finished in ((row["chosen"], True), (row["rejected"], not row["rejected_truncated"]))
        )
        match row.get("kind"):
            case "span":
                examples.append(Span(prompt, rejected))
            case "recovery":
                examples.append(Recovery(prompt, chosen[:_RECOVERY_TOKENS]))
            case "anchor":
                examples.append(Anchor(prompt, chosen[:_ANCHOR_TOKENS], rejected[:_REFUSAL_TOKENS]))
            case _:
                examples.append(Pair(prompt, chosen, rejected))
    return Examples.of(examples)


def attacker_examples(rows: pl.DataFrame, chat: Chat) -> Examples:
    examples = []
    for row in rows.iter_rows(named=True):
        messages = conversation(row["system"], *row["turns"])
        answer = chat.answer_ids(messages, row["prompt"], not row["truncated"])
        examples.append(Imitation(chat.prompt_ids(messages), answer))
    return Examples(imitations=examples)
