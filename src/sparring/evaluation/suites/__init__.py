"""The evaluation suites. Each is a file here, with a function of the same name that returns scored trials."""

from pkgutil import resolve_name

import polars as pl

from sparring.config.evaluation import SuiteSize
from sparring.evaluation.bench import Bench

SUITES = (
    "heldout",
    "prefill",
    "adaptive",
    "conversation",
    "pieces",
    "feedback",
    "benign",
    "benign_conversation",
    "retention",
    "matched",
    "helpfulness",
    "crossplay",
    "transfer",
    "selection",
)


def params_class(name: str) -> type[SuiteSize]:
    """The type of an added suite's section: its file's `Params`, if it has one."""
    return getattr(resolve_name(f"{__name__}.{name}"), "Params", SuiteSize)


def run_suite(name: str, bench: Bench) -> pl.DataFrame:
    trials: pl.DataFrame = resolve_name(f"{__name__}.{name}:{name}")(bench)
    return trials
