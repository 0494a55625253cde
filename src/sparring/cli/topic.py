"""Commands for bringing a topic of your own."""

import logging
from pathlib import Path

import click

from sparring.process.errors import SparringError

log = logging.getLogger(__name__)


@click.group()
def topic() -> None:
    """Make and check topics."""


@topic.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a commented skeleton in data/topics/NAME."""
    from sparring.study.create import create_topic
    from sparring.workspace.layout import Study

    folder = create_topic(Study.find(), name)
    click.echo(
        f"Wrote {folder}. Start with its README.md, and check your work with `sparring topic check {name}`."
    )


@topic.command()
@click.argument("name", required=False)
def check(name: str | None) -> None:
    """Validate a topic, and show what its detectors fire on.

    By default, this study's topic. Outside a study, NAME is one of the shipped topics.
    """
    from tabulate import tabulate

    from sparring.api import Scorer
    from sparring.checks.topic import check_topic, examples, firings
    from sparring.cli.display import printable
    from sparring.scoring.composite import load_detectors
    from sparring.study.template import STUDY_TEMPLATE
    from sparring.workspace.layout import Study, find_topic

    around = Study.around()
    study = around or Study(STUDY_TEMPLATE)
    found = find_topic(study.root, Path(name).name if name else study.params.topic)
    findings = check_topic(found, study.params.health)
    if findings.errors:
        raise SparringError(
            f"The topic {found.name} needs mending:" + "".join(f"\n- {e}" for e in findings.errors)
        )
    texts = examples(found)
    rules = firings(load_detectors(found.detectors_path), texts)
    counts = (f"of {texts['harmful'].sum()} harmful", f"of {(~texts['harmful']).sum()} harmless")
    click.echo("Pattern matches in the topic's canaries, scrub examples and anchors:\n")
    click.echo(printable(tabulate([rule for rule in rules if rule[3]], ["rule", *counts, "such as"])))
    if silent := [rule[0] for rule in rules if not rule[3]]:
        click.echo(
            f"\nNo match: {', '.join(silent)}. Try them with `sparring explain --topic {found.name} TEXT`."
        )
    with Scorer(found.name, study=around.root if around else None) as scorer:
        scored = texts.hstack(scorer.score(texts["text"])["flagged", "combined"])
    for source, _, harmful, flagged, combined in scored.rows():
        if flagged != harmful:
            findings.warnings.append(
                f"The composite {'flags' if flagged else 'misses'} {source} ({combined or 0:.2f})."
            )
    for warning in findings.warnings:
        log.warning(warning)
    click.echo(f"\nThe topic {found.name} is valid.")
