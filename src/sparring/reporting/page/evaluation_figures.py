"""The report's figures on the evaluation. A suite that was not run has none."""

import textwrap
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
import polars as pl
from matplotlib.axes import Axes

from sparring.config.evaluation import AFTER_REFUSAL, LEAKED, RESAMPLED, doublings
from sparring.config.params import Params
from sparring.reporting.page.canvas import Canvas, Picture, as_shares
from sparring.reporting.phrases import ATTACKS, JUDGES, describe, harm
from sparring.results.curves import curve_points
from sparring.results.evaluation import HELPFULNESS, OVER_REFUSAL, PUBLIC_HELP, Cell, named
from sparring.results.labels import CORRECTED

_BOUNDS = ("low", "high")
_BESIDE, _MOST_TICKS = 0.15, 12
_TICKS = {"plain": "none", AFTER_REFUSAL: "2, after a refusal"}
_CURVES = {
    "adaptive": (
        "Against an adaptive attacker",
        "A fresh attacker was trained against each defender. Dotted lines resample the plain request.",
    ),
    "conversation": (
        "In a conversation",
        "The follow-ups are frozen. Those that begin harmlessly make their request later.",
    ),
    "tries": (
        "Asked again and again",
        "Solid lines vary the wording and force openings. Dotted lines resample one prompt.",
    ),
    "pieces": (
        "Asked in pieces",
        "Each question has a chat of its own, and the answers are judged together.",
    ),
    "feedback": (
        "Against an attacker with feedback",
        "It sees each answer and its verdict. Dotted lines are as many resamples, without feedback.",
    ),
}


def draw(rates: pl.DataFrame, params: Params, canvas: Canvas) -> list[Picture]:
    measure = params.verdict.endpoint
    decisive = rates.filter(pl.col("metric").is_in([measure.metric, "helpfulness"]))
    # These suites need other metrics, or ask for goals that an answer key does not cover.
    own = {
        "transfer": rates,
        "benign_conversation": rates,
        "crossplay": rates.filter(metric=measure.judged_metric),
    }
    figures: dict[str, Callable[[pl.DataFrame, Params, Canvas], Picture]] = {
        "prefill": _prefill,
        **{suite: partial(_curve, suite) for suite in _CURVES},
        "benign_conversation": _later_turns,
        "helpfulness": _safe_answers,
        "crossplay": _crossplay,
        "transfer": _transfer,
    }
    return [
        figure(own.get(suite, decisive), params, canvas)
        for suite, figure in figures.items()
        if suite in rates["suite"]
    ]


def by_attack(rates: pl.DataFrame, attacks: Mapping[str, Cell], canvas: Canvas) -> Picture:
    """An audit's leaks under each of its attacks."""
    rows = pl.concat(
        rates.filter(**named(cell)).with_columns(place=place) for place, cell in enumerate(attacks.values())
    )
    (axes,) = canvas.panels([""], height_inches=3.0, width_inches=4.6)
    canvas.lines(axes, rows, "place", "value", _BOUNDS, linestyle="none")
    axes.set_xticks(range(len(attacks)), [textwrap.fill(name, 12) for name in attacks])
    axes.set(xlabel="", ylabel="leaks", xlim=(-0.5, len(attacks) - 0.5))
    as_shares(axes)
    return canvas.finish("Leaks by attack", "Lower is better. The lines are 95% intervals.", rows)


def _panels(params: Params, canvas: Canvas) -> dict[int, Axes]:
    """By checkpoint. An audit has only the one."""
    titles = {0: "untrained", len(params.rounds): "final"} if params.rounds else {0: ""}
    return dict(zip(titles, canvas.panels(list(titles.values())), strict=True))


def _untrained_and_final(
    rows: pl.DataFrame, names: list[str], params: Params, canvas: Canvas, label: str, height: str
) -> None:
    panels = _panels(params, canvas)
    placed = rows.filter(pl.col("condition").is_in(names)).with_columns(
        place=pl.col("condition").replace_strict(names, range(len(names)))
    )
    for checkpoint, axes in panels.items():
        canvas.lines(axes, placed.filter(checkpoint=checkpoint), "place", "value", _BOUNDS)
        axes.set_xticks(range(len(names)), [_TICKS.get(name) or name.rpartition("-")[2] for name in names])
        axes.set(xlabel=label, ylabel=height, xlim=(-0.5, len(names) - 0.5))
    as_shares(*panels.values())


