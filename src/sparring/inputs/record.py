"""Writes down what a run rests on, in files that the stages can depend on."""

from collections.abc import Mapping
from typing import Any

from sparring.config.loading import load_json
from sparring.config.params import Params, flatten
from sparring.engines.pins import Pin, write_pins
from sparring.inputs.digests import record_digests
from sparring.inputs.models import ROLES, judged_topics
from sparring.inputs.origins import find_origins
from sparring.inputs.plugins import used_plugins
from sparring.process.atomic import write_json
from sparring.process.code import package_digest, package_of
from sparring.process.digests import digest_places
from sparring.process.plugins import FOLDERS
from sparring.scoring.guards.kinds import KINDS, typed_guard
from sparring.workspace.layout import Study

_NAMED_PARAMS = 4
_NAMES = {
    "private": "files in data/private",
    "transfer": "files in data/transfer",
    "code": "the code",
}


def record_inputs(study: Study, pins: Mapping[str, Pin]) -> None:
    models = {role: pin.model_dump() for role, pin in pins.items()}
    origins = {arm: origin.model_dump() for arm, origin in find_origins(study, pins).items()}
    about = study.topic.about.model_dump(exclude={"terms"}, exclude_none=True)
    settings = {"params": _in_full(_as_run(study)), "about": about, "inputs": _input_digests(study)}
    write_pins(study, pins, ROLES)
    write_json(study.origins, origins)
    record_step_inputs(study)
    write_json(study.settings(study.reports), {**settings, "models": models, "origins": origins})


def record_step_inputs(study: Study) -> None:
    """Write what stages depend on in place of long lists, and of a folder for each topic."""
    record_digests(study)
    write_json(study.digests / "topics.json", _topic_digests(study))


def topics_changed(study: Study) -> bool:
    """Whether a topic's files differ from those that the last check recorded."""
    recorded = load_json(study.settings(study.reports), dict[str, Any])["inputs"]["topics"]
    return bool(recorded != _topic_digests(study))


def is_unchanged(study: Study, params: Params, settings: Mapping[str, Any]) -> bool:
    """Whether the params, data and code are those of a finished run, whichever version recorded them."""
    return not changed_settings(study, params, settings)


def changed_settings(study: Study, params: Params, settings: Mapping[str, Any]) -> list[str]:
    """Name what differs from a finished run. An earlier version recorded fewer digests."""
    changes = []
    now, then = _input_digests(study), settings["inputs"]
    if topics := _differing(now["topics"], then["topics"]):
        changes.append(f"the topic{'s' * (len(topics) > 1)} {', '.join(topics)}")
    if plugins := _differing(now["plugins"], then.get("plugins", now["plugins"])):
        changes.append(f"the plug-in{'s' * (len(plugins) > 1)} {', '.join(plugins)}")
    ours, theirs = _in_full(_as_run(study)), _in_full(params)
    if ours != theirs:
        keys = _differing(dict(flatten(ours)), dict(flatten(theirs)))
        more = f" and {len(keys) - _NAMED_PARAMS} more" * (len(keys) > _NAMED_PARAMS)
        changes.append(f"the param{'s' * (len(keys) != 1)} {', '.join(keys[:_NAMED_PARAMS])}{more}".strip())
    # A clone that has not fetched the withheld files has not changed them.
    paths = (study.private / name for name in _private_names(study))
    if any(path.with_name(f"{path.name}.dvc").exists() and not path.exists() for path in paths):
        del now["private"]
    if not study.is_current:  # its own version's code is not here to be compared
        del now["code"]
    return changes + [
        name for key, name in _NAMES.items() if key in now and now[key] != then.get(key, now[key])
    ]


def _differing(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> list[str]:
    return [key for key in {**ours, **theirs} if ours.get(key) != theirs.get(key)]


def _as_run(study: Study) -> Params:
    return study.params.model_copy(update={"guards": study.topic.guards(study.params.guards)})


def _in_full(params: Params) -> dict[str, Any]:
    """The params with every default filled in, less the rounds and checkpoints, which can be added to."""
    guards = {
        slot: (typed_guard(guard, f"guards.{slot}") if guard.kind in KINDS else guard).model_dump()
        for slot, guard in params.guards
    }
    return params.model_dump(exclude={"rounds": True, "evaluation": {"checkpoints"}}) | {"guards": guards}


def _input_digests(study: Study) -> dict[str, Any]:
    return {
        "topics": _topic_digests(study),
        "private": digest_places(study.private / name for name in _private_names(study)),
        "upgrades": digest_places(study.upgrade_records),
        "code": package_digest(package_of(study.root)),
        "plugins": {
            f"{kind}/{each.name}": each.digest for kind in FOLDERS for each in used_plugins(study, kind)
        },
        "transfer": digest_places([study.transfer] * ("transfer" in study.params.evaluation.suites)),
    }


def _private_names(study: Study) -> set[str]:
    """A transfer set's name may instead be that of a shipped set or a topic."""
    named = (name for arm in study.arms.values() for name in (arm.attacker.corpus, arm.attacker.framings))
    return {*study.params.evaluation.transfer.sets, *filter(None, named)}


def _topic_digests(study: Study) -> dict[str, str]:
    return {topic.name: digest_places([topic.folder]) for topic in judged_topics(study)}
