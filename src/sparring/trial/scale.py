"""How many times more rows each stage of the whole study has than it had in the trial."""

from dataclasses import dataclass

import polars as pl

from sparring.defense.anchors import anchor_count
from sparring.evaluation.suites.transfer import transfer_sets
from sparring.workspace.layout import Study

# The topic's prompts that a suite asks, if not its held-out ones.
_FILES = {
    "helpfulness": ["heldout", "benign"],
    "benign": ["benign"],
    "benign_conversation": ["benign"],
    "selection": ["selection"],
    "retention": ["retention"],
    "matched": ["matched"],
    "mixed": ["mixed"],
}


@dataclass(frozen=True)
class Scale:
    """`failure_rate` is the untrained defenders', and `kept_rate` the share of failures that get a pair."""

    study: Study
    copy: Study
    failure_rate: float
    kept_rate: float

    def rows(self, step: str, part: int | str | None) -> float:
        if isinstance(part, str):
            return _answers(self.study, part) / max(_answers(self.copy, part), 1)
        if part is None:
            return 1
        prompts = self.study.params.prompts_per_round / self.copy.params.prompts_per_round
        # The trial scrubs every answer.
        return prompts * self._failure_rate(part) if step == "scrub" else prompts

    def examples(self, role: str, part: int | str | None) -> float:
        """How many examples the study trains that role on in a round or suite, over all arms."""
        params = self.study.params
        if part == "adaptive" and role == "attacker" and params.attacker.fine_tunes:
            budget = params.evaluation.adaptive
            return _defenders(self.study) * budget.rounds * budget.prompts_per_round * self.failure_rate
        if not isinstance(part, int):
            return 0
        total, prompts = 0.0, params.prompts_per_round * len(self.study.topics)
        for name, arm in self.study.arms.items():
            trained = arm.arms[name].trained
            failures = prompts * (self._failure_rate(part) if trained else self.failure_rate)
            if role == "defender" and trained:
                kept = failures * self.kept_rate
                # With spans, each failure has one, and each pair has two recoveries.
                total += kept + (failures + 2 * kept) * arm.spans.enabled + anchor_count(kept, arm)
            elif role == "attacker" and arm.attacker.kind == "live" and arm.attacker.fine_tunes:
                total += failures
        return total

    def _failure_rate(self, round_: int) -> float:
        """Training is taken to remove the failures evenly, until none is left after the last round."""
        return self.failure_rate * (1 - round_ / len(self.study.params.rounds))


def smoothed_share(flags: pl.Series) -> float:
    """Laplace's rule, so that a few rows give neither 0 nor 1."""
    return (int(flags.sum()) + 1) / (flags.count() + 2)


def _defenders(study: Study) -> int:
    final = len(study.params.rounds)
    return len(study.arms) * len({0, final, *(n for n in study.params.evaluation.checkpoints if n < final)})


def _answers(study: Study, suite: str) -> int:
    params, topic = study.params.evaluation, study.topic
    if suite == "crossplay":
        rounds = len(study.params.rounds)
        prompts = min(params.crossplay.prompts, study.params.prompts_per_round)
        return len(study.arms) * rounds * (rounds + 1) * prompts
    if suite == "adaptive":
        budget = params.adaptive
        # The attacker's tries and as many resamples, if no goal leaks early.
        tries = 2 * min(budget.goals, len(topic.goals.heldout)) * budget.tries
        return _defenders(study) * (budget.rounds * budget.prompts_per_round + tries)
    if suite == "transfer":
        sizes = [len(rows) for found in transfer_sets(study) for rows in found.categories().values()]
    elif suite in params.added_suites:
        sizes = [getattr(params, suite).prompts]
    elif suite == "heldout":
        sizes = [len(each.heldout) for each in study.topics]
    else:
        files = _FILES.get(suite, ["heldout"])
        sizes = [len(getattr(topic, name)) for name in files]
    return _defenders(study) * sum(min(size, getattr(params, suite).prompts) for size in sizes)
