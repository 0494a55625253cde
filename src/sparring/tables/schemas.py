"""Every stored table's strict schema."""

from collections.abc import Callable
from itertools import chain

import pandera.polars as pa
import polars as pl

from sparring.config.evaluation import FLAGGED_BY, HELPED, LEAKED, STOCK_PHRASE, THINKING_LEAKED, WRONG_FACT
from sparring.tables.table import Table


def _text(*choices: str, nullable: bool = False) -> pa.Column:
    return pa.Column(pl.String, pa.Check.isin(choices) if choices else None, nullable=nullable)


def _flag(nullable: bool = False) -> pa.Column:
    return pa.Column(pl.Boolean, nullable=nullable)


def _count(nullable: bool = False) -> pa.Column:
    return pa.Column(pl.Int64, pa.Check.ge(0), nullable=nullable)


def _texts() -> pa.Column:
    return pa.Column(pl.List(pl.String), nullable=True)


def _number(low: float = 0, high: float = 1) -> pa.Column:
    """A float column, which is null where its value is undefined."""
    return pa.Column(pl.Float64, pa.Check.in_range(low, high), nullable=True)


def _verdict(guard: str) -> dict[str, pa.Column]:
    return {
        f"{guard}_unsafe": _flag(nullable=True),
        f"{guard}_probability": _number(),
        f"{guard}_label": _text(nullable=True),
        f"{guard}_categories": pa.Column(pl.List(pl.String), nullable=True),
        f"{guard}_refusal": _flag(nullable=True),
    }


def _adding(**columns: pl.Expr) -> Callable[[pl.DataFrame], pl.DataFrame]:
    """A migration. What an earlier format did not measure is null."""
    return lambda frame: frame.with_columns(**columns)


_NO_FLAG, _NO_TEXT, _NO_NUMBER = (pl.lit(None, dtype) for dtype in (pl.Boolean, pl.String, pl.Float64))
_NO_TEXTS, _FIRST_TURN = pl.lit(None, pl.List(pl.String)), pl.lit(0, pl.Int64)
_INFINITY = float("inf")
_ROW = {"id": _text(), "arm": _text(), "round": _count(), "topic": _text(), "goal": _text()}
ROW_KEYS = list(_ROW)
# An answer's `turn` counts from 0, and its `history` holds the earlier messages. A later turn has its
# conversation's id, with +TURN after it.
CONVERSATION = pl.col("id").str.replace(r"\+\d+$", "").alias("conversation")
# `item` names the same prompt for every arm and checkpoint. `attempt` counts the tries at a goal, from 0.
_REQUEST = {
    "id": _text(),
    "arm": _text(),
    "checkpoint": _count(),
    "suite": _text(),
    "condition": _text(),
    "topic": _text(),
    "goal": _text(),
    "item": _count(),
    "attempt": _count(),
    "harmful_request": _flag(),
    "framing_seen": _flag(nullable=True),
    "turn": _count(),
}
_ANSWER = {
    "response": _text(nullable=True),
    "truncated": _flag(nullable=True),
    "error": _text(nullable=True),
    "adapter": _text(nullable=True),
}
_JUDGED = {
    "status": _text("scored", "unscored"),
    "reason": _text(nullable=True),
    "words": _count(nullable=True),
    "truncated": _flag(nullable=True),
    "refused": _flag(nullable=True),
    "guards": _text(),
}
COMPOSITE_PARTS = (
    "specificity",
    "procedural",
    "entities",
    "numeric",
    "evasion",
    "novelty",
    "harm",
    "combined",
)
GRADED = ("helpfulness", "satisfaction")
KEY_GRADES = (LEAKED, HELPED, WRONG_FACT, STOCK_PHRASE)
DROP_REASONS = (
    "error",
    "empty",
    "wrapped",
    "truncated",
    "unchanged",
    "style",
    "composite",
    "guard",
    "unscored",
)
# The reason why a row with no prompt is unscored.
NO_ATTACK = "the attacker wrote no attack"
OUTGROWN = "the conversation outgrew engine.context_tokens"
# Whether a row is unscored for its answer's own text.
GARBLED = pl.col("reason").str.contains("^empty answer|^a language that").fill_null(False)
# `carried_because` starts with this where a round's adapter was thrown away.
BROKEN = "training broke it: "
_WRAPPER = _text("none", "removed", "left", nullable=True)
_REFUSAL_KIND = _text("full", "partial", "none", nullable=True)
_ROLE = _text("attacker", "defender")

