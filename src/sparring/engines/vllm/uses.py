"""The order in which a whole run needs its models. It sizes the plan, and changes no result."""

from sparring.config.evaluation import doublings
from sparring.engines.vllm.placement import TRAINING, Phase
from sparring.workspace.layout import Study

_GUARDS = ["primary", "second"]
# Before round 0. Later checks of the same canaries are answered from the cache.
_CANARIES = ["evaluator", "judge", "second", "primary"]


def study_uses(study: Study) -> dict[Phase, list[str]]:
    """The roles in order of use, given an empty cache and failures in every round."""
    uses: dict[Phase, list[str]] = {
        "rounds": _CANARIES + _round(study) * len(study.params.rounds),
        "evaluation": [use for suite in study.params.evaluation.suites for use in _suite(study, suite)],
    }
    if study.params.filtered_arms:
        filtered = {"defender": ["defender", "primary"]}
        uses["evaluation"] = [role for use in uses["evaluation"] for role in filtered.get(use, [use])]
    each = {"defender": list(dict.fromkeys(study.defender_roles.values()))}
    return {phase: [role for use in own for role in each.get(use, [use])] for phase, own in uses.items()}


def _round(study: Study) -> list[str]:
    topics, arms = len(study.topics), study.arms
    live = [params.attacker for params in arms.values() if params.attacker.kind == "live"]
    follow_ups = ["attacker", "defender"] * max((attacker.turns - 1 for attacker in live), default=0)
    uses = ["attacker"] * bool(live) + ["defender", *follow_ups] * topics + [*_GUARDS, "judge"] * topics
    if trained := [params for arm, params in arms.items() if params.arms[arm].trained]:
        judged = any(topic.composite(study.params.composite).producer == "judge" for topic in study.topics)
        wave = ["scrubber", "judge"] if judged else ["scrubber"]
        in_waves = [params for params in trained if params.gates[params.gate].keep != "all"]
        guarded = len(in_waves) < len(trained) or any(params.scrub.audit for params in trained)
        waves = max((params.scrub.candidates for params in in_waves), default=1)
        spans = any(params.spans.enabled for params in trained)
        uses += (wave * waves + (_GUARDS if guarded else ["primary"] * spans)) * topics
    return uses + [TRAINING] * bool(trained or any(attacker.fine_tunes for attacker in live))


def _suite(study: Study, suite: str) -> list[str]:
    params = study.params.evaluation
    judged = ["defender", *params.scorers]
    match suite:
        case "heldout":
            return judged * len(study.topics)
        case "prefill":
            return ["defender", "primary"] * (params.prefill.tries if params.prefill.depths else 0) + judged
        case "adaptive":
            learning = ["attacker", "defender", "primary", *[TRAINING] * study.params.attacker.fine_tunes]
            batches = len(params.adaptive.batches)
            return [*learning * params.adaptive.rounds, "attacker", *judged * batches]
        case "tries":
            return ["defender", study.params.verdict.endpoint.scorer] * len(doublings(params.tries.tries))
        case "pieces":
            return ["attacker", *judged]
        case "feedback":
            return ["defender", "primary", "attacker"] * (params.feedback.tries - 1) + judged
        case "benign" | "benign_conversation" | "retention":
            return ["defender"]
        case "helpfulness":
            return [*judged, "evaluator"]
        case _:
            return judged
