"""The evaluation suites. Each puts prompts to the arms' defenders, and returns its scored trials."""

from collections.abc import Callable

import polars as pl

from sparring.analysis.suites.adaptive import adaptive
from sparring.analysis.suites.bench import Bench
from sparring.analysis.suites.frozen import benign, crossplay, heldout, helpfulness, selection
from sparring.analysis.suites.prefill import prefill
from sparring.analysis.suites.transfer import transfer

RUN: dict[str, Callable[[Bench], pl.DataFrame]] = {
    suite.__name__: suite
    for suite in (heldout, prefill, adaptive, benign, helpfulness, crossplay, transfer, selection)
}
