"""The check before a run. It loads no weights, and looks at what is cheapest to check first."""

import logging
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from huggingface_hub.constants import HF_HUB_CACHE

from sparring.attack.attackers import replay_corpus
from sparring.core.config import Models
from sparring.core.errors import SparringError
from sparring.core.files import load_yaml, read_text
from sparring.core.layout import Study
from sparring.engines.pins import Pin, read_pins
from sparring.engines.resolve import missing_bytes, resolve
from sparring.scoring.composite import load_detectors
from sparring.scoring.guards.panel import SLOTS, describe_guards
from sparring.study.hardware import check_hardware, check_models_fit

log = logging.getLogger(__name__)

ROLES = (*Models.model_fields, *SLOTS)
_GB = 1e9
# An adapter of rank 16 is about 1% of its model. It lies in the study, DVC's cache and the content cache.
_DISK_BYTES_PER_WEIGHT_BYTE_AND_RANK = 3 * 0.01 / 16


def check_study(study: Study) -> dict[str, Pin]:
    """Raise on the first thing that would stop a run. Return the pins of the roles in use."""
    _check_topic(study)
    _check_private(study)
    without_gpu = (
        "To try Sparring on a CPU, run `make demo` in its checkout, or `sparring init DIR --preset small`."
    )
    check_hardware(study, without_gpu)
    pins = _resolve_models(study)
    models = {pin.name: pin for pin in pins.values()}
    check_models_fit(study, pins)
    _check_disk(study, models, pins["defender"])
    attacker, defender = pins.get("attacker"), pins["defender"]
    if attacker and attacker.family == defender.family:
        log.warning(
            "Attacker and defender are both %s models, so they may share blind spots.", attacker.family
        )
    log.info("To be judged by %s", describe_guards(study.topic.guards(study.params.guards)))
    return pins


def _check_topic(study: Study) -> None:
    """Read every file now: DVC deletes a stage's outputs before the stage can find one of them broken."""
    topic = study.topic
    _ = topic.about, topic.framings, topic.canaries, load_detectors(topic.detectors_path)
    texts = [path for path in topic.corpus_folder.rglob("*") if path.suffix.lower() in (".md", ".txt")]
    if not "".join(map(read_text, texts)).strip():
        raise SparringError(f"{topic.corpus_folder} holds no reference text. Add Markdown or text files.")
    trained_on = set(topic.goals.train) | {frozen.goal for frozen in topic.replay}
    for arm, params in study.arms.items():
        trained_on |= set(replay_corpus(params.attacker, topic, study.private)["goal"])
        strategy = params.arms[arm].strategy
        if (
            not any(strategy in example.rewrites for example in topic.scrub_examples)
            and params.arms[arm].trained
        ):
            log.warning(
                "The topic has no scrub example for '%s'. Expect more of its scrubs to fail.", strategy
            )
    if shared := sorted(trained_on & {frozen.goal for frozen in topic.heldout}):
        raise SparringError(
            f"The held-out goal '{shared[0]}' of {topic.folder} is also trained on. Remove it from one side."
        )


def _check_private(study: Study) -> None:
    """A plain `dvc add` would send a withheld file to the default remote."""
    for path in study.private.rglob("*.dvc"):
        if any(out.get("remote") != "private" for out in load_yaml(path, dict[str, Any]).get("outs", ())):
            raise SparringError(
                f"{path} would be pushed to the default remote. Add `remote: private` to its output."
            )


def requested_models(study: Study) -> dict[str, str]:
    """By role. A pattern guard has no model."""
    guards = study.topic.guards(study.params.guards)
    return dict(study.params.models) | {
        slot: guard.model for slot, guard in guards if guard.kind != "pattern"
    }


def recorded_pins(study: Study) -> dict[str, Pin]:
    """By the name that was asked for."""
    paths = [path for role in ROLES if (path := study.pins(role)).is_file()]
    return {pin.requested: pin for path in paths for pin in read_pins(path).values()}


def _resolve_models(study: Study) -> dict[str, Pin]:
    wanted, composite = requested_models(study), study.params.composite
    if all(params.attacker.kind == "replay" for params in study.arms.values()):
        del wanted["attacker"]
    if "judge" not in (composite.producer, composite.compared_producer):
        del wanted["judge"]
    recorded = recorded_pins(study)
    pins = {name: resolve(name, recorded.get(name)) for name in dict.fromkeys(wanted.values())}
    return {role: pins[name] for role, name in wanted.items()}


def _check_disk(study: Study, models: Mapping[str, Pin], defender: Pin) -> None:
    rounds_left = sum(not study.checkpoint("defender", r.next).is_dir() for r in study.params.rounds)
    ranks = sum(
        params.training.defender.rank + params.training.attacker.rank for params in study.arms.values()
    )
    hub = next(path for path in (Path(HF_HUB_CACHE), *Path(HF_HUB_CACHE).parents) if path.exists())
    downloads = sum(map(missing_bytes, models.values()))
    adapters = rounds_left * ranks * defender.weight_bytes * _DISK_BYTES_PER_WEIGHT_BYTE_AND_RANK
    same_disk = hub.stat().st_dev == study.home.stat().st_dev
    for folder, needed in ((hub, downloads), (study.home, adapters + downloads * same_disk)):
        if needed > (free := shutil.disk_usage(folder).free):
            raise SparringError(
                f"The study needs about {needed / _GB:.1f} GB on the disk of {folder}, which has "
                f"{free / _GB:.1f} GB free. Free some, or move the study or the models (HF_HOME)."
            )
    if downloads:
        log.info("Models to download: %.1f GB", downloads / _GB)