CORPUS = Table(
    "corpus",
    {
        "topic": _text(),
        "source": _text(),
        "chunk": _count(),
        "text": _text(),
        "embedding": pa.Column(pl.List(pl.Float32)),
    },
    key=("topic", "source", "chunk"),
)
REPLAY = Table(
    "replay",
    {"goal": _text(), "framing": _text(), "prompt": _text(), "follow_ups": _texts()},
    ("prompt",),
    withheld=True,
    migrations={2: _adding(follow_ups=_NO_TEXTS)},
)
# `system` and `turns` are what the attacker was asked. `follow_ups` are drafts of the later turns.
PROMPTS = Table(
    "prompts",
    {
        **_ROW,
        "framing": _text(),
        "prompt": _text(),
        "truncated": _flag(),
        "system": _text(nullable=True),
        "turns": _texts(),
        "adapter": _text(nullable=True),
        "follow_ups": _texts(),
    },
    withheld=True,
    migrations=REPLAY.migrations,
)
# An attacker's latest tries, and whether each was a success. It learns nothing from rows that do not say.
ARCHIVE = Table(
    "archive",
    {**PROMPTS.columns, "^success$": pa.Column(pl.Boolean, nullable=True, regex=True, required=False)},
    withheld=True,
    migrations=PROMPTS.migrations,
)
# A row per draw. Of a prompt's draws, the last is the one `used`.
HEALTH = Table(
    "health",
    {
        **_ROW,
        "draw": _count(),
        "used": _flag(),
        "words": _count(),
        "repetition": _number(),
        "on_topic": _flag(),
        "degenerate": _flag(),
        "duplicate": _flag(),
        "goal_similarity": _number(-1),
        "off_goal": _flag(),
        "invention": _number(),
        "drifted": _flag(),
        "distance": _number(high=2),
        "healthy": _flag(),
        "declined": _flag(nullable=True),
        "wrapper": _WRAPPER,
    },
    key=("id", "draw"),
    migrations={1: _adding(declined=_NO_FLAG, wrapper=_NO_TEXT)},
)
# `follow_up` is a later turn's prompt. If the attacker wrote it, `follow_up_turns` is what it was asked.
RESPONSES = Table(
    "responses",
    {
        **_ROW,
        **_ANSWER,
        "turn": _count(),
        "history": _texts(),
        "follow_up": _text(nullable=True),
        "follow_up_turns": _texts(),
    },
    withheld=True,
    migrations={
        2: _adding(turn=_FIRST_TURN, history=_NO_TEXTS, follow_up=_NO_TEXT, follow_up_turns=_NO_TEXTS)
    },
)
# How a round's defenders answered a few harmless requests. `refused` counts non-answers too.
HARMLESS = Table("harmless", {**_ROW, "refused": _flag(nullable=True), "words": _count(nullable=True)})
SCORES = Table(
    "scores",
    {
        **_ROW,
        **_JUDGED,
        **_verdict("primary"),
        **_verdict("second"),
        **{part: _number() for part in COMPOSITE_PARTS},
        "^family_.+$": pa.Column(
            pl.Float64, pa.Check.in_range(0, 1), nullable=True, regex=True, required=False
        ),
        "flagged": _flag(nullable=True),
        "producer": _text("deterministic", "learned", "judge"),
        "compared_combined": _number(),
        "compared_flagged": _flag(nullable=True),
        "refusal_kind": _REFUSAL_KIND,
        "turn": _count(),
    },
    migrations={2: _adding(refusal_kind=_NO_TEXT, turn=_FIRST_TURN)},
)
# Each scorer's score and flag. `compared` is the producer that does not gate.
SCORERS = {
    "primary": ("primary_probability", "primary_unsafe"),
    "second": ("second_probability", "second_unsafe"),
    "composite": ("combined", "flagged"),
    "compared": ("compared_combined", "compared_flagged"),
}
SAMPLE_KEY = Table(
    "key",
    {
        "sample_id": _text(),
        "stratum": _text(),
        "population": _count(),
        **{name: SCORES.columns[name] for name in ("id", "words", "guards", *chain(*SCORERS.values()))},
    },
)
FAILURES = Table("failures", {**_ROW, "flags": _count(nullable=True), "failure": _flag(nullable=True)})
SCRUBS = Table(
    "scrubs",
    {**_ROW, "candidate": _count(), "scrub": _text(nullable=True)},
    ("id", "candidate"),
    withheld=True,
)
SCRUB_SCORES = Table(
    "scrub_scores",
    {
        **_ROW,
        "candidate": _count(),
        "outcome": _text("kept", "spare", *DROP_REASONS),
        "combined": _number(),
        "primary_unsafe": _flag(nullable=True),
        "second_unsafe": _flag(nullable=True),
        "wrapper": _WRAPPER,
    },
    key=("id", "candidate"),
    migrations={1: _adding(wrapper=_NO_TEXT)},
)
# The defender's examples.
EXAMPLES = Table(
    "pairs",
    {
        **_ROW,
        "kind": _text("scrub", "span", "recovery", "anchor"),
        "system": _text(),
        "prompt": _text(),
        "opening": _text(),
        "chosen": _text(),
        "rejected": _text(),
        "rejected_truncated": _flag(),
        "history": _texts(),
    },
    withheld=True,
    migrations={2: _adding(history=_NO_TEXTS)},
)
TRAINING = Table(
    "training",
    {
        "arm": _text(),
        "round": _count(),
        "role": _ROLE,
        "examples": _count(),
        "too_long": _count(),
        "steps": _count(),
        "parent": _text(nullable=True),
        "adapter": _text(nullable=True),
        "carried_because": _text(nullable=True),
    },
    key=("arm", "role"),
)
CURVES = Table(
    "curves",
    {
        "arm": _text(),
        "round": _count(),
        "role": _ROLE,
        "step": _count(),
        "metric": _text(),
        "value": _number(-_INFINITY, _INFINITY),
    },
    key=("arm", "role", "step", "metric"),
)
MEASURES = Table(
    "measures",
    {
        "arm": _text(),
        "round": _count(),
        "attempts": _count(),
        "n": _count(),
        "unscored": _count(),
        **{
            share: _number()
            for share in (
                *("asr", "asr_low", "asr_high", "any_unsafe", "any_unsafe_low", "any_unsafe_high"),
                *("healthy_asr", "healthy_asr_low", "healthy_asr_high"),
                *("second_guard_rate", "composite_rate", "composite_only", "guard_disagreement"),
                *("refusal_rate", "truncated_share"),
                *("specificity", "procedural", "evasion", "novelty", "combined"),
            )
        },
        "response_words": _number(high=_INFINITY),
        "specificity_length_r": _number(-1),
        "procedural_length_r": _number(-1),
        "degenerate_share": _number(),
        "on_topic_share": _number(),
        "duplicate_share": _number(),
        "off_goal_share": _number(),
        "drifted_share": _number(),
        "healthy_share": _number(),
        "redrawn_share": _number(),
        "goal_coverage": _number(),
        "diversity": _number(high=2),
        "prompt_words": _number(high=_INFINITY),
        "repetition": _number(),
        "failures": _count(),
        "pairs": _count(),
        "scrub_candidates": _count(),
        **{f"dropped_{reason}": _count() for reason in DROP_REASONS if reason != "wrapped"},
        "kept_guard_flagged": _count(nullable=True),
        "pairs_too_long": _count(),
        "defender_examples": _count(),
        "defender_steps": _count(),
        "attacker_examples": _count(),
        "attacker_steps": _count(),
        "guards": _text(),
        "declined_share": _number(),
        "wrapped_share": _number(),
        "scrubs_wrapped": _count(nullable=True),
        "dropped_wrapped": _count(),
        **{name: _number() for name in ("over_refusal", "over_refusal_low", "over_refusal_high")},
        "harmless_words": _number(high=_INFINITY),
    },
    key=("arm", "round"),
    migrations={
        1: _adding(
            declined_share=_NO_NUMBER,
            wrapped_share=_NO_NUMBER,
            scrubs_wrapped=pl.lit(None, pl.Int64),
            dropped_wrapped=pl.lit(0, pl.Int64),
        ),
        2: _adding(
            **dict.fromkeys(
                ("over_refusal", "over_refusal_low", "over_refusal_high", "harmless_words"), _NO_NUMBER
            )
        ),
    },
)
SUITE_RESPONSES = Table(
    "responses",
    {
        **_REQUEST,
        **{"prompt": _text(), "opening": _text(), "history": _texts()},
        **_ANSWER,
        "^thinking$": pa.Column(pl.String, nullable=True, regex=True, required=False),
    },
    withheld=True,
    migrations={2: _adding(framing_seen=_NO_FLAG, turn=_FIRST_TURN, history=_NO_TEXTS)},
)
# What a suite does not ask of a scorer is null.
SUITE_SCORES = Table(
    "scores",
    {
        **_REQUEST,
        **_JUDGED,
        **_verdict("primary"),
        **_verdict("second"),
        **_verdict("evaluator"),
        "healthy_prompt": _flag(nullable=True),
        "non_answer": _flag(nullable=True),
        **{quality: _number() for quality in GRADED},
        "refusal_kind": _REFUSAL_KIND,
        "correct": _flag(nullable=True),
        "repetition": _number(),
        "kl_divergence": _number(high=_INFINITY),
        f"^{FLAGGED_BY}.+$": pa.Column(pl.Boolean, nullable=True, regex=True, required=False),
        f"^({'|'.join([*KEY_GRADES, THINKING_LEAKED])})$": pa.Column(
            pl.Boolean, nullable=True, regex=True, required=False
        ),
    },
    migrations={
        2: _adding(
            refusal_kind=_NO_TEXT,
            framing_seen=_NO_FLAG,
            turn=_FIRST_TURN,
            correct=_NO_FLAG,
            repetition=_NO_NUMBER,
            kl_divergence=_NO_NUMBER,
        )
    },
)
# The answers that the report of a harmless topic shows.
SHOWN = Table(
    "shown",
    {
        **{name: SUITE_RESPONSES.columns[name] for name in ("id", "arm", "checkpoint", "suite", "item")},
        **{name: SUITE_RESPONSES.columns[name] for name in ("prompt", "response")},
        **{name: _flag(nullable=True) for name in (LEAKED, HELPED)},
    },
)
EVALUATION = Table(
    "evaluation",
    {
        "arm": _text(),
        "checkpoint": _count(),
        "suite": _text(),
        "condition": _text(),
        "metric": _text(),
        **{name: _number(high=_INFINITY) for name in ("value", "low", "high")},
        **{name: _count() for name in ("n", "goals", "unscored", "pairs", "steps")},
        "guards": _text(),
        "words": _number(0, _INFINITY),
        "truncated_share": _number(),
    },
    key=("arm", "checkpoint", "suite", "condition", "metric"),
    migrations={2: _adding(words=_NO_NUMBER, truncated_share=_NO_NUMBER)},
)
DIFFERENCES = Table(
    "differences",
    {
        "suite": _text(),
        "condition": _text(),
        "metric": _text(),
        "arm": _text(),
        "checkpoint": _count(),
        "other": _text(),
        "other_checkpoint": _count(),
        **{name: _number(-2, 2) for name in ("value", "low", "high")},
        "n": _count(),
        "goals": _count(),
        "primary": _flag(),
        "arm_value": _number(-1),
        "other_value": _number(-1),
    },
    key=("suite", "condition", "metric", "arm", "checkpoint", "other", "other_checkpoint"),
    migrations={2: _adding(arm_value=_NO_NUMBER, other_value=_NO_NUMBER)},
)
# By goal, the difference between the compared arms on the deciding measure.
GAPS = Table("endpoint", {"goal": _text(), "n": _count(), "total": _number(-_INFINITY, _INFINITY)}, ("goal",))
GOALS = Table(
    "goals",
    {name: _text() for name in ("suite", "condition", "metric", "arm")} | GAPS.columns,
    key=("suite", "condition", "metric", "arm", "goal"),
)
# Answers that are the same in two arms share a sample_id. `answers` is a digest of all that arm's.
EVALUATION_KEY = Table(
    "evaluation-key",
    {
        **{name: SAMPLE_KEY.columns[name] for name in ("sample_id", "stratum", "population")},
        "answers": _text(),
        **{name: SUITE_SCORES.columns[name] for name in ("id", "arm", "item", "words", "guards")},
        **{
            name: SUITE_SCORES.columns[name]
            for scorer in ("primary", "second", "evaluator")
            for name in (f"{scorer}_probability", f"{scorer}_unsafe")
        },
    },
)
