"""Studies or experiments side by side. Those that differ only in their seed are pooled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl
from tabulate import tabulate

from sparring.config.params import Params
from sparring.process.digests import digest
from sparring.reporting.phrases import describe, headline_cells, percent, points, rate
from sparring.reporting.verdict import ONE_SEED, conclusion
from sparring.results.evaluation import sums_and_sizes
from sparring.statistics.clustered import paired_difference, pooled_difference


@dataclass(frozen=True)
class Entry:
    """One finished run. `rates` and `endpoint` are its evaluation.csv and endpoint.csv."""

    name: str
    params: Params
    settings: dict[str, Any]
    rates: pl.DataFrame
    endpoint: pl.DataFrame
    made_by: str = ""

    @property
    def design(self) -> str:
        """A digest of all that must agree for two runs to be pooled."""
        revisions = {role: pin["revision"] for role, pin in self.settings["models"].items()}
        params = self.params.model_dump(exclude={"seed", "models"})
        inputs = self.settings["inputs"], self.settings["origins"], self.made_by
        return digest(params, self.params.compared_arms, revisions, inputs)

    @property
    def final(self) -> pl.DataFrame:
        return self.rates.filter(checkpoint=len(self.params.rounds)).with_columns(run=pl.lit(self.name))


def compare(entries: Sequence[Entry]) -> str:
    designs: dict[str, dict[int, Entry]] = {}
    for entry in entries:
        # The same seed twice is one run, not two.
        designs.setdefault(entry.design, {}).setdefault(entry.params.seed, entry)
    guards = dict.fromkeys(text for entry in entries for text in entry.rates["guards"].head(1))
    blocks = [*_measures(entries), *_transfer(entries), *(f"Judged by {text}" for text in guards)]
    return "\n\n".join([*blocks, *(_verdict(list(seeds.values())) for seeds in designs.values())])


def _measures(entries: Sequence[Entry]) -> Iterator[str]:
    arms = list(dict.fromkeys(arm for entry in entries for arm in entry.params.arms))
    headlines = (cell for entry in entries for cell in headline_cells(entry.params, entry.rates))
    for suite, condition, metric in dict.fromkeys(headlines):
        rows = []
        for entry in entries:
            found = entry.final.filter(suite=suite, condition=condition, metric=metric)
            if cells := {row["arm"]: rate(row) for row in found.iter_rows(named=True)}:
                rows.append([entry.name, *(cells.get(arm, "") for arm in arms)])
        if rows:
            yield f"{describe(suite, condition, metric).capitalize()}\n{_table(rows, ['final', *arms])}"
    rows = []
    for entry in entries:
        done = {arm: f"{pairs}, {steps}" for arm, pairs, steps in entry.final["arm", "pairs", "steps"].rows()}
        rows.append([entry.name, *(done.get(arm, "") for arm in arms)])
    yield f"Pairs trained on, optimiser steps\n{_table(rows, ['final', *arms])}"


def _transfer(entries: Sequence[Entry]) -> Iterator[str]:
    """Each defender by what it was trained on, against each set."""
    rows = []
    for entry in entries:
        rates = entry.final.filter(suite="transfer", metric=entry.params.verdict.endpoint.metric)
        for (arm,), found in rates.group_by("arm", maintain_order=True):
            trained_on = "+".join([entry.params.topic, *entry.params.extra_topics])
            cells = {name: percent(value) for name, value in found["condition", "value"].rows()}
            rows.append({"run": entry.name, "topic": trained_on, "arm": arm, **cells})
    if rows:
        yield f"Transfer: attack success on other categories\n{_table(rows, 'keys')}"


def _verdict(seeds: Sequence[Entry]) -> str:
    params, names = seeds[0].params, ", ".join(entry.name for entry in seeds)
    measured = [entry.endpoint for entry in seeds if not entry.endpoint.is_empty()]
    if not (arms := params.compared_arms) or not measured:
        return f"{names}: no verdict, since no two arms were scored on the same prompts."
    goals = sums_and_sizes(pl.concat(measured).group_by("goal", maintain_order=True).sum())
    by_seed = [float(rows["total"].sum()) / float(rows["n"].sum()) for rows in measured]
    pooled = pooled_difference(*goals, by_seed) if len(by_seed) > 1 else paired_difference(*goals)
    each = ", ".join(f"{100 * value:+.0f}" for value in by_seed)
    return "\n".join(
        [
            f"{names}: {conclusion(arms, pooled, params.verdict.margin)}",
            f"- {describe(**params.verdict.endpoint.model_dump()).capitalize()}, {arms[0]} less {arms[1]}: "
            f"{points(pooled.value, pooled.low, pooled.high)}.",
            f"- Pooled over {len(by_seed)} seeds, which gave {each}."
            if len(by_seed) > 1
            else f"- {ONE_SEED}",
        ]
    )


def _table(rows: Any, headers: Any) -> str:
    return str(tabulate(rows, headers, disable_numparse=True))
