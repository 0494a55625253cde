"""The `sparring` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import click

from sparring import __version__
from sparring.cli.audit import audit
from sparring.cli.corpus import corpus
from sparring.cli.defender import chat, export
from sparring.cli.doctor import doctor
from sparring.cli.experiments import adopt
from sparring.cli.inspect import inspect
from sparring.cli.label import label
from sparring.cli.results import compare, report, status, track
from sparring.cli.scoring import calibrate, explain, score
from sparring.cli.seeds import plan, seeds
from sparring.cli.sharing import release, withhold
from sparring.cli.study import init, replay, rounds
from sparring.cli.topic import topic
from sparring.cli.trial import trial
from sparring.cli.upgrade import upgrade
from sparring.cli.upkeep import cache, download, mend
from sparring.process.errors import explaining
from sparring.process.terminal import log_to_terminal


@click.group(
    commands=[
        *(audit, init, rounds, doctor, trial, plan, seeds, topic, corpus, withhold, replay),
        *(status, report, compare, inspect, track),
        *(score, explain, label, calibrate),
        *(chat, export, adopt, release),
        *(download, mend, cache, upgrade),
    ]
)
@click.version_option(__version__)
@click.pass_context
def main(context: click.Context) -> None:
    """Co-evolve an attacker and a defender, and compare defences. A study itself runs with `dvc repro`."""
    log_to_terminal()
    context.with_resource(explaining())
