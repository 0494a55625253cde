"""Writes down what a run rests on, in files that the stages can depend on."""

from collections.abc import Mapping

from sparring.core.files import digest_files, write_json
from sparring.core.layout import Study
from sparring.engines.pins import Pin
from sparring.study.models import ROLES, judged_topics
from sparring.study.origins import find_origins


def record_inputs(study: Study, pins: Mapping[str, Pin]) -> None:
    models = {role: pin.model_dump() for role, pin in pins.items()}
    origins = {arm: origin.model_dump() for arm, origin in find_origins(study, pins["defender"]).items()}
    # dvc.yaml cannot list a folder for each item of a param, so these topics' digests stand in for them.
    others = {
        topic.name: digest_files(path for path in topic.folder.rglob("*") if path.is_file())
        for topic in judged_topics(study)
        if topic != study.topic and topic.folder != study.transfer
    }
    for role in ROLES:
        write_json(study.pins(role), {role: models[role]} if role in models else {})
    write_json(study.origins, origins)
    write_json(study.extra_topics_record, others)
    params = study.params.model_copy(update={"guards": study.topic.guards(study.params.guards)})
    settings = {"params": params.model_dump(exclude={"rounds"}), "models": models, "origins": origins}
    write_json(study.settings(study.reports), settings)
