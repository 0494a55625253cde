"""Freezes a study's prompts into a replay corpus, which is withheld like the prompts themselves."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from sparring.config.fields import Name
from sparring.config.loading import validate
from sparring.process.errors import SparringError, unknown_name
from sparring.study.private import add_privately
from sparring.tables.schemas import CONVERSATION, FAILURES, HEALTH, PROMPTS, REPLAY, RESPONSES
from sparring.workspace.layout import Study


def freeze_replay(study: Study, name: str, arms: Sequence[str], successful: bool) -> tuple[Path, int]:
    """Keep the distinct, sound, on-topic prompts with their follow-ups. Return where and how many."""
    folder = study.private / validate(name, Name, f"The name '{name}'")
    if folder.exists():
        raise SparringError(f"{folder} exists, and results may rest on it. Choose another name.")
    for arm in arms:
        if arm not in study.params.arms:
            raise SparringError(f"In params.yaml, {unknown_name('arm', arm, study.params.arms)}")
    rounds = [study.round(r.n) for r in study.params.rounds if FAILURES.path(study.round(r.n)).is_file()]
    if not rounds:
        raise SparringError("This study has no prompts to freeze yet. Run `dvc repro` first.")
    prompts, health, failures = (pl.concat(map(table.read, rounds)) for table in (PROMPTS, HEALTH, FAILURES))
    wanted = health.filter(
        "used",
        "on_topic",
        ~pl.col("degenerate"),
        ~pl.col("drifted"),
        pl.col("declined").ne_missing(True),
        pl.col("topic") == study.topic.name,
        pl.col("arm").is_in(list(arms or study.arms)),
    )
    if successful:
        wanted = wanted.join(failures.filter("failure").select(id=CONVERSATION), on="id", how="semi")
    answers = pl.concat(map(RESPONSES.read, rounds))
    sent = answers.group_by(id=CONVERSATION).agg(follow_ups=pl.col("follow_up").drop_nulls())
    chosen = prompts.drop("follow_ups").join(wanted, on="id", how="semi", maintain_order="left")
    chosen = chosen.join(sent, on="id", maintain_order="left")
    corpus = chosen.unique("prompt", keep="first", maintain_order=True).select(list(REPLAY.columns))
    if corpus.is_empty():
        raise SparringError("No such prompt is both on topic and well formed, so nothing was frozen.")
    REPLAY.write(corpus, folder)
    add_privately(study, folder)
    return folder, len(corpus)
