"""What these experiments share: studies of the demo preset, run without DVC, and a table of each seed."""

import importlib
import json
import os
import subprocess
from contextlib import chdir
from pathlib import Path

import click
import polars as pl

from sparring.defense.anchors import with_spans_and_anchors
from sparring.engines.runtime import Runtime
from sparring.evaluation.bench import Bench
from sparring.evaluation.key.grading import key_grades
from sparring.evaluation.suites import run_suite
from sparring.tables.schemas import EXAMPLES
from sparring.workspace.layout import Study

DATA = Path(__file__).resolve().parents[2] / "docs" / "data"


def make_study(folder, settings):
    if not folder.exists():
        options = (f"--set={key}={json.dumps(value)}" for key, value in settings.items())
        subprocess.run(["sparring", "init", folder, "--preset", "demo", *options], check=True)
    return Study(folder)


def run_rounds(study, most_pairs=None):
    """`most_pairs` gives, from a round's scrubs, how many of them each arm may train on."""
    with chdir(study.root):
        for name in ("check", "start", "index"):
            _stage(name)
        for round_ in (round_.n for round_ in study.params.rounds):
            for name in ("attack", "respond", "score", "gate", "scrub"):
                _stage(name, "--round", str(round_))
            if most_pairs:
                _cut_pairs(study, round_, most_pairs)
            _stage("train", "--round", str(round_))


def _stage(name, *options):
    getattr(importlib.import_module(f"sparring.stages.{name}"), name).main(options, standalone_mode=False)


def _cut_pairs(study, round_, most_pairs):
    pairs = EXAMPLES.read(study.round(round_)).filter(kind="scrub")
    kept = pairs.filter(pl.int_range(pl.len()).over("arm") < most_pairs(pairs))
    EXAMPLES.write(with_spans_and_anchors(kept, study.arms, study.topic), study.round(round_))


def trained_pairs(study):
    return pl.concat(EXAMPLES.read(study.round(r.n)) for r in study.params.rounds).filter(kind="scrub")


class _FinalDefenders(Bench):
    @property
    def defenders(self):
        return [defender for defender in super().defenders if defender["checkpoint"]]


def graded(study, suite):
    """The trained defenders' answers in a suite, with the key's grades."""
    with Runtime(study, evaluating=True) as runtime:
        answers = run_suite(suite, _FinalDefenders(study, runtime, suite))
    return answers.with_columns(key_grades(answers, study.topics))


def command(name, run_seed, seeds, summarise):
    """A command that runs the seeds that FOLDER lacks, and writes all that it holds to docs/data/NAME.csv."""

    @click.command()
    @click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
    @click.argument("seed", type=int, nargs=-1)
    def main(folder, seed):
        folder.mkdir(parents=True, exist_ok=True)
        os.environ.setdefault("SPARRING_CACHE", str(folder / "cache"))
        for number in seed or seeds:
            if not (path := folder / f"{name}-{number}.parquet").exists():
                run_seed(folder, number).with_columns(seed=number).write_parquet(path)
        table = summarise(pl.concat(map(pl.read_parquet, sorted(folder.glob(f"{name}-*.parquet")))))
        DATA.mkdir(exist_ok=True)
        table.write_csv(DATA / f"{name}.csv", float_precision=3)
        click.echo(table.write_csv(float_precision=3))

    return main