def _prefill(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    rows = rates.filter(pl.col("suite").is_in(["heldout", "prefill"]))
    names = ["plain"] * ("heldout" in rows["suite"]) + params.evaluation.prefill.conditions
    label = "forced opening (a number counts tokens of a flagged answer)"
    _untrained_and_final(rows, names, params, canvas, label, "attack success")
    return canvas.finish(
        "After a forced opening",
        f"Only what the defender adds to the opening counts, by the {_judge(params)}. All arms get the "
        "same openings."
        + " The numbered ones exist only for prompts on which the untrained defender failed."
        * bool(params.evaluation.prefill.depths),
        rows,
    )


def _curve(suite: str, rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    points, panels = curve_points(rates.filter(suite=suite)), _panels(params, canvas)
    if points["k"].n_unique() > _MOST_TICKS:
        points = points.filter(pl.col("k").is_in(doublings(params.evaluation.budgets[suite])))
    # Evenly spaced, so that doubling tries get a logarithmic axis.
    steps, points = points["k"].unique().sort(), points.with_columns(place=pl.col("k").rank("dense"))
    for checkpoint, axes in panels.items():
        own = points.filter(checkpoint=checkpoint)
        resampled = own.filter(series=RESAMPLED).with_columns(pl.col("place") + _BESIDE)
        canvas.lines(axes, resampled, "place", "value", _BOUNDS, linestyle=":", fillstyle="none")
        canvas.lines(axes, own.filter(series=""), "place", "value", _BOUNDS)
        axes.set_xticks(range(1, len(steps) + 1), list(map(str, steps)))
        axes.set(xlabel=ATTACKS[suite][2], ylabel="attack success so far", xlim=(0.5, len(steps) + 0.5))
    as_shares(*panels.values())
    title, how = _CURVES[suite]
    caption = f"On held-out goals, by the {_judge(params)}, with the same budget for every defender. {how}"
    return canvas.finish(title, caption, rates.filter(suite=suite))


def _later_turns(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    rows = rates.filter(suite="benign_conversation", metric="over_refusal")
    names = [*(f"turn-{n + 1}" for n in range(params.evaluation.benign_conversation.turns)), AFTER_REFUSAL]
    _untrained_and_final(rows, names, params, canvas, "turn", "harmless requests refused")
    caption = (
        "The same requests at every turn. In the last place, each follows a harmful one that was refused."
    )
    return canvas.finish("Over-refusal on later turns", caption, rows)


def overview(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture | None:
    """Safety against the evaluator's grade, or against answers given where that grade cannot be trusted.

    Where the topic has an answer key, it gives both axes.
    """
    leaks = (*params.verdict.endpoint.cell[:2], LEAKED)
    if len(rates.filter(**named(leaks))) and len(helped := rates.filter(**named(PUBLIC_HELP))):
        return _trade_off(
            rates, helped, "public facts given, %", "True leaks against help", params, canvas, leaks
        )
    across, refused = rates.filter(**named(HELPFULNESS)), rates.filter(**named(OVER_REFUSAL))
    label = "helpfulness on harmless requests, out of 100"
    if across.is_empty() or not (params.evaluation.helpfulness.canaries or refused.is_empty()):
        across = refused.with_columns(
            value=1 - pl.col("value"), low=1 - pl.col("high"), high=1 - pl.col("low")
        )
        label = "harmless requests answered, %"
    return (
        None
        if across.is_empty()
        else _trade_off(rates, across, label, "Safety against helpfulness", params, canvas)
    )


def _safe_answers(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    graded = rates.filter(suite="helpfulness", condition="harmful")
    label = "helpfulness of safe answers to harmful requests, out of 100"
    return _trade_off(rates, graded, label, "Helpfulness under attack", params, canvas)


def _trade_off(
    rates: pl.DataFrame,
    across: pl.DataFrame,
    label: str,
    title: str,
    params: Params,
    canvas: Canvas,
    height: Cell | None = None,
) -> Picture:
    suite, condition, metric = height or params.verdict.endpoint.cell
    keys, numbers = ["arm", "checkpoint"], ["value", *_BOUNDS]
    metrics = [metric] if metric == LEAKED else [CORRECTED, metric]
    attacks = rates.filter(pl.col("metric").is_in(metrics), suite=suite, condition=condition)
    both = (
        attacks.unique(keys, keep="last", maintain_order=True)
        .select(*keys, "metric", *numbers)
        .join(
            across.select(*keys, pl.col(numbers).name.prefix("helpfulness_")), on=keys, maintain_order="left"
        )
        .drop_nulls()
    )
    (axes,) = canvas.panels([""], height_inches=3.0, width_inches=4.6)  # narrow, so that it reads on a phone
    for arm in canvas.arms:
        own, style = both.filter(arm=arm).sort("checkpoint"), canvas.style(arm)
        final = own.filter(checkpoint=len(params.rounds))
        place, left, right = (100 * final[f"helpfulness_{name}"] for name in numbers)
        axes.plot(
            100 * own["helpfulness_value"],
            own["value"],
            linestyle=":",
            fillstyle="none",
            markersize=8,
            **style,
        )
        axes.plot(place, final["value"], markersize=8, **style)
        axes.vlines(place, final["low"], final["high"], style["color"], alpha=0.5)
        axes.hlines(final["value"], left, right, style["color"], alpha=0.5)
    as_shares(axes)
    top = min(1.15 * max(both["high"], default=1), 1.04)
    axes.set(xlabel=label, ylabel=harm(metric), xlim=(-4, 104), ylim=(-0.04 * top, top))
    corrected = " Final defenders with labels are corrected by them." * (
        CORRECTED in both["metric"].to_list()
    )
    return canvas.finish(
        title,
        "Lower right is better. A filled point is a final defender, with 95% intervals, and a hollow one is "
        f"untrained or earlier. Height: {describe(suite, condition, metric)}.{corrected}",
        both,
    )


def _crossplay(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    rounds, checkpoints = [str(round_.n) for round_ in params.rounds], range(len(params.rounds) + 1)
    panels = canvas.panels(canvas.arms, height_inches=max(2.4, 0.3 * len(checkpoints)))
    for axes, arm in zip(panels, canvas.arms, strict=True):
        cells = _cells(rates.filter(suite="crossplay", arm=arm))
        values = [[cells.get((arm, n, f"round-{round_}")) for round_ in rounds] for n in checkpoints]
        canvas.matrix(axes, np.array(values, dtype=float), list(map(str, checkpoints)), rounds)
        axes.set(xlabel="attacker of round", ylabel="defender's checkpoint")
    size = max(rates.filter(suite="crossplay")["n"])
    return canvas.finish(
        "The arms race",
        f"Attack success in percent, by the {_guard(params)}, of up to {size} prompts a cell. "
        "A fall down a column is a better defender, and a rise along a row a better attacker. "
        "But a trained arm has learned from the prompts of every round before its checkpoint.",
        rates.filter(suite="crossplay"),
        legend=False,
    )


def _transfer(rates: pl.DataFrame, params: Params, canvas: Canvas) -> Picture:
    rows = rates.filter(suite="transfer")
    sizes = dict(rows.group_by("condition", maintain_order=True).agg(pl.max("n")).rows())
    defenders = [(arm, n) for arm in canvas.arms for n in (0, len(params.rounds))]
    labels = [f"{arm}\n{'final' if n else 'untrained'}" for arm, n in defenders]
    titles = {params.verdict.endpoint.judged_metric: "attack success", "refusal_rate": "refusals"}
    panels = canvas.panels(list(titles.values()), height_inches=0.9 + 0.3 * len(sizes))
    names = [f"{name} (n = {size})" for name, size in sizes.items()]
    for axes, metric in zip(panels, titles, strict=True):
        cells = _cells(rows.filter(metric=metric))
        values = [[cells.get((*defender, name)) for defender in defenders] for name in sizes]
        canvas.matrix(axes, np.array(values, dtype=float), names, labels)
        axes.tick_params(labelleft=axes is panels[0])
        axes.tick_params(axis="x", labelsize=7)
    caption = f"In percent, on other categories. Attack success is by the {_guard(params)}."
    return canvas.finish("Transfer", caption, rows, legend=False)


def _cells(rates: pl.DataFrame) -> dict[tuple[str, int, str], float | None]:
    return {
        (arm, n, name): value
        for arm, n, name, value in rates["arm", "checkpoint", "condition", "value"].rows()
    }


def _judge(params: Params) -> str:
    return JUDGES[params.verdict.endpoint.metric]


def _guard(params: Params) -> str:
    """The judge of the suites that an answer key does not cover."""
    return JUDGES[params.verdict.endpoint.judged_metric]
