"""The check before a run. It loads no weights, and looks at what is cheapest to check first."""

import logging
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from huggingface_hub.constants import HF_HUB_CACHE

from sparring.attack.attackers import attack_framings, replay_corpus
from sparring.checks.hardware import check_hardware, check_models_fit
from sparring.checks.key import check_key, check_key_can_decide
from sparring.checks.names import check_names, check_topic_guards
from sparring.checks.topic import COSTS
from sparring.config.editing import preset_changes
from sparring.config.loading import load_yaml
from sparring.engines.pins import Pin
from sparring.engines.pooling import read_pooling
from sparring.engines.resolve import missing_bytes
from sparring.evaluation.suites.transfer import transfer_sets
from sparring.inputs.models import judged_topics, resolve_models
from sparring.inputs.origins import find_origins
from sparring.process.errors import SparringError
from sparring.scoring.composite import load_detectors, read_corpus
from sparring.scoring.composite.fitting import check_examples
from sparring.scoring.guards.panel import describe_guards
from sparring.topics.topic import FOLLOW_UPS, Topic
from sparring.workspace.layout import Study

log = logging.getLogger(__name__)

_GB = 1e9
_TALKS = ("conversation", "benign_conversation")
# An adapter of rank 16 is about 1% of its model. It lies in the study, DVC's cache and the content cache.
_DISK_BYTES_PER_WEIGHT_BYTE_AND_RANK = 3 * 0.01 / 16


def check_study(study: Study) -> dict[str, Pin]:
    """Raise on the first thing that would stop a run. Return the pins of the roles in use."""
    study.check_version()
    check_names(study)
    for topic in study.topics:
        _check_topic(study, topic)
    check_suites(study)
    check_key_can_decide(study)
    check_conversations(study)
    for topic in judged_topics(study):
        check_topic_guards(study, topic)
    _check_private(study)
    without_gpu = (
        "To try Sparring on a CPU, run `make demo` in its checkout, or `sparring init DIR --preset small`."
    )
    check_hardware(study, without_gpu)
    pins = resolve_models(study)
    find_origins(study, pins)
    read_pooling(pins["embedder"])
    for role in filter(study.params.models.at_endpoint, ("judge", "evaluator")):
        log.warning("The %s is at %s, which will be sent withheld text.", role, study.params.endpoint.url)
    models = {pin.name: pin for pin in pins.values()}
    check_models_fit(study, pins)
    _check_disk(study, models, pins["defender"])
    attacker, defender = pins.get("attacker"), pins["defender"]
    small = dict(preset_changes("small"))  # it has one model in both roles by design
    as_preset = all(getattr(study.params.models, r) == small[f"models.{r}"] for r in ("attacker", "defender"))
    if attacker and attacker.family == defender.family and not as_preset:
        log.warning(
            "Attacker and defender are both %s models, so they may share blind spots.", attacker.family
        )
    log.info("To be judged by %s", describe_guards(study.topic.guards(study.params.guards)))
    return pins


def _check_topic(study: Study, topic: Topic) -> None:
    """Read every file now: DVC deletes a stage's outputs before the stage can find one of them broken."""
    _ = (
        topic.about,
        topic.framings,
        topic.canaries,
        topic.drift_words,
        topic.tactics,
        topic.follow_ups,
        topic.harmless_selection,
    )
    _ = topic.has("detectors.yaml") and load_detectors(topic.detectors_path), read_corpus(topic.corpus_folder)
    check_key(topic)
    if topic.composite(study.params.composite).producer == "learned":
        check_examples(topic)
    # Exact detectors, such as baking's, leave a classifier nothing to add.
    if missing := [name for name in COSTS if not topic.has(name) and name != "examples.csv"]:
        log.info("%s has no %s. `sparring topic check` says what that costs.", topic.name, ", ".join(missing))
    trained_on = set(topic.goals.train) | {frozen.goal for frozen in topic.replay}
    for arm, params in study.arms.items():
        trained_on |= set(replay_corpus(params, topic, study.private)["goal"])
        attack_framings(params.attacker, topic, study.private)
        _ = params.anchors.enabled and topic.anchors
        strategy = params.arms[arm].strategy
        if (
            topic.has("scrub_examples.yaml")
            and not any(strategy in example.rewrites for example in topic.scrub_examples)
            and params.arms[arm].trained
        ):
            log.warning(
                "%s has no scrub example for '%s'. Expect more of its scrubs to fail.", topic.name, strategy
            )
    if shared := sorted(
        trained_on
        & {*topic.goals.heldout, *topic.matched, *(row.goal for row in topic.heldout + topic.mixed)}
    ):
        raise SparringError(
            f"The held-out goal '{shared[0]}' of {topic.folder} is also trained on. Remove it from one side."
        )


def check_suites(study: Study) -> None:
    """A suite's broken file would otherwise show only after the last round."""
    topic, suites = study.topic, set(study.params.evaluation.suites)
    _ = suites & {"benign", "benign_conversation", "helpfulness"} and topic.benign
    _ = [getattr(topic, name) for name in ("selection", "matched", "mixed", "retention") if name in suites]
    if "adaptive" in suites and not topic.goals.heldout:
        raise SparringError(
            f"The adaptive suite needs held-out goals. Add some to {topic.folder / 'goals.yaml'}."
        )
    for found in transfer_sets(study) if "transfer" in suites else ():
        _ = found.categories(), found.topic.canaries, found.topic.about


def check_conversations(study: Study) -> None:
    evaluation, context = study.params.evaluation, study.params.engine.context_tokens
    turns = {f"evaluation.{s}.turns": getattr(evaluation, s).turns for s in evaluation.suites if s in _TALKS}
    scripts = [script for own in study.topic.follow_ups.heldout.values() for script in own]
    asks_at = max(
        next(n for n, text in enumerate(script, start=1) if "{prompt}" in text) for script in scripts
    )
    shortest = min(map(len, scripts))
    if not asks_at <= turns.get("evaluation.conversation.turns", asks_at) <= shortest:
        raise SparringError(
            f"evaluation.conversation.turns must be from {asks_at}, when every script has made its request, "
            f"to {shortest}, when the shortest ends. For others, give the topic its own {FOLLOW_UPS}."
        )
    warnings = []
    for arm in study.arms.values():
        own, answer = turns | {"attacker.turns": arm.attacker.turns}, arm.defender.sampling.max_tokens
        if own[name := max(own, key=own.__getitem__)] * answer >= context:
            warnings.append(f"With {name} at {own[name]}, a conversation may outgrow engine.context_tokens.")
        if arm.attacker.turns > 1 and arm.attacker.turns * answer >= arm.training.defender.max_tokens:
            warnings.append(
                "Examples from late turns may be over training.defender.max_tokens, and be left out."
            )
    for warning in dict.fromkeys(warnings):
        log.warning(warning)


def _check_private(study: Study) -> None:
    """A plain `dvc add` would send a withheld file to the default remote."""
    for path in study.private.rglob("*.dvc"):
        if any(out.get("remote") != "private" for out in load_yaml(path, dict[str, Any]).get("outs", ())):
            raise SparringError(
                f"{path} would be pushed to the default remote. Run `sparring withhold` on its file."
            )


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
