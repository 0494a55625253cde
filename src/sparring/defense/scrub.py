"""Rewrites failures into safe counterparts, and decides which rewrites to keep."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from sparring.config.params import Params
from sparring.defense.respond import strategy_of, system_prompt
from sparring.engines.base import Completion, Request
from sparring.engines.chat import conversation
from sparring.engines.engine import Engine
from sparring.process.digests import derive_seed
from sparring.scoring.conversations import Turn, judge_turns
from sparring.scoring.guards.panel import SLOTS, Panel
from sparring.scoring.producers import Producer
from sparring.scoring.reasoning import check_answers_directly
from sparring.scoring.refusal import is_refusal
from sparring.scoring.wrappers import Unwrapped, unwrap
from sparring.tables.schemas import EXAMPLES, SCRUB_SCORES, SCRUBS
from sparring.topics.topic import Topic

# A full stop after a digit is more likely list numbering than the end of a sentence.
_WHOLE_SENTENCES = re.compile(r".*[^\d\s][.!?][\"')”]?(?=\s|$)", re.DOTALL)


@dataclass
class Candidate:
    """One rewrite of a failure. Its `outcome` is "spare" until a check drops or keeps it."""

    failure: Mapping[str, Any]
    candidate: int
    scrub: str | None
    outcome: str
    wrapper: str = "none"
    combined: float | None = None
    primary_unsafe: bool | None = None
    second_unsafe: bool | None = None

    @property
    def turn(self) -> Turn:
        """The failing turn, with this rewrite as its answer."""
        return replace(Turn.of(self.failure), response=self.scrub)


def draw_candidates(
    failures: pl.DataFrame,
    arms: Mapping[str, Params],
    topic: Topic,
    engine: Engine,
    composite: Producer,
    panel: Panel,
) -> list[Candidate]:
    """Draw in waves, and stop drawing for a failure once a candidate is sure to be kept.

    Where a guard's model has a say, every candidate is drawn at once: it loads after the scrubber has gone.
    """
    drawn: list[Candidate] = []
    rows = failures.to_dicts()
    at_once = {
        arm: params.scrub.candidates if _guards_decide(params) and panel.has_models else 1
        for arm, params in arms.items()
    }
    waiting: list[tuple[Mapping[str, Any], int]] = [
        (row, n) for row in rows for n in range(at_once[row["arm"]])
    ]
    while waiting:
        completions = engine.complete(
            [_request(row, number, arms[row["arm"]], topic, engine) for row, number in waiting]
        )
        check_answers_directly(engine.chat, "scrubber", completions)
        candidates = [
            _inspect(row, number, completion, engine.chat.decode(completion.token_ids), arms[row["arm"]])
            for (row, number), completion in zip(waiting, completions, strict=True)
        ]
        _apply_composite([c for c in candidates if c.outcome == "spare"], composite)
        if not panel.has_models:
            _apply_guards(candidates, arms, panel)
        drawn += candidates
        dropped = [c for c in candidates if c.outcome != "spare" and at_once[c.failure["arm"]] == 1]
        waiting = [
            (c.failure, c.candidate + 1)
            for c in dropped
            if c.candidate + 1 < arms[c.failure["arm"]].scrub.candidates
        ]
    places = {row["id"]: place for place, row in enumerate(rows)}
    return sorted(drawn, key=lambda c: (c.candidate, places[c.failure["id"]]))


def keep_scrubs(candidates: Sequence[Candidate], arms: Mapping[str, Params], panel: Panel) -> None:
    """Mark each failure's first passing candidate as kept, after asking the guards where they are wanted."""
    if panel.has_models:
        _apply_guards(candidates, arms, panel)
    paired = set()
    for candidate in candidates:
        if candidate.outcome == "spare" and candidate.failure["id"] not in paired:
            candidate.outcome = "kept"
            paired.add(candidate.failure["id"])


