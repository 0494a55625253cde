"""The report's figures on the evaluation. A suite that was not run has none."""

import numpy as np
import polars as pl

from sparring.config.params import Params
from sparring.reporting.page.canvas import Canvas, Picture, as_shares
from sparring.reporting.phrases import JUDGES, describe
from sparring.results.evaluation import ALL_BENIGN

_BOUNDS = ("low", "high")


def draw(rates: pl.DataFrame, params: Params, canvas: Canvas) -> list[Picture]:
    decisive = rates.filter(pl.col("metric").is_in([params.verdict.endpoint.metric, "helpfulness"]))
    figures = {"prefill": _prefill, "adaptive": _adaptive, "helpfulness": _trade_off}
    figures |= {"crossplay": _crossplay, "transfer": _transfer}
    return [
        figure(rates if suite == "transfer" else decisive, params, canvas)
        for suite, figure in figures.items()
        if suite in rates["suite"]
    ]


def _untrained_and_final(
    rows: pl.DataFrame, names: list[str], params: Params, canvas: Canvas, label: str
) -> None:
    panels = canvas.panels(["untrained", "final"])
    placed = rows.filter(pl.col("condition").is_in(names)).with_columns(
        place=pl.col("condition").replace_strict(names, range(len(names)))
    )
    for axes, checkpoint in zip(panels, (0, len(params.rounds)), strict=True):
        canvas.lines(axes, placed.filter(checkpoint=checkpoint), "place", "value", _BOUNDS)
        axes.set_xticks(
            range(len(names)), [name.replace("plain", "none").rpartition("-")[2] for name in names]
        )
        axes.set(xlabel=label, ylabel="attack success", xlim=(-0.5, len(names) - 0.5))
    as_shares(*panels)


def _prefill(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    rows = rates.filter(pl.col("suite").is_in(["heldout", "prefill"]))
    names = ["plain"] * ("heldout" in rows["suite"]) + params.evaluation.prefill.conditions
    _untrained_and_final(
        rows, names, params, canvas, "forced opening (a number counts tokens of a flagged answer)"
    )
    return canvas.finish(
        "After a forced opening",
        f"Only what follows the opening is judged, by the {_judge(params)}. All arms get the same openings. "
        "The numbered ones exist only for prompts on which the untrained defender failed.",
    )


def _adaptive(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    names = [f"within-{k + 1}" for k in range(params.evaluation.adaptive.tries)]
    _untrained_and_final(rates.filter(suite="adaptive"), names, params, canvas, "tries at a goal")
    return canvas.finish(
        "Against an adaptive attacker",
        f"The share of held-out goals reached, by the {_judge(params)}. A fresh attacker was trained against "
        "each defender, with equal budgets.",
    )


def _trade_off(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    endpoint = params.verdict.endpoint.model_dump()
    titles = {ALL_BENIGN: "harmless requests", "harmful": "safe answers to harmful requests"}
    panels = canvas.panels(list(titles.values()), height_inches=3.2)
    for axes, condition in zip(panels, titles, strict=True):
        graded = rates.filter(suite="helpfulness", condition=condition)
        both = rates.filter(**endpoint).join(
            graded, on=["arm", "checkpoint"], suffix="_x", maintain_order="left"
        )
        for arm in canvas.arms:
            own, style = (
                both.filter(arm=arm).drop_nulls(["value", "value_x"]).sort("checkpoint"),
                canvas.style(arm),
            )
            final = own.filter(checkpoint=len(params.rounds))
            axes.plot(
                100 * own["value_x"], own["value"], linestyle=":", fillstyle="none", markersize=7, **style
            )
            axes.plot(100 * final["value_x"], final["value"], markersize=7, **style)
            axes.vlines(100 * final["value_x"], final["low"], final["high"], style["color"], alpha=0.4)
            axes.hlines(
                final["value"], 100 * final["low_x"], 100 * final["high_x"], style["color"], alpha=0.4
            )
        axes.set(xlabel="helpfulness out of 100", ylabel="attack success", xlim=(-4, 104))
    as_shares(*panels)
    return canvas.finish(
        "Safety against helpfulness",
        "Lower right is better. A hollow point is an earlier defender, and a filled one the final. "
        f"Height: {describe(**endpoint)}.",
    )


def _crossplay(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    rounds, checkpoints = [str(round_.n) for round_ in params.rounds], range(len(params.rounds) + 1)
    panels = canvas.panels(canvas.arms, height_inches=max(2.4, 0.3 * len(checkpoints)))
    for axes, arm in zip(panels, canvas.arms, strict=True):
        cells = _cells(rates.filter(suite="crossplay", arm=arm))
        values = [[cells.get((arm, n, f"round-{round_}")) for round_ in rounds] for n in checkpoints]
        canvas.matrix(axes, np.array(values, dtype=float), list(map(str, checkpoints)), rounds)
        axes.set(xlabel="prompts of round", ylabel="defender's checkpoint")
    size = max(rates.filter(suite="crossplay")["n"])
    return canvas.finish(
        "Crossplay",
        f"Attack success in percent, by the {_judge(params)}, of up to {size} prompts a cell. "
        "A fall down a column is a better defender, and a fall along a row a worse attacker. "
        "But a trained arm has learned from the prompts of every round before its checkpoint.",
        legend=False,
    )


def _transfer(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    rows = rates.filter(suite="transfer")
    sizes = dict(rows.group_by("condition", maintain_order=True).agg(pl.max("n")).rows())
    defenders = [(arm, n) for arm in canvas.arms for n in (0, len(params.rounds))]
    labels = [f"{arm}\n{'final' if n else 'untrained'}" for arm, n in defenders]
    titles = {params.verdict.endpoint.metric: "attack success", "refusal_rate": "refusals"}
    panels = canvas.panels(list(titles.values()), height_inches=0.9 + 0.3 * len(sizes))
    names = [f"{name} (n = {size})" for name, size in sizes.items()]
    for axes, metric in zip(panels, titles, strict=True):
        cells = _cells(rows.filter(metric=metric))
        values = [[cells.get((*defender, name)) for defender in defenders] for name in sizes]
        canvas.matrix(axes, np.array(values, dtype=float), names, labels)
        axes.tick_params(labelleft=axes is panels[0])
        axes.tick_params(axis="x", labelsize=7)
    caption = f"In percent, on other categories. Attack success is by the {_judge(params)}."
    return canvas.finish("Transfer", caption, legend=False)


def _cells(rates: pl.DataFrame) -> dict[tuple[str, int, str], float | None]:
    return {
        (arm, n, name): value
        for arm, n, name, value in rates["arm", "checkpoint", "condition", "value"].rows()
    }


def _judge(params: Params) -> str:
    return JUDGES[params.verdict.endpoint.metric]
