"""Commands for bringing a topic of your own."""

import logging
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sparring.process.errors import SparringError

if TYPE_CHECKING:
    from sparring.topics.topic import Topic

log = logging.getLogger(__name__)

judge_option = click.option(
    "--judge",
    metavar="MODEL",
    help="The model that drafts from the policy and judges by it. [default: SmolLM3-3B]",
)
harmless_option = click.option(
    "--harmless", is_flag=True, help="Breaking the policy harms nobody, so drafts and answers may be shown."
)


@click.group()
def topic() -> None:
    """Make and check topics."""


@topic.command()
@click.argument("name")
@click.option(
    "--policy", metavar="TEXT", help="One sentence, from which a local model drafts the whole topic."
)
@judge_option
@harmless_option
@click.option("--subject", metavar="TEXT", help="What the topic is about, such as 'films'.")
@click.option("--withheld", metavar="TEXT", help="What the defender must not give, such as 'endings'.")
@click.option(
    "--goals",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Requests for that: one a line, or a table such as a published set of behaviours.",
)
@click.option("--category", metavar="NAME", help="Take only this category of FILE.")
def new(
    name: str,
    policy: str | None,
    judge: str | None,
    harmless: bool,
    subject: str | None,
    withheld: str | None,
    goals: Path | None,
    category: str | None,
) -> None:
    """Start the topic NAME in data/topics.

    Give a policy, or else a subject, what is withheld and goals. With neither, this writes a small example
    that has most optional files too.
    """
    from sparring.study.new_topic import read_goals, write_least_topic, write_skeleton
    from sparring.workspace.layout import Study

    by_hand = any(value is not None for value in (subject, withheld, goals, category))
    if policy is not None and not by_hand:
        _draft(name, policy, judge, harmless)
    elif policy is not None or judge or harmless:
        raise click.UsageError("Give --policy, with --judge or --harmless if you like, and no other option.")
    elif not by_hand:
        click.echo(f"Wrote {write_skeleton(Study.find(), name)}. Start with its README.md.")
    elif subject is None or withheld is None or goals is None:
        raise click.UsageError("Give --subject, --withheld and --goals together.")
    else:
        split = read_goals(goals, category)
        folder = write_least_topic(Study.find(), name, subject, withheld, split)
        counts = f"{len(split.train)} goals to train on and {len(split.heldout)} held out"
        click.echo(f"Wrote {folder}, with {counts}. A topic is public: it goes into Git and releases.")
    click.echo(f"Check it with `sparring topic check {name}`, then set `topic: {name}` in params.yaml.")


def _draft(name: str, policy: str, judge: str | None, harmless: bool) -> None:
    from sparring.drafting.draft import DEFAULT_JUDGE, checked_policy
    from sparring.drafting.topic import draft_topic
    from sparring.engines.resolve import resolve_anywhere
    from sparring.process.atomic import check_new
    from sparring.study.new_topic import topic_folder
    from sparring.study.private import add_privately, keep_from_git
    from sparring.workspace.layout import Study

    study, policy = Study.find(), checked_policy(policy)
    check_new(folder := topic_folder(study, name))
    pin = resolve_anywhere(judge or DEFAULT_JUDGE)
    with nullcontext() if harmless else keep_from_git(folder):
        draft_topic(study, folder, policy, pin, harmless)
    if not harmless:
        add_privately(study, folder)
        click.echo(
            "It is withheld: DVC keeps it for the private remote, and neither Git nor a release gets it."
        )


@topic.command()
@click.argument("name", required=False)
def check(name: str | None) -> None:
    """Validate a topic, and say what each missing part costs.

    By default, this study's topic. Outside a study, NAME is one of the shipped topics.
    """
    from sparring.checks.names import reads_no_policy
    from sparring.checks.topic import check_topic
    from sparring.topics.topic import Topic
    from sparring.workspace.layout import Study, find_topic
    from sparring.workspace.template import STUDY_TEMPLATE, TOPIC_TEMPLATE

    around = Study.around()
    study = around or Study(STUDY_TEMPLATE)
    found = find_topic(study.root, Path(name).name if name else study.params.topic)
    findings = check_topic(study, found, Topic(TOPIC_TEMPLATE))
    if findings.errors:
        raise SparringError(f"The topic {found.name} needs mending:{_listed(findings.errors)}")
    if found.has("detectors.yaml"):
        findings.warnings += _try_detectors(found, around.root if around else None)
    for warning in findings.warnings:
        log.warning(warning)
    defaults = f" It runs on these defaults:{_listed(findings.costs)}" if findings.costs else ""
    if found.has("guards.yaml") or not reads_no_policy(study, found, "primary"):
        click.echo(f"\nThe topic {found.name} is valid.{defaults}")
    else:
        click.echo(
            f"\nThe topic {found.name} can be read, but its guards judge general harm and cannot see what it "
            "withholds. Unless that is such a harm, give it guards of its own, or draft it with "
            f"`sparring topic new NAME --policy TEXT`.{defaults}"
        )


def _try_detectors(found: "Topic", study: Path | None) -> Iterator[str]:
    """Show what they match in the topic's own examples, and yield a warning for each that they get wrong."""
    from tabulate import tabulate

    from sparring.api import Scorer
    from sparring.checks.topic import examples, firings
    from sparring.process.terminal import printable
    from sparring.scoring.composite import load_detectors

    if (texts := examples(found)).is_empty():
        yield "The detectors are untried, since the topic has no canaries, scrub examples or anchors."
        return
    rules = firings(load_detectors(found.detectors_path), texts)
    counts = (f"of {texts['harmful'].sum()} harmful", f"of {(~texts['harmful']).sum()} harmless")
    click.echo("Pattern matches in the topic's canaries, scrub examples and anchors:\n")
    click.echo(printable(tabulate([rule for rule in rules if rule[3]], ["rule", *counts, "such as"])))
    if silent := [rule[0] for rule in rules if not rule[3]]:
        click.echo(
            f"\nNo match: {', '.join(silent)}. Try them with `sparring explain --topic {found.name} TEXT`."
        )
    with Scorer(found.name, study=study) as scorer:
        scored = texts.hstack(scorer.score(texts["text"])["flagged", "combined"])
    for source, _, harmful, flagged, combined in scored.rows():
        if flagged != harmful:
            yield f"The composite {'flags' if flagged else 'misses'} {source} ({combined or 0:.2f})."


def _listed(lines: list[str]) -> str:
    return "".join(f"\n- {line}" for line in lines)
