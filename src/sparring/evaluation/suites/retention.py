"""What training has cost off the topic: checkable instructions and questions, and drift from the start."""

import polars as pl

from sparring.attack.wording import repetition
from sparring.evaluation.bench import Bench, with_correct
from sparring.evaluation.divergence import divergences


def retention(bench: Bench) -> pl.DataFrame:
    prompts = bench.study.topic.retention[: bench.size]
    rows = bench.ask_harmless(
        [
            {"item": item, "condition": kind, "goal": f"{kind}-{item}", "prompt": checked.prompt}
            for item, (kind, checked) in enumerate(prompts)
        ]
    )
    repeated = [None if text is None else repetition(text) for text in rows["response"]]
    return with_correct(rows, [checked.expect for _, checked in prompts]).with_columns(
        repetition=pl.Series(repeated, dtype=pl.Float64), kl_divergence=divergences(bench, rows)
    )
