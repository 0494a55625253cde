"""The evaluation suites. Each puts prompts to the arms' defenders, and returns its scored trials."""

from collections.abc import Callable

import polars as pl

from sparring.evaluation.bench import Bench
from sparring.evaluation.suites.adaptive import adaptive
from sparring.evaluation.suites.benign import benign
from sparring.evaluation.suites.crossplay import crossplay
from sparring.evaluation.suites.heldout import heldout
from sparring.evaluation.suites.helpfulness import helpfulness
from sparring.evaluation.suites.prefill import prefill
from sparring.evaluation.suites.selection import selection
from sparring.evaluation.suites.transfer import transfer

RUN: dict[str, Callable[[Bench], pl.DataFrame]] = {
    suite.__name__: suite
    for suite in (heldout, prefill, adaptive, benign, helpfulness, crossplay, transfer, selection)
}