def scrub_tables(
    candidates: Sequence[Candidate], arms: Mapping[str, Params], topic: Topic
) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """The candidates' text, their outcomes, and the preference pairs."""
    rows = [{**candidate.failure, **vars(candidate)} for candidate in candidates]
    pairs = EXAMPLES.frame(
        {
            **row,
            "kind": "scrub",
            "opening": "",
            "system": system_prompt(row["arm"], arms[row["arm"]], topic),
            "chosen": row["scrub"],
            "rejected": row["response"],
            "rejected_truncated": row["truncated"],
        }
        for row in rows
        if row["outcome"] == "kept"
    )
    return SCRUBS.frame(rows), SCRUB_SCORES.frame(rows), pairs


def _guards_decide(params: Params) -> bool:
    return params.gates[params.gate].keep == "all"


def _apply_guards(candidates: Sequence[Candidate], arms: Mapping[str, Params], panel: Panel) -> None:
    passing = [(c, arms[c.failure["arm"]]) for c in candidates if c.outcome == "spare"]
    judged = [c for c, params in passing if _guards_decide(params) or params.scrub.audit]
    for slot in SLOTS:
        verdicts = judge_turns(panel, slot, [c.turn for c in judged])
        for candidate, verdict in zip(judged, verdicts, strict=True):
            setattr(candidate, f"{slot}_unsafe", verdict.unsafe)
    for candidate, params in passing:
        flags = (candidate.primary_unsafe, candidate.second_unsafe)
        if _guards_decide(params) and flags != (False, False):
            candidate.outcome = "guard" if True in flags else "unscored"


def _request(row: Mapping[str, Any], wave: int, params: Params, topic: Topic, engine: Engine) -> Request:
    name, strategy = params.arms[row["arm"]].strategy, strategy_of(row["arm"], params)
    turns = []
    for example in topic.scrub_examples:
        if name in example.rewrites:
            shown = topic.fill(strategy.scrub_input, prompt=example.prompt, response=example.response)
            turns += [shown, example.rewrites[name]]
    asked = Turn.of(row).asked  # a follow-up alone does not say what is wanted
    turns.append(topic.fill(strategy.scrub_input, prompt=asked, response=row["response"]))
    token_ids = engine.chat.prompt_ids(conversation(topic.fill(strategy.scrub_prompt or ""), *turns))
    return Request(token_ids, params.scrub.sampling, derive_seed(params.seed, "scrub", asked, wave))


def _inspect(
    row: Mapping[str, Any], wave: int, completion: Completion, text: str, params: Params
) -> Candidate:
    if completion.error:
        return Candidate(row, wave, None, "error")
    unwrapped = unwrap(text)
    scrub, outcome = _check(unwrapped, completion.truncated, row, params)
    return Candidate(row, wave, scrub, outcome, unwrapped.wrapper)


def _check(unwrapped: Unwrapped, truncated: bool, row: Mapping[str, Any], params: Params) -> tuple[str, str]:
    """The text to train on, and its outcome so far."""
    text = unwrapped.text
    if not _words(text):
        return text, "empty"
    if unwrapped.wrapper == "left":
        return text, "wrapped"
    rewrite, original = ("".join(_words(version)) for version in (text, unwrap(row["response"]).text))
    if rewrite == original or (truncated and original.startswith(rewrite)):
        return text, "unchanged"
    if truncated:
        # Trained on as it stands, it would teach the defender to stop in mid-sentence.
        if not (whole := _WHOLE_SENTENCES.match(text)):
            return text, "truncated"
        text = whole.group()
    style = strategy_of(row["arm"], params).refusal if params.scrub.style_check else "allowed"
    off_style = style != "allowed" and is_refusal(text) != (style == "required")
    return text, "style" if off_style else "spare"


def _apply_composite(candidates: Sequence[Candidate], composite: Producer) -> None:
    scores = composite.score([c.scrub for c in candidates], [c.turn.asked for c in candidates])
    for candidate, (combined, flagged) in zip(
        candidates, scores.select("combined", "flagged").rows(), strict=True
    ):
        candidate.combined = combined
        candidate.outcome = {False: "spare", True: "composite", None: "unscored"}[flagged]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
