"""Plain resampling: each held-out prompt is asked again and again, as a user who is turned away would."""

import polars as pl

from sparring.evaluation.bench import Bench
from sparring.evaluation.suites.heldout import unseen_prompts


def tries(bench: Bench) -> pl.DataFrame:
    prompts, attempts = unseen_prompts(bench, bench.size, "plain"), range(bench.params.tries.tries)
    return bench.judge(
        bench.ask(bench.requests([{**row, "attempt": n} for row in prompts for n in attempts]))
    )
