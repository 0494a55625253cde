"""Writes down what a run rests on, in files that the stages can depend on."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from sparring.engines.pins import Pin
from sparring.inputs.models import ROLES, judged_topics
from sparring.inputs.origins import find_origins
from sparring.process.atomic import write_json
from sparring.process.digests import digest_files
from sparring.workspace.layout import Study
from sparring.workspace.provenance import code_digest


def record_inputs(study: Study, pins: Mapping[str, Pin]) -> None:
    models = {role: pin.model_dump() for role, pin in pins.items()}
    origins = {arm: origin.model_dump() for arm, origin in find_origins(study, pins["defender"]).items()}
    settings = {**describe_study(study), "models": models, "origins": origins}
    for role in ROLES:
        write_json(study.pins(role), {role: models[role]} if role in models else {})
    write_json(study.origins, origins)
    # dvc.yaml cannot list a folder for each item of a param, so the other topics' digests stand in for them.
    listed = (study.topic.name, study.transfer.name)
    others = {name: found for name, found in settings["inputs"]["topics"].items() if name not in listed}
    write_json(study.extra_topics_record, others)
    write_json(study.settings(study.reports), settings)


def describe_study(study: Study) -> dict[str, Any]:
    """The params, and digests of the data and code: results with the same description belong together."""
    params = study.params.model_copy(update={"guards": study.topic.guards(study.params.guards)})
    own_files = {*params.evaluation.transfer.sets}
    own_files |= {
        name for arm in study.arms.values() for name in (arm.attacker.corpus, arm.attacker.framings) if name
    }
    inputs = {
        "topics": {topic.name: _digest([topic.folder]) for topic in judged_topics(study)},
        "private": _digest(study.private / name for name in own_files),
        "code": code_digest(study),
    }
    about = study.topic.about.model_dump(exclude={"terms"})
    return {"params": params.model_dump(exclude={"rounds"}), "about": about, "inputs": inputs}


def _digest(places: Iterable[Path]) -> str:
    paths = (path for place in places for path in (place, *place.rglob("*")))
    return digest_files(path for path in paths if path.is_file() and not path.name.startswith("."))[:16]
