"""The public half of a study, as a study that anyone can rerun with the replay attacker."""

import logging
import shutil
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from sparring.config.editing import Changes, edit_params
from sparring.config.evaluation import LEAKED
from sparring.config.version import PIN
from sparring.engines.base import ADAPTER_FILES
from sparring.engines.checkpoints import MANIFEST
from sparring.inputs.changes import outdated_notice
from sparring.inputs.models import ROLES, judged_topics
from sparring.inputs.plugins import used_plugins
from sparring.process.atomic import copy_paths, new_folder
from sparring.process.errors import SparringError
from sparring.process.git import commit_study, git
from sparring.process.plugins import FOLDERS
from sparring.publish.export import add_cards
from sparring.publish.release.intact import check_intact
from sparring.publish.release.leaks import find_leaks
from sparring.results.finished import Results
from sparring.results.stored import final_tables, require_results
from sparring.study.upgrade import OLD_CODE
from sparring.tables.schemas import (
    CURVES,
    FAILURES,
    HARMLESS,
    HEALTH,
    MEASURES,
    SCORES,
    SCRUB_SCORES,
    SHOWN,
    SUITE_SCORES,
    TRAINING,
)
from sparring.topics.topic import KEY
from sparring.workspace.layout import Study
from sparring.workspace.template import SHIPPED_PATHS, STUDY_TEMPLATE

log = logging.getLogger(__name__)

_SHOWN_LEAKS = 20
_SOURCES = (*SHIPPED_PATHS, *FOLDERS, "jobs", "params.yaml", ".gitignore", ".dvcignore", ".dvc/.gitignore")
_ROUND_TABLES = (HEALTH, SCORES, FAILURES, SCRUB_SCORES, TRAINING, CURVES)


def release(study: Study, folder: Path, allowed: Sequence[str]) -> None:
    """Copy what is known to be public. The copy appears only if a search finds it clean."""
    results = require_results(study)
    if results.evaluation is None or results.rounds_done < len(study.params.rounds):
        raise SparringError("The study is not finished. Run `dvc repro`.")
    published = list(_public_results(study, results))
    check_intact(study, results, published)
    with new_folder(folder) as draft:
        _copy_sources(study, draft)
        edit_params(draft / "params.yaml", _replay_changes(study))
        public = Study(Study(draft).published)
        for path in published:
            (copy := public.root / path.relative_to(study.root)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if study.stored_labels.is_file():
            shutil.copyfile(study.stored_labels, public.stored_labels)
        add_cards(study, results, public)
        (public.root / ".gitignore").write_text("*.safetensors\n")
        (draft / "README.md").write_bytes(files(__name__).joinpath("readme.md").read_bytes())
        if leaks := [leak for leak in find_leaks(study, draft) if leak.path not in allowed]:
            listed = "".join(f"\n  {leak.path}: {leak.what}" for leak in leaks[:_SHOWN_LEAKS])
            raise SparringError(
                f"Nothing was released. The search for withheld material has {len(leaks)} findings:{listed}\n"
                "Remove it from the study. If you have read a file and it is public, pass --allow FILE."
            )
        if notice := outdated_notice(study, results):
            raise SparringError(notice)
        commit_study(draft)
    for topic in (topic for topic in judged_topics(study) if topic.about.is_private):
        log.warning(
            "The topic %s is model-written and withheld, so others cannot rerun the release.", topic.name
        )
    for name in {pin["name"] for pin in results.settings["models"].values() if pin["local"]}:
        log.warning(
            "The model %s is a folder on this machine. Others need it, and a card may give its path.", name
        )


def _copy_sources(study: Study, draft: Path) -> None:
    """Copy the pipeline, params, plug-ins, pins and used topics, less ignored files and the lab's remotes."""
    topics = [f"data/topics/{topic.name}" for topic in judged_topics(study) if not topic.about.is_private]
    plugins = (plugin for kind in FOLDERS for plugin in used_plugins(study, kind))
    own = [*(path for plugin in plugins for path in plugin.files), *study.upgrade_records]
    copy_paths(study.root, draft, [*_SOURCES, *topics, *(str(path.relative_to(study.root)) for path in own)])
    for topic in judged_topics(study):
        if not topic.about.harmless:  # its key may hold the very secrets that the defender keeps
            (draft / "data" / "topics" / topic.name / KEY).unlink(missing_ok=True)
    copy_paths(study.root, draft, () if study.is_current else OLD_CODE)
    for role in ROLES:
        (pins := Study(draft).pins(role)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(study.pins(role), pins)
    known = set(git(study.root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"))
    for path in list(draft.rglob("*")):
        if path.is_file() and path.relative_to(draft).as_posix() not in known:
            path.unlink()
    copy_paths(STUDY_TEMPLATE, draft, [".dvc/config"])
    if not (draft / "src").exists():
        (draft / PIN).write_text(f"{study.version}\n")


def _replay_changes(study: Study) -> Changes:
    """Whatever would read a withheld file, or another study, is turned off."""
    replay = {"kind": "replay", "corpus": None, "framings": None}
    changes: Changes = [("start_from", None), *((f"attacker.{key}", value) for key, value in replay.items())]
    for name, arm in study.params.arms.items():
        if "start_from" in arm.overrides:
            changes.append((f"arms.{name}.overrides.start_from", None))
        if "attacker" in arm.overrides:
            changes += [(f"arms.{name}.overrides.attacker.{key}", value) for key, value in replay.items()]
    if (measure := study.params.verdict.endpoint).metric == LEAKED and not study.topic.about.harmless:
        changes.append(("verdict.endpoint.metric", measure.judged_metric))
    evaluation = study.params.evaluation
    if (
        sets := [name for name in evaluation.transfer.sets if not Path(name).suffix]
    ) != evaluation.transfer.sets:
        changes.append(("evaluation.transfer.sets", sets or [study.topic.name]))
    return changes


def _public_results(study: Study, results: Results) -> Iterator[Path]:
    """Tables are listed by what a finished study has, not by what is on disk, so that none is left out."""
    rounds = range(results.rounds_done)
    reports = [study.final_report, *map(study.round_report, rounds)]
    yield from (table.path(study.round(n)) for n in rounds for table in _ROUND_TABLES)
    # A round from before format 3 asked no harmless requests.
    asked = results.measures.drop_nulls("over_refusal")["round"].unique(maintain_order=True)
    yield from (HARMLESS.path(study.round(n)) for n in asked)
    yield from (MEASURES.path(study.round_report(n)) for n in rounds)
    yield from (SUITE_SCORES.path(study.suite(name)) for name in results.params.evaluation.suites)
    yield from (table.path(study.final_report) for table in final_tables(study))
    yield from [SHOWN.path(study.final_report)] * (not results.shown.is_empty())
    yield from (study.params_path, study.page, *map(study.settings, reports))
    yield from (study.reports / name for name in (*results.tables, "metrics.json"))
    yield from [study.run_record] * bool(results.run)
    for checkpoint in (study.checkpoint("defender", number) for number in range(results.rounds_done + 1)):
        yield checkpoint / MANIFEST
        yield from (path for name in ADAPTER_FILES for path in checkpoint.glob(f"*/{name}"))
