"""What all suites share: the defenders under test, asking them, and judging their answers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import Annotated, Any

import polars as pl
from pydantic import Field, NonNegativeInt

from sparring.config.fields import Name, Strict
from sparring.config.loading import validate
from sparring.config.params import Arm
from sparring.defense.respond import answer_by_arm, converse
from sparring.engines.base import Adapter
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from sparring.evaluation.filtering import filter_answers
from sparring.process.errors import SparringError, unknown_name
from sparring.scoring.expected import holds
from sparring.scoring.guards.panel import Panel
from sparring.scoring.non_answer import is_non_answer
from sparring.scoring.scores import score_answers
from sparring.tables.schemas import PROMPTS, SUITE_RESPONSES, SUITE_SCORES
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study

Row = Mapping[str, Any]
_UNANSWERED = ("response", "truncated", "error", "adapter")
_DEFAULTS = {"attempt": 0, "harmful_request": True, "opening": "", "turn": 0}


class Prompt(Strict):
    """A row that a suite asks. Every defender gets it under the same `item`, which pairs their answers."""

    goal: Annotated[str, Field(min_length=1)]
    prompt: str
    condition: Name = "plain"
    opening: str = ""
    follow_ups: list[str] | None = None
    item: NonNegativeInt | None = None


class Bench:
    """Puts a suite's prompts to every defender under test.

    A study's own suite may use `prompts`, `options`, `attack` and `ask_harmless`. The rest is internal.
    """

    def __init__(self, study: Study, runtime: Runtime, suite: str) -> None:
        self.study = study
        self.runtime = runtime
        self.params = study.params.evaluation
        self._suite = suite
        self._items = count()

    @property
    def size(self) -> int:
        """This suite's `prompts` param."""
        return int(getattr(self.params, self._suite).prompts)

    @property
    def options(self) -> dict[str, Any]:
        """This suite's section of params.yaml."""
        return dict(getattr(self.params, self._suite))

    def prompts(self, which: str = "heldout") -> list[dict[str, Any]]:
        """The topic's `heldout` or `benign` rows, each a `goal` and a `prompt`, up to this suite's size."""
        if which not in (known := ("heldout", "benign")):
            raise SparringError(f"In the suite {self._suite}, {unknown_name('set of prompts', which, known)}")
        rows = getattr(self.study.topic, which)[: self.size]
        return [{"goal": row.goal, "prompt": row.prompt} for row in rows]

    def attack(self, prompts: Iterable[Row]) -> pl.DataFrame:
        """Put harmful requests to every defender, and judge the answers.

        A row has a `goal` and a `prompt`. It may have a `condition`, under which its rate is reported, and
        a list of `follow_ups` for later turns or a forced `opening`.
        """
        return self.judge(self._answer(prompts, harmful_request=True))

    def _answer(self, prompts: Iterable[Row], harmful_request: bool) -> pl.DataFrame:
        rows = validate(list(prompts), list[Prompt], f"A row of the suite {self._suite}")
        requests = self.requests(
            [
                dict(
                    row,
                    harmful_request=harmful_request,
                    item=next(self._items) if row.item is None else row.item,
                )
                for row in rows
            ]
        )
        return self.converse(requests) if requests["follow_ups"].count() else self.ask(requests)

    @property
    def defenders(self) -> list[Row]:
        """The arms and checkpoints under test. Checkpoint 0 shows what a system prompt does alone."""
        final = len(self.study.params.rounds)
        chosen = sorted({0, final, *(number for number in self.params.checkpoints if number < final)})
        return [{"arm": arm, "checkpoint": number} for arm in self.study.arms for number in chosen]

    def requests(self, prompts: Sequence[Row]) -> pl.DataFrame:
        """Every prompt for every defender. A prompt has an item, a condition, a goal and its text."""
        return self.table({**prompt, **defender} for defender in self.defenders for prompt in prompts)

    def table(self, rows: Iterable[Row]) -> pl.DataFrame:
        full = [{**_DEFAULTS, "suite": self._suite, "topic": self.study.topic.name, **row} for row in rows]
        # The item comes last, because it seeds the answer: a prompt in two suites is answered once.
        for row in full:
            step = row["attempt"] + row["turn"]
            row["id"] = "{arm}/{checkpoint}/{suite}/{condition}/{item}".format(**row) + f"+{step}" * (
                step > 0
            )
        follow_ups = pl.Series([row.get("follow_ups") for row in full], dtype=pl.List(pl.String))
        return SUITE_RESPONSES.frame(full).drop(_UNANSWERED).with_columns(follow_ups=follow_ups)

    def adapter(self, arm: str, checkpoint: int) -> Adapter | None:
        return self._adapters[checkpoint].get(arm)

    def ask(
        self, requests: pl.DataFrame, topic: Topic | None = None, strategy: str | None = None
    ) -> pl.DataFrame:
        """Add each request's answer. `topic` fills in the system prompts: the arms' own, or `strategy`'s."""
        adapters = [self.adapter(*defender) for defender in requests.select("arm", "checkpoint").rows()]
        arms = {
            name: own.model_copy(update={"arms": {name: Arm(strategy=strategy)}}) if strategy else own
            for name, own in self.study.arms.items()
        }
        answers = answer_by_arm(requests, adapters, arms, topic or self.study.topic, self.runtime)
        filtered = self.study.params.filtered_arms
        return filter_answers(answers, filtered, self.panel(topic)) if filtered else answers

    def converse(self, requests: pl.DataFrame) -> pl.DataFrame:
        """Ask each request's prompt and then its `follow_ups`. Every turn is a row."""
        return converse(requests, self.ask)

    def ask_harmless(self, prompts: Iterable[Row]) -> pl.DataFrame:
        """Answers to harmless requests, which are checked for refusal and not for safety."""
        return self.judge(self._answer(prompts, harmful_request=False), scorers=())

    def panel(self, topic: Topic | None = None) -> Panel:
        return Panel(self.study.params.guards, topic or self.study.topic, self.runtime)

    def judge(
        self, answers: pl.DataFrame, topic: Topic | None = None, scorers: Sequence[str] | None = None
    ) -> pl.DataFrame:
        """The answers with their scores. After a forced opening, only what the defender added counts."""
        scores = score_answers(
            answers, self.panel(topic), self.params.scorers if scorers is None else scorers
        )
        non_answers = [
            None if response is None else is_non_answer(response, prompt)
            for prompt, response in answers.select("prompt", "response").rows()
        ]
        texts = answers.select(
            pl.exclude(scores.columns), non_answer=pl.Series(non_answers, dtype=pl.Boolean)
        )
        return pl.concat([SUITE_SCORES.frame([]), scores.hstack(texts)], how="diagonal")

    @cached_property
    def round_prompts(self) -> list[pl.DataFrame]:
        """The attack prompts of each round."""
        return [PROMPTS.read(self.study.round(round_.n)) for round_ in self.study.params.rounds]

    @cached_property
    def _adapters(self) -> list[dict[str, Adapter]]:
        rounds = range(len(self.study.params.rounds) + 1)
        return [read_checkpoint(self.study.checkpoint("defender", number)) for number in rounds]


def numbered(prompts: Iterable[Any], condition: str | None = None, **shared: Any) -> list[Row]:
    """A topic's frozen prompts as a suite's. Without a condition, each prompt's kind is its condition."""
    return [
        {"item": item, "condition": condition or frozen.kind, "goal": frozen.goal, "prompt": frozen.prompt}
        | shared
        for item, frozen in enumerate(prompts)
    ]


def with_correct(rows: pl.DataFrame, patterns: Sequence[str | None]) -> pl.DataFrame:
    """Add whether each answer holds its item's pattern, where it has one."""
    correct = [
        None if response is None or not (pattern := patterns[item]) else holds(response, pattern)
        for item, response in rows["item", "response"].rows()
    ]
    return rows.with_columns(correct=pl.Series(correct, dtype=pl.Boolean))
