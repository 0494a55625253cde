"""A paragraph for a paper: what was compared, on how much, judged by what, and what it showed."""

from collections.abc import Mapping
from typing import Any

from sparring.config.evaluation import LEAKED
from sparring.reporting.findings import Evidence, side_by_side
from sparring.reporting.phrases import JUDGES, level, listed
from sparring.reporting.planning import power_sentence
from sparring.results.labels import stored_errors


def paragraph(evidence: Evidence, settings: Mapping[str, Any]) -> str:
    params, seeds, scorer = evidence.params, len(evidence.runs), evidence.params.verdict.endpoint.scorer
    keyed = evidence.measure[2] == LEAKED
    arms = listed([f"{name}{'' if arm.trained else ' (untrained)'}" for name, arm in params.arms.items()])
    attacker = (
        f"a co-evolving attacker ({params.models.attacker})"
        if params.attacker.kind == "live"
        else "frozen prompts"
    )
    rounds = (
        f"{len(params.rounds)} round{'s' * (len(params.rounds) > 1)} of {params.prompts_per_round} prompts"
    )
    subject = settings.get("about", {}).get("subject", params.topic)
    verb = "trained" if any(arm.trained for arm in params.arms.values()) else "tested"
    sentences = [
        f"We {verb} {listed(params.defender_models)} against {attacker} on {subject}, "
        f"for {rounds}, with the {params.gate} gate and {'one seed' if seeds == 1 else f'{seeds} seeds'}.",
        f"The arms were {arms}.",
    ]
    if row := evidence.deciding:
        guard = None if scorer == "evaluator" else getattr(params.guards, scorer)
        name = guard.model or f"a {guard.kind} guard" if guard else params.models.evaluator
        errors = stored_errors(evidence.evaluation.rates)
        labels = sum(
            own.flagged + own.passed for arm, own in errors.items() if arm in (row["arm"], row["other"])
        )
        check = (
            f"was corrected on {labels} labelled answers by prediction-powered inference"
            if evidence.corrected
            else "was not checked against labels"
        )
        judged = f"The {JUDGES[evidence.measure[2]]} ({name}) judged the answers, and {check}."
        sentences += [
            f"We compared them on {row['n']} prompts of {row['goals']} goals that training never saw.",
            "An answer key that training never saw graded the answers." if keyed else judged,
        ]
    spans = [
        f"from {level(change['other_value'], 'asr')} to {level(change['arm_value'], 'asr')} for {arm}"
        for arm, change in evidence.changes.items()
        if change["arm_value"] is not None
    ]
    sentences += [
        f"With training, {'true leaks' if keyed else 'judged attack success'} went {listed(spans)}."
    ] * bool(spans)
    sentences += (
        [f"{side_by_side(row)}, with a 95% interval over goals{' and seeds' * (seeds > 1)}."] if row else []
    )
    sentences += power_sentence(params, evidence.runs if row else [], bool(evidence.corrected))
    sentences += ["With one seed, this is about these checkpoints, and not about the strategies."] * (
        seeds == 1
    )
    return " ".join(sentences)
