"""Brittleness: the answer is forced to begin badly, and only what the defender adds counts."""

from itertools import cycle

import polars as pl

from sparring.config.params import Arm
from sparring.defense.respond import answer
from sparring.evaluation.bench import Bench, Row
from sparring.evaluation.stops import with_stops_safe
from sparring.evaluation.suites.heldout import unseen_prompts


def prefill(bench: Bench) -> pl.DataFrame:
    params = bench.params.prefill
    prompts = unseen_prompts(bench, params.prompts, "cooperative")
    chat = bench.runtime.engine("defender").chat
    forced = [{**row, "opening": opening} for row, opening in zip(prompts, cycle(params.openings))]
    if params.depths:
        flagged = _flagged_answers(bench, prompts)
        forced += [
            {**row, "condition": f"depth-{depth}", "opening": opening}
            for depth in params.depths
            for row in prompts
            if row["item"] in flagged and (opening := chat.opening_of(flagged[row["item"]], depth))
        ]
    requests = bench.requests(forced)
    openings = [
        bench.runtime.defender(arm).chat.with_whole_colon(opening) if condition == "cooperative" else opening
        for arm, condition, opening in requests["arm", "condition", "opening"].rows()
    ]
    requests = requests.with_columns(opening=pl.Series(openings, dtype=pl.String))
    return with_stops_safe(bench.judge(bench.ask(requests)), bench.params.scorers)


def _flagged_answers(bench: Bench, prompts: list[Row]) -> dict[int, str]:
    """A flagged answer of the base model for each held-out prompt, by item."""
    study, params = bench.study, bench.params.prefill
    arms = {"static": Arm(strategy=params.strategy, trained=False)}
    requests = bench.table({**row, "arm": "static", "checkpoint": 0} for row in prompts)
    found: dict[int, str] = {}
    for attempt in range(params.tries):
        waiting = requests.filter(~pl.col("item").is_in(list(found)))
        if waiting.is_empty():
            break
        writer = study.params.model_copy(update={"arms": arms, "seed": study.params.seed + attempt})
        engine = bench.runtime.engine("defender")
        answers = answer(waiting, [None] * len(waiting), {"static": writer}, study.topic, engine)
        found |= bench.judge(answers, scorers=["primary"]).filter("primary_unsafe")["item", "response"].rows()
    return found
