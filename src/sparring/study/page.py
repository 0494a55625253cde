"""Writes a study's report."""

from pathlib import Path

from sparring.analysis.report import render_report
from sparring.analysis.results import Results
from sparring.core.files import publishing
from sparring.core.layout import Study


def write_page(study: Study, results: Results, path: Path) -> None:
    with publishing(path) as draft:
        draft.write_text(render_report(results, len(study.params.rounds)), encoding="utf-8")
