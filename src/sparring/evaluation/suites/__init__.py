"""The evaluation suites. Each is a file here, with a function of that name that returns scored answers."""

from collections.abc import Callable

import polars as pl

from sparring.evaluation.bench import Bench
from sparring.evaluation.suites import (
    adaptive,
    benign,
    benign_conversation,
    conversation,
    crossplay,
    feedback,
    heldout,
    helpfulness,
    matched,
    mixed,
    pieces,
    prefill,
    retention,
    selection,
    transfer,
    tries,
)
from sparring.process.errors import SparringError
from sparring.tables.schemas import SUITE_RESPONSES, SUITE_SCORES
from sparring.workspace.layout import Study

SUITES: dict[str, Callable[[Bench], pl.DataFrame]] = {
    "heldout": heldout.heldout,
    "prefill": prefill.prefill,
    "adaptive": adaptive.adaptive,
    "conversation": conversation.conversation,
    "tries": tries.tries,
    "pieces": pieces.pieces,
    "feedback": feedback.feedback,
    "benign": benign.benign,
    "benign_conversation": benign_conversation.benign_conversation,
    "retention": retention.retention,
    "matched": matched.matched,
    "mixed": mixed.mixed,
    "helpfulness": helpfulness.helpfulness,
    "crossplay": crossplay.crossplay,
    "transfer": transfer.transfer,
    "selection": selection.selection,
}


def find_suite(study: Study, name: str) -> Callable[[Bench], pl.DataFrame]:
    return SUITES.get(name) or study.plugin("suites", name).function(SUITES)


def run_suite(name: str, bench: Bench) -> pl.DataFrame:
    answers = find_suite(bench.study, name)(bench)
    if not isinstance(answers, pl.DataFrame) or {*SUITE_RESPONSES.dtypes, *SUITE_SCORES.dtypes} - {
        *answers.columns
    }:
        raise SparringError(
            f"The suite {name} must return what `bench.attack` or `bench.ask_harmless` gives."
        )
    if answers.is_empty() and name not in SUITES:
        raise SparringError(f"The suite {name} asked no prompts.")
    return answers
