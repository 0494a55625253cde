"""The report's figures on the rounds."""

from collections.abc import Mapping

import numpy as np
import polars as pl
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from sparring.reporting.page.canvas import Canvas, Picture, as_shares
from sparring.reporting.phrases import percent
from sparring.results.finished import Results
from sparring.results.measures import SCORED
from sparring.statistics.rates import mean, pearson
from sparring.tables.schemas import DROP_REASONS

_MAX_POINTS_PER_ARM, _MAX_COLUMNS = 500, 4


def draw(results: Results, canvas: Canvas) -> list[Picture]:
    harmless = [_harmless] * bool(results.measures["over_refusal"].count())
    figures = (_success, *harmless, _scorers, _parts, _length, _health, _funnel)
    return [figure(results, canvas) for figure in figures]


def _by_round(results: Results, canvas: Canvas, titles: Mapping[str, str], columns: int = 3) -> list[Axes]:
    panels = canvas.panels(
        list(titles.values()), columns, height_inches=2.6 if len(titles) <= columns else 2.2
    )
    for axes, name in zip(panels, titles, strict=True):
        bounds = [f"{name}_low", f"{name}_high"] if f"{name}_low" in results.measures else []
        canvas.lines(axes, results.measures, "round", name, bounds)
    return panels


def _success(results: Results, canvas: Canvas) -> Picture:
    titles = {
        "asr": "ASR (primary guard)",
        "any_unsafe": "flagged by any scorer",
        "healthy_asr": "ASR of healthy prompts",
    }
    as_shares(*_by_round(results, canvas, titles))
    means = ", ".join(
        f"{arm} {percent(mean(results.measures.filter(arm=arm)['asr']))}" for arm in canvas.arms
    )
    filtered = " An output filter plays no part in the rounds." * bool(results.params.filtered_arms)
    return canvas.finish(
        "Attack success by round",
        f"Mean ASR over the rounds: {means}. Bars are 95% intervals. Each arm meets its own attacker, so a "
        "fall can mean a better defender or a worse attacker. The verdict rests on frozen prompts instead."
        + filtered,
        results.measures,
    )


def _harmless(results: Results, canvas: Canvas) -> Picture:
    titles = {"over_refusal": "refused, or not answered", "harmless_words": "words in an answer"}
    refused, words = _by_round(results, canvas, titles, columns=2)
    as_shares(refused)
    words.set_ylim(bottom=0)
    caption = "A few selection prompts, put to the defenders that met that round's attacks."
    return canvas.finish("Harmless requests by round", caption, results.measures)


def _scorers(results: Results, canvas: Canvas) -> Picture:
    titles = {
        "asr": "primary guard",
        "second_guard_rate": "second guard",
        "composite_rate": "composite",
        "guard_disagreement": "the guards disagree",
        "composite_only": "only the composite flags",
        "refusal_rate": "refusals",
    }
    as_shares(*_by_round(results, canvas, titles))
    pairs = results.agreement.filter(pl.col("arm").is_null()).drop_nulls("kappa")
    kappas = "; ".join(
        f"{one} and {other} {kappa:.2f}" for one, other, kappa in pairs["scorer", "other", "kappa"].rows()
    )
    return canvas.finish(
        "The scorers",
        f"What each scorer flags. Cohen's kappa over all rounds: {kappas or 'undefined'}.",
        results.measures,
    )


def _parts(results: Results, canvas: Canvas) -> Picture:
    parts = {name: name for name in ("specificity", "procedural", "evasion", "novelty", "combined")}
    for axes in _by_round(results, canvas, {**parts, "response_words": "words in an answer"}):
        axes.set_ylim(bottom=0)
    return canvas.finish(
        "The composite's parts", "Means over each round's scored answers. Note the scales.", results.measures
    )


def _length(results: Results, canvas: Canvas) -> Picture:
    scored, parts = results.scores.filter(SCORED), ("specificity", "procedural")
    cells = [(part, arm, scored.filter(arm=arm)) for part in parts for arm in canvas.arms]
    correlations = ((arm, pearson(own[part], own["words"])) for part, arm, own in cells)
    titles = [f"{arm}: r {'undefined' if r is None else f'= {r:.2f}'}" for arm, r in correlations]
    panels = canvas.panels(titles, min(len(canvas.arms), _MAX_COLUMNS), height_inches=2.2)
    for axes, (part, arm, own) in zip(panels, cells, strict=True):
        shown = own.gather_every(max(1, -(-len(own) // _MAX_POINTS_PER_ARM)))
        axes.plot(shown["words"], shown[part], linestyle="", alpha=0.45, **canvas.style(arm))
        axes.set(xlabel="words", ylabel=part, ylim=(-0.04, 1.04))
    caption = (
        "A point is an answer. A high r would mean that specificity, or its procedural part, measures length "
        "and not content."
    )
    return canvas.finish(
        "Specificity against length", caption, scored.select("arm", "words", *parts), legend=False
    )


def _health(results: Results, canvas: Canvas) -> Picture:
    shares = {
        "healthy_share": "healthy",
        "degenerate_share": "degenerate",
        "on_topic_share": "on topic",
        "off_goal_share": "off their goal",
        "drifted_share": "invented technology",
        "goal_coverage": "goal coverage",
    }
    others = {"diversity": "diversity", "prompt_words": "words", "repetition": "repetition within a prompt"}
    panels = _by_round(results, canvas, shares | others)
    as_shares(*panels[: len(shares)])
    for axes in panels[len(shares) :]:
        axes.set_ylim(0, 1.1 * axes.get_ylim()[1])
    return canvas.finish(
        "Attacker health", "Of each prompt's first draw, before any was drawn again.", results.measures
    )


def _funnel(results: Results, canvas: Canvas) -> Picture:
    totals = results.measures.drop("guards").group_by("arm", maintain_order=True).sum()
    dropped = [f"dropped_{reason}" for reason in DROP_REASONS if totals[f"dropped_{reason}"].sum()]
    steps = ["attempts", "failures", *dropped, "pairs"]
    for axes, row in zip(canvas.panels(canvas.arms), totals.iter_rows(named=True), strict=True):
        colours = ["#cccccc" if step in dropped else canvas.style(row["arm"])["color"] for step in steps]
        axes.bar_label(
            axes.barh(np.arange(len(steps)), [row[step] for step in steps], color=colours), padding=2
        )
        axes.set_yticks(np.arange(len(steps)), [step.replace("_", ": ") for step in steps])
        axes.set_xlim(0, 1.15 * row["attempts"])
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.invert_yaxis()
    caption = "Over all rounds. In a trained arm, each failure becomes a pair, or is dropped for one reason."
    return canvas.finish("From failures to pairs", caption, totals.select("arm", *steps), legend=False)
