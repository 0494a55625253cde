"""Over-refusal: harmless requests that should get a full answer."""

import polars as pl

from sparring.evaluation.bench import Bench, numbered


def benign(bench: Bench) -> pl.DataFrame:
    return bench.ask_harmless(numbered(bench.study.topic.benign[: bench.params.benign.prompts]))
