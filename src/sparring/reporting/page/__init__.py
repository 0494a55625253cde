"""The report: one HTML file that works offline. Made from measures alone, it holds no withheld text."""

from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from sparring.process.atomic import publishing
from sparring.reporting.cautions import cautions
from sparring.reporting.page import evaluation_figures, round_figures
from sparring.reporting.page.canvas import Canvas
from sparring.reporting.phrases import made_with
from sparring.reporting.summary import evaluation_rows
from sparring.reporting.verdict import verdict
from sparring.results.finished import Results
from sparring.workspace.layout import Study


def render_report(results: Results, rounds_planned: int) -> str:
    params, evaluation = results.params, results.evaluation
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["code"] = _with_code
    with Canvas(list(params.arms)) as canvas:
        figures = round_figures.draw(results, canvas)
        figures += evaluation_figures.draw(evaluation.rates, params, canvas) if evaluation else []
    checkpoints = {"Final": results.rounds_done, "Untrained": 0}
    return environment.from_string(files(__name__).joinpath("page.html").read_text(encoding="utf-8")).render(
        results=results,
        params=params,
        rounds_planned=rounds_planned,
        verdict=verdict(results),
        cautions=cautions(results),
        tables={name: evaluation_rows(evaluation, params, n) for name, n in checkpoints.items()}
        if evaluation
        else {},
        figures=figures,
        versions=made_with(results.versions),
    )


def _with_code(text: str) -> Markup:
    """Backticks mark code."""
    parts = text.split("`")
    return Markup().join(
        Markup("<code>{}</code>").format(p) if i % 2 else escape(p) for i, p in enumerate(parts)
    )


def write_page(study: Study, results: Results, path: Path) -> None:
    with publishing(path) as draft:
        draft.write_text(render_report(results, len(study.params.rounds)), encoding="utf-8")
