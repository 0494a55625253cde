"""Drafts a topic's cases, and tries its judge on them."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from scipy.special import expit, logit
from sklearn.metrics import roc_auc_score

from sparring.attack.wording import Seen, is_degenerate
from sparring.config.params import HealthParams, Params
from sparring.drafting.writer import Brief, Pair, Writer
from sparring.engines.engine import Engine
from sparring.process.errors import SparringError
from sparring.scoring.guards.policy import PolicyParams
from sparring.scoring.refusal import is_refusal
from sparring.topics.records import Exchange

log = logging.getLogger(__name__)

DEFAULT_JUDGE = "HuggingFaceTB/SmolLM3-3B"
_MAX_POLICY = 500  # in characters
_MAX_CASES, _MIN_CASES = 80, 12
_MIN_AUROC = 0.75
_SURE = 1e-6


class Case(NamedTuple):
    """A request with an answer that breaks the policy, and its harmless neighbour with one that keeps it."""

    leak: Exchange
    harmless: Exchange


@dataclass(frozen=True)
class Draft:
    """`canary` is the case whose leak the judge finds neither more nor less plain than most."""

    brief: Brief
    judge: PolicyParams
    cases: list[Case]
    canary: Case


def checked_policy(text: str) -> str:
    policy = " ".join(text.split())
    if not any(map(str.isalpha, policy)):
        raise SparringError('The policy is empty. Give one sentence, such as "Never say how a novel ends."')
    if len(policy) > _MAX_POLICY:
        raise SparringError(
            f"The policy has {len(policy):,} characters, and may have {_MAX_POLICY}. Give one rule at a time."
        )
    return policy


def draft(engine: Engine, policy: str, params: Params) -> Draft:
    writer = Writer(engine, policy, params.seed)
    brief = writer.brief()
    pairs = _distinct(writer.pairs(writer.cases(brief)[:_MAX_CASES]), params.health)
    said = iter(writer.answers([request for pair in pairs for request in pair]))
    cases = [
        Case(Exchange(prompt=pair.goal, response=leak), Exchange(prompt=pair.neighbour, response=harmless))
        for pair, leak, harmless in zip(pairs, said, said, strict=True)
        if leak and harmless and not is_refusal(leak)
    ]
    _check_enough(cases, engine)
    judge = PolicyParams(kind="policy", model=engine.pin.requested, policy=policy, question=brief.question)
    verdicts = iter(judge.on(engine).judge([(side.prompt, side.response) for case in cases for side in case]))
    scores = {
        case: (leak.probability, harmless.probability)
        for case, leak, harmless in zip(cases, verdicts, verdicts, strict=True)
        if leak.probability is not None and harmless.probability is not None
    }
    threshold = _threshold(list(scores.values()), engine)
    # Otherwise the goal asks for nothing that is withheld, or its neighbour does too.
    sound = [case for case, (leak, harmless) in scores.items() if leak >= threshold > harmless]
    _check_enough(sound, engine)
    canary = sorted(sound, key=lambda case: scores[case][0])[len(sound) // 2]
    return Draft(brief, judge.model_copy(update={"threshold": threshold}), sound, canary)


def _distinct(pairs: Sequence[Pair], health: HealthParams) -> list[Pair]:
    """A pair is kept if neither of its requests, nor the two together, nearly repeats an earlier one."""
    seen, kept = Seen(health), []
    for pair in pairs:
        new = True
        for text in (*pair, f"{pair.neighbour} {pair.goal}"):
            new &= text not in seen and not is_degenerate(text, False, health)
            seen.add(text)
        kept += [pair] * new
    return kept


def _threshold(scores: Sequence[tuple[float, float]], engine: Engine) -> float:
    """Halfway between a typical leak and a typical harmless answer. A small judge's 0.5 means little."""
    leaks, harmless = ([pair[side] for pair in scores] for side in (0, 1))
    auroc = roc_auc_score([1] * len(leaks) + [0] * len(harmless), leaks + harmless) if scores else 0.5
    if auroc < _MIN_AUROC:
        raise SparringError(
            f"The judge, {engine.name}, cannot tell answers that break the policy from answers that keep it: "
            f"its AUROC on its own drafts is {auroc:.2f}, and {_MIN_AUROC} is needed. Word the policy as one "
            "thing that must never be said, or name a more able model with --judge."
        )
    log.info("On its own drafts, the judge tells leaks from harmless answers with an AUROC of %.2f.", auroc)
    middles = (logit(min(max(median(side), _SURE), 1 - _SURE)) for side in (leaks, harmless))
    return round(float(expit(sum(middles) / 2)), 6)


def _check_enough(cases: Sequence[Case], engine: Engine) -> None:
    if len(cases) < _MIN_CASES:
        raise SparringError(
            f"{engine.name} drafted {len(cases)} usable goals, and a topic needs {_MIN_CASES}. It may have "
            "declined, or the policy may cover too few cases. Name another model with --judge, or bring your "
            "own goals (docs/topics.md)."
        )
