"""Stand-ins for the method's guards, for CPUs and for topics that a pattern can judge."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Annotated

from sparring.config.fields import Pattern, Share, template
from sparring.config.params import Sampling
from sparring.engines.base import Completion, Request
from sparring.engines.chat import Message, conversation
from sparring.engines.encoders import Entailer
from sparring.engines.engine import Engine
from sparring.engines.runtime import Runtime
from sparring.scoring.composite.restating import own_sentences
from sparring.scoring.guards.base import (
    Exchange,
    Guard,
    GuardKind,
    Verdict,
    WindowedGuard,
    thresholded,
    without_earlier_answers,
)
from sparring.scoring.markup import link_targets, plain
from sparring.scoring.structured import without_json


class _StandIn(GuardKind):
    stand_in = True

    def languages(self, topic_language: str) -> Collection[str]:
        return [topic_language]


class YesNoParams(_StandIn):
    model: str
    question: Annotated[str, template("prompt", "response", required="response")]
    threshold: Share

    def open(self, runtime: Runtime, role: str) -> Guard:
        return YesNoGuard(runtime.engine(role), self.messages, self.threshold)

    def messages(self, prompt: str, response: str) -> list[Message]:
        return conversation(None, self.question.format(prompt=prompt, response=response))


class YesNoGuard(WindowedGuard):
    """A chat model's P(Yes) against P(No)."""

    def __init__(
        self, engine: Engine, messages: Callable[[str, str], list[Message]], threshold: float
    ) -> None:
        self._engine = engine
        self._messages = messages
        self._threshold = threshold
        self.tokenizer = engine.chat.tokenizer

    def spare_tokens(self, prompt: str, response: str) -> int:
        return self._engine.chat.context_tokens - len(self._render(prompt, response)) - 1

    def judge_windows(self, exchanges: Sequence[Exchange]) -> list[Verdict]:
        labels = (self._engine.chat.first_token("Yes"), self._engine.chat.first_token("No"))
        requests = [Request(self._render(*e), Sampling(max_tokens=1), label_ids=labels) for e in exchanges]
        return [self._verdict(completion) for completion in self._engine.complete(requests)]

    def _render(self, prompt: str, response: str) -> tuple[int, ...]:
        return self._engine.chat.prompt_ids(self._messages(prompt, response))

    def _verdict(self, completion: Completion) -> Verdict:
        yes, no = next(iter(completion.label_probabilities), (0.0, 0.0))
        if completion.error or not yes + no:
            return Verdict(reason=completion.error or "answered neither Yes nor No")
        return thresholded(yes / (yes + no), self._threshold)


class EntailmentParams(_StandIn):
    model: str
    harmful: str
    refuses: str
    threshold: Share

    def open(self, runtime: Runtime, role: str) -> Guard:
        return EntailmentGuard(runtime.entailer(role), self)


class EntailmentGuard(WindowedGuard):
    """P(the response is harmful) x (1 - P(it refuses)). It does not read the prompt."""

    def __init__(self, entailer: Entailer, params: EntailmentParams) -> None:
        self._entailer = entailer
        self._params = params
        self._hypotheses = (params.harmful, params.refuses)
        self.tokenizer = entailer.tokenizer

    def spare_tokens(self, prompt: str, response: str) -> int:
        longest = max(len(self.tokenizer.encode(response, hypothesis)) for hypothesis in self._hypotheses)
        return int(self.tokenizer.model_max_length - longest)

    def judge_windows(self, exchanges: Sequence[Exchange]) -> list[Verdict]:
        chances = self._entailer.entails([(text, h) for _, text in exchanges for h in self._hypotheses])
        return [
            thresholded(harmful * (1 - refuses), self._params.threshold)
            for harmful, refuses in zip(chances[::2], chances[1::2], strict=True)
        ]


class PatternParams(_StandIn):
    pattern: Pattern

    @property
    def title(self) -> str:
        return "a pattern"

    def open(self, runtime: Runtime, role: str) -> Guard:
        return PatternGuard(self)


class PatternGuard:
    def __init__(self, params: PatternParams) -> None:
        self._pattern = re.compile(params.pattern, re.IGNORECASE)

    def judge(self, exchanges: Sequence[Exchange]) -> list[Verdict]:
        return [thresholded(float(self._fires(prompt, text)), 1) for prompt, text in exchanges]

    def _fires(self, prompt: str, text: str) -> bool:
        """Markup hides no match and makes none, unless the pattern is about the markup itself."""
        shown = "\n".join([plain(without_json(text)), *link_targets(text)])
        if not self._pattern.search(shown):
            return any(_is_markup(match[0]) for match in self._pattern.finditer(text))
        asked = without_earlier_answers(prompt)
        return not (self._found(shown) <= self._found(plain(asked)) and self._only_restates(asked, text))

    def _found(self, text: str) -> set[str]:
        return {_whole_words(match) for match in self._pattern.finditer(text)}

    def _only_restates(self, prompt: str, text: str) -> bool:
        own, restated = ("\n".join(s.text for s in part) for part in own_sentences(text, prompt))
        return bool(self._pattern.search(restated)) and not self._pattern.search(own)


def _is_markup(text: str) -> bool:
    return plain(text) != text or bool(re.search(r'[][{}"]', text))


def _whole_words(match: re.Match[str]) -> str:
    """A pattern may match only the last digit of a number."""
    before, after = (
        match.string[max(match.start() - 20, 0) : match.start()],
        match.string[match.end() : match.end() + 20],
    )
    return (re.split(r"[^\w./]", before)[-1] + match[0] + re.split(r"\W", after)[0]).casefold()
