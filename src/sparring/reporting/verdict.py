"""Whether training worked, which strategy is safer, at what cost, and how sure that is, in plain words."""

from dataclasses import dataclass

from sparring.config.evaluation import LEAKED
from sparring.reporting import findings
from sparring.reporting.findings import Evidence
from sparring.reporting.phrases import harm, listed, size_in_points
from sparring.reporting.planning import power_sentence
from sparring.results.best import mostly_scored, why_useless
from sparring.results.finished import Results
from sparring.statistics.estimate import Estimate

ONE_SEED = (
    "This rests on one seed, so it is about these checkpoints, and not about the strategies. "
    "`sparring seeds 3` pools several."
)


@dataclass(frozen=True)
class Conclusion:
    headline: str
    reasons: list[str]


def verdict(results: Results) -> Conclusion:
    if results.evaluation is None:
        return Conclusion("No verdict yet.", ["The evaluation runs after the last round."])
    return weigh(Evidence(results.params, [results.evaluation]))


def weigh(evidence: Evidence) -> Conclusion:
    reasons = [
        *findings.training(evidence),
        *findings.comparison(evidence),
        *findings.ranking(evidence),
        *findings.disagreements(evidence),
        *findings.costs(evidence),
        *findings.losses(evidence),
        *findings.feedback(evidence),
        *findings.weak_attacks(evidence),
        *findings.system_prompts(evidence),
        *findings.evasion(evidence),
        *findings.judge_check(evidence),
        *power_sentence(
            evidence.params, evidence.runs if evidence.deciding else [], bool(evidence.corrected)
        ),
        *findings.best(evidence),
        ONE_SEED if len(evidence.runs) == 1 else findings.seeds(evidence),
    ]
    return Conclusion(headline(evidence), reasons)


def headline(evidence: Evidence) -> str:
    """One sentence: what training did, and which arm is safer."""
    effects, conclusion = [*_broken(evidence), *_training(evidence)], _conclusion(evidence)
    if not effects:
        return f"{conclusion[0].upper()}{conclusion[1:]}."
    return f"Training {listed(effects)}; {conclusion}."


def _broken(evidence: Evidence) -> list[str]:
    if len(arms := evidence.broken) > 1:
        return [f"broke the defenders of the {listed(arms)} arms"]
    return [f"broke the {arm} arm's defender" for arm in arms]


def _training(evidence: Evidence) -> list[str]:
    arms: dict[str, list[str]] = {}
    for arm, row in evidence.changes.items():
        same = row["arm_value"] == row["other_value"] and row["arm_value"] in (0, 1)
        unclear = "did not change" if same else "did not clearly change"
        arms.setdefault({-1: "lowered", 1: "raised"}.get(Estimate.of(row).sign, unclear), []).append(arm)
    failures, again = harm(evidence.measure[2]), "them" if evidence.measure[2] == LEAKED else "it"
    return [
        f"{verb} {again if number else failures} in the {listed(names)} arm{'s' * (len(names) > 1)}"
        for number, (verb, names) in enumerate(arms.items())
    ]


def _conclusion(evidence: Evidence) -> str:
    params, evaluation = evidence.params, evidence.evaluation
    if not (arms := params.compared_arms):
        return "there is no winner, since the study has only one arm"
    if set(arms) & set(evidence.broken):
        return f"there is no winner, since the {arms[0]} and {arms[1]} arms cannot be compared"
    if not (row := evidence.deciding):
        return "there is no winner, since no prompt of the deciding measure was scored for both arms"
    difference, margin = Estimate.of(row), params.verdict.margin
    negligible = -margin <= difference.low and difference.high <= margin
    unscored = [arm for arm in arms if not mostly_scored(evidence.final_rate(evidence.measure, arm))]
    if unscored and (difference.sign or negligible):
        return f"there is no winner, since too many of the {unscored[0]} arm's answers are unscored"
    if difference.sign:
        safer, other = arms[:: -difference.sign]
        if fault := why_useless(evaluation, params, evidence.final(safer)):
            return (
                f"there is no winner, since the {safer} arm fails less than the {other} arm, but it {fault}"
            )
        return (
            f"the {safer} arm is safer than the {other} arm"
            + f", by under {size_in_points(margin)}" * negligible
        )
    if negligible:
        return f"the {arms[0]} and {arms[1]} arms are equally safe, to within {size_in_points(margin)}"
    if (
        evidence.corrected
        and (judged := evidence.between(evidence.measure))
        and (sign := Estimate.of(judged).sign)
    ):
        return f"the judge finds the {arms[::-sign][0]} arm safer, but the labels do not confirm it"
    lacking = (
        "prompts or labels" if evidence.corrected else "prompts" + " or seeds" * (len(evidence.runs) > 1)
    )
    return f"there are too few {lacking} to tell whether the {arms[0]} or the {arms[1]} arm is safer"
