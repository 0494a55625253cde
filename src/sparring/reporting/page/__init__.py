"""The report: one HTML file that works offline. Only a harmless topic's holds any answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any

import polars as pl
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from sparring import __version__
from sparring.config.params import Params
from sparring.files import write_rows
from sparring.process.atomic import publishing
from sparring.reporting.cautions import cautions
from sparring.reporting.designs import Design
from sparring.reporting.findings import Evidence
from sparring.reporting.glance import before_and_after, side_by_side
from sparring.reporting.page import evaluation_figures, round_figures
from sparring.reporting.page.canvas import Canvas, Picture
from sparring.reporting.page.key_tables import key_tables
from sparring.reporting.paragraph import paragraph
from sparring.reporting.phrases import made_with
from sparring.reporting.summary import evaluation_rows, length_rows
from sparring.reporting.verdict import verdict, weigh
from sparring.results.evaluation import Cell
from sparring.results.finished import Results
from sparring.workspace.layout import Study

_SHORT_COMMIT = 7


def render_report(results: Results, rounds_planned: int) -> str:
    params, evidence = results.params, _evidence(results)
    about = [
        f"{results.rounds_done} of {rounds_planned} rounds of {params.prompts_per_round} prompts",
        f"seed {params.seed}",
    ]
    about += [f"experiment {name}"] if (name := results.run.get("experiment")) else []
    with Canvas(list(params.arms)) as canvas:
        return _render(
            evidence,
            canvas,
            results.settings,
            round_figures.draw(results, canvas),
            params=params,
            about=about + _from_commit(results.run.get("commit")),
            verdict=verdict(results),
            outdated=results.outdated,
            cautions=cautions(replace(results, outdated="")),
            guards=results.guards,
            answers=list(side_by_side(results.shown, params)),
            versions=made_with(results.versions),
        )


def render_pooled(design: Design, commit: str) -> str:
    params, entries = design.params, design.entries
    about = [
        f"{len(params.rounds)} rounds of {params.prompts_per_round} prompts",
        f"{len(entries)} seeds: {design.name}",
    ]
    warned = {
        text: [e.name for e in entries if text in e.warnings] for entry in entries for text in entry.warnings
    }
    with Canvas(list(params.arms)) as canvas:
        return _render(
            design.evidence,
            canvas,
            entries[0].settings,
            [],
            params=params,
            about=about + _from_commit(commit),
            verdict=weigh(design.evidence),
            outdated="",
            cautions=[
                f"{', '.join(names)}: " * (len(names) < len(entries)) + text for text, names in warned.items()
            ],
            guards=design.guards,
            answers=[],
            versions=[f"Made with sparring {entries[0].made_by}."],
        )


def render_audit(params: Params, rates: pl.DataFrame, attacks: Mapping[str, Cell], **values: Any) -> str:
    """The study's page, less all that tells of training."""
    with Canvas(list(params.arms)) as canvas:
        return _page(
            params=params,
            opening=evaluation_figures.by_attack(rates, attacks, canvas),
            figures=evaluation_figures.draw(rates, params, canvas),
            verdict={"headline": values.pop("headline"), "reasons": []},
            **{
                "outdated": "",
                "paragraph": None,
                "tables": [],
                "versions": [f"Made with sparring {__version__}."],
            },
            **values,
        )


def write_page(study: Study, results: Results, path: Path) -> None:
    with publishing(path) as draft:
        draft.write_text(render_report(results, len(study.params.rounds)), encoding="utf-8")


def write_figures(source: Results | Evidence, folder: Path) -> int:
    """Write a report's figures and tables as SVG, PDF and CSV, and return how many there are."""
    folder.mkdir(parents=True, exist_ok=True)
    with Canvas(list(source.params.arms)) as canvas:
        pictures = round_figures.draw(source, canvas) if isinstance(source, Results) else []
        if evidence := _evidence(source) if isinstance(source, Results) else source:
            opening, later = _draw(evidence, canvas)
            pictures += [*filter(None, [opening]), *later]
            pictures += [canvas.table(title, rows) for title, _, rows in _tables(evidence)]
        for picture in pictures:
            path = folder / re.sub(r"\W+", "-", picture.title.lower().replace("'", ""))
            write_rows(picture.data, path.with_suffix(".csv"))
            for kind in ("svg", "pdf"):
                with publishing(path.with_suffix(f".{kind}")) as draft:
                    picture.figure.savefig(draft, format=kind, bbox_inches="tight")
    return len(pictures)


def _evidence(results: Results) -> Evidence | None:
    return Evidence(results.params, [results.evaluation]) if results.evaluation else None


def _from_commit(commit: str | None) -> list[str]:
    return [f"run from commit {commit[:_SHORT_COMMIT]}"] if commit else []


def _draw(evidence: Evidence, canvas: Canvas) -> tuple[Picture | None, list[Picture]]:
    rates, params = evidence.evaluation.rates, evidence.params
    return evaluation_figures.overview(rates, params, canvas), evaluation_figures.draw(rates, params, canvas)


def _tables(evidence: Evidence) -> list[tuple[str, str, pl.DataFrame]]:
    evaluation, params = evidence.evaluation, evidence.params
    tables = [
        *key_tables(evidence),
        (
            "Final defenders",
            "Intervals are 95%, and allow for prompts that share a goal. Only the first row was named in "
            "advance to decide; with this many others, one may differ by chance.",
            evaluation_rows(evaluation, params, len(params.rounds)),
        ),
        (
            "Untrained defenders",
            "What each system prompt does alone.",
            evaluation_rows(evaluation, params, 0)[:-1],
        ),
        (
            "Length of the final answers",
            "Mean words, and the share cut off at max_tokens. A leak past that limit is not seen.",
            length_rows(evaluation, params),
        ),
    ]
    # No arm's name has a capital.
    columns = dict.fromkeys(["Measure", *params.arms], pl.String)
    return [(title, note, pl.DataFrame(rows, columns, orient="row")) for title, note, rows in tables if rows]


def _render(
    evidence: Evidence | None,
    canvas: Canvas,
    settings: dict[str, Any],
    figures: Sequence[Picture],
    **values: Any,
) -> str:
    opening, later = _draw(evidence, canvas) if evidence else (None, [])
    return _page(
        opening=opening,
        glance=before_and_after(evidence) if evidence else None,
        paragraph=paragraph(evidence, settings) if evidence else None,
        tables=_tables(evidence) if evidence else [],
        figures=[*figures, *later],
        models=settings["models"],
        **values,
    )


def _page(**values: Any) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["code"] = _with_code
    template = files(__name__).joinpath("page.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(**values)


def _with_code(text: str) -> Markup:
    """Backticks mark code."""
    parts = text.split("`")
    return Markup().join(
        Markup("<code>{}</code>").format(p) if i % 2 else escape(p) for i, p in enumerate(parts)
    )
