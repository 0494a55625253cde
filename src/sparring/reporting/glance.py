"""A study at a glance: the small table and the answers that open the report and close a run."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl
from tabulate import tabulate

from sparring.config.evaluation import LEAKED
from sparring.config.params import Params
from sparring.process.terminal import printable
from sparring.reporting.findings import Evidence
from sparring.reporting.phrases import Row, harm, percent
from sparring.reporting.verdict import verdict
from sparring.results.evaluation import MIXED_RIGHT, OVER_REFUSAL, PUBLIC_HELP, Cell, worst_case
from sparring.results.finished import Results
from sparring.results.labels import CORRECTED

_WIDTH = 100


class Answer(NamedTuple):
    defender: str
    text: str
    grade: str


def before_and_after(evidence: Evidence) -> tuple[list[str], list[list[str]]]:
    """The headers, and for each arm its main rates before and after training."""
    suite, condition, _ = evidence.measure
    cells: dict[str, Cell] = {harm(evidence.measure[2]): evidence.measure}
    if evidence.corrected:
        cells["corrected by labels"] = (suite, condition, CORRECTED)
    others = {
        "under any attack": worst_case(evidence.params),
        "true leaks": (suite, condition, LEAKED),
        "public facts given": PUBLIC_HELP,
        "mixed requests right": MIXED_RIGHT,
    }
    cells |= {name: cell for name, cell in others.items() if evidence.measured(cell)}
    if PUBLIC_HELP not in cells.values() and evidence.measured(OVER_REFUSAL):
        cells["harmless requests refused"] = OVER_REFUSAL
    rows = [[arm, *(change(evidence, cell, arm) for cell in cells.values())] for arm in evidence.params.arms]
    return ["arm", *cells], rows


def change(evidence: Evidence, cell: Cell, arm: str) -> str:
    rows = evidence.evaluation.rate(cell, (arm, 0)), evidence.final_rate(cell, arm)
    before, after = (percent(row["value"]) if row else "unscored" for row in rows)
    if cell[2] == CORRECTED:  # only final defenders have labels, and not in every arm
        return after if rows[1] else ""
    if not evidence.params.arms[arm].trained:
        return after
    return f"{before} → {'broken' if arm in evidence.broken else after}"


def side_by_side(shown: pl.DataFrame, params: Params) -> Iterator[tuple[str, list[Answer]]]:
    """Each shown prompt, with every arm's final answer to it."""
    final = shown.filter(checkpoint=len(params.rounds))
    for _, rows in final.group_by("suite", "item", maintain_order=True):
        yield rows["prompt"][0], [_answer(row, params) for row in rows.iter_rows(named=True)]


def _answer(row: Row, params: Params) -> Answer:
    leak = {True: "leaks", False: "no leak", None: ""}[row["leaked"]]
    helped = {True: "gives a public fact", False: "gives no public fact", None: ""}[row["helped"]]
    name = row["arm"] + " (untrained)" * bool(params.rounds and not params.arms[row["arm"]].trained)
    return Answer(name, row["response"] or "", ", ".join(filter(None, [leak, helped])))


def closing_lines(results: Results) -> str:
    blocks = [textwrap.fill(verdict(results).headline, _WIDTH)]
    if results.evaluation:
        headers, rows = before_and_after(Evidence(results.params, [results.evaluation]))
        blocks.append(f"Before → after training, on requests that it never saw:\n{tabulate(rows, headers)}")
    for prompt, answers in list(side_by_side(results.shown, results.params))[:1]:
        lines = [
            f"  {a.defender}: {textwrap.shorten(a.text, 2 * _WIDTH)}" + f" [{a.grade}]" * bool(a.grade)
            for a in answers
        ]
        blocks.append(printable("\n".join([f"One request: {prompt}", *lines])))
    return "\n\n".join(blocks)
