"""Edits params.yaml, keeping its comments. Nothing is written unless the result is valid."""

import copy
import re
from collections.abc import Collection, Iterator, Mapping
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from sparring.config.loading import load_yaml, parse_yaml, read_text, validate
from sparring.config.params import Params, round_chain
from sparring.config.reading import NO_ROUNDS, dotted, foreign_keys, without
from sparring.process.atomic import publishing
from sparring.process.errors import SparringError, unknown_name

Change = tuple[str, Any]
Changes = list[Change]
_SLOTS = ("primary", "second")
# These are cut as text, since ruamel would keep their comments and drop those of the next section.
_RETIRED_LINES = re.compile(r"(?m)^(#.*\n)*recovery:.*\n( +.*\n)*\n?|^( +)recovery_turn:.*\n(\3 +.*\n)*")


def preset_changes(name: str) -> Changes:
    """A preset's changes to params.yaml, by dotted key, after those of the preset that it `extends`."""
    presets = {path.stem: path for path in sorted(Path(__file__).with_name("presets").glob("*.yaml"))}
    if name not in presets:
        raise SparringError(f"Cannot start: {unknown_name('preset', name, presets)}")
    changes = load_yaml(presets[name], dict[str, Any])
    if base := changes.pop("extends", None):
        return [*preset_changes(base), *changes.items()]
    # A preset's guards are no choice of the user's, so a topic's own still replace them.
    slots = [slot for slot in _SLOTS if f"guards.{slot}" in changes]
    return [
        *changes.items(),
        *((f"guards.defaults.{slot}", dict(changes[f"guards.{slot}"])) for slot in slots),
    ]


def parse_setting(setting: str) -> tuple[str, Any]:
    key, equals, value = setting.partition("=")
    if not equals or not key:
        raise SparringError(f"'{setting}' is not KEY=VALUE. Write it like gate=strict or scrub.candidates=2.")
    return key, parse_yaml(value, f"The value of {key}")


def changed_params(path: Path, changes: Changes, source: str | None = None) -> Params:
    """`source` names the changes in an error, where the user has never seen the file."""
    return _validate(_changed(path, changes, YAML()), path, source)


def edit_params(path: Path, changes: Changes) -> Params:
    document = _changed(path, changes, yaml := _round_trip())
    params = _validate(document, path)
    _write(document, path, yaml)
    return params


def migrate_params(path: Path, template: Path) -> tuple[Changes, Changes]:
    """Bring an earlier version's params to this one. Return those that were added, and those removed.

    A param that the file predates gets the value that keeps the study's behaviour.
    """
    yaml = _round_trip()
    document = parse_yaml(_RETIRED_LINES.sub("", read_text(path)), path, yaml)
    model = parse_yaml(read_text(template), template, yaml)
    plain = parse_yaml(read_text(path), path)
    removed = {key: reduce(getitem, key, plain) for key in foreign_keys(plain, path)}
    for *sections, leaf in removed:
        reduce(getitem, sections, document).pop(leaf, None)
    added = list(_add_missing(document, model, _validate(document, path), ""))
    _write(document, path, yaml)
    return added, [(dotted(key), value) for key, value in removed.items()]


def _write(document: CommentedMap, path: Path, yaml: YAML) -> None:
    _renew_emptied(document)
    with publishing(path) as draft:
        yaml.dump(document, draft)
        parse_yaml(read_text(draft), path)


def _renew_emptied(node: CommentedMap) -> None:
    """ruamel writes invalid YAML for a commented section whose keys have all been removed."""
    for key, value in node.items():
        if isinstance(value, CommentedMap):
            if value:
                _renew_emptied(value)
            else:
                node[key] = {}


def _add_missing(node: CommentedMap, model: CommentedMap, typed: BaseModel, prefix: str) -> Iterator[Change]:
    for key in (key for key in model if key in type(typed).model_fields):
        value = getattr(typed, key)
        if key not in node:
            dumped = typed.model_dump()
            value = _as_defaults(dumped) if prefix + key == "guards.defaults" else dumped[key]
            note = model.ca.items.get(key, [None] * 3)[2]
            node.fa.set_block_style()
            # Not last, where it would come after the comments that lead to the next section.
            position = min(list(model).index(key), len(node) - 1)
            node.insert(position, key, value, comment=(note and note.value.partition("\n")[0]) or None)
            yield prefix + key, value
        elif isinstance(value, BaseModel):
            yield from _add_missing(node[key], model[key], value, f"{prefix}{key}.")


def _validate(document: Any, path: Path, source: str | None = None) -> Params:
    """A key that only the study's own code knows may stay in the file, but no change may add one."""
    foreign = foreign_keys(parse_yaml(read_text(path), path), path)
    return validate(without(document, foreign), Params, source or path.name)


def _round_trip() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 110
    yaml.indent(sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda r, _: r.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    return yaml


def _changed(path: Path, changes: Changes, yaml: YAML) -> Any:
    """Apply the changes in order. `rounds` takes a number."""
    document = parse_yaml(read_text(path), path, yaml)
    if not isinstance(document, Mapping):
        raise SparringError(f"{path} holds no params. Restore it with `git checkout {path}`.")
    for key, value in changes:
        if key == "rounds":
            _set_rounds(document, value)
        elif key.split(".")[:2] in (["guards"], *(["guards", slot] for slot in _SLOTS)):
            _set_guard(document, key, value, dict(changes))
        else:
            _set(document, key, value)
    return document


def _set_guard(document: Any, key: str, value: Any, settings: Collection[str]) -> None:
    """Take what is set out of `guards.defaults`, so that it is the user's choice even if it is the same."""
    _, *path = key.split(".")
    if not path and isinstance(value, Mapping):
        value = {"defaults": {}, **value}
    elif path and isinstance(guards := document.get("guards"), dict):
        slot, *keys = path
        if guards.get("defaults") is None:
            guards["defaults"] = _as_defaults(guards)
        if isinstance(defaults := guards["defaults"], dict) and isinstance(old := defaults.get(slot), dict):
            for name in keys[:1] or list(old):
                old.pop(name, None)
        if keys == ["kind"] and isinstance(guard := guards.get(slot), dict) and guard.get("kind") != value:
            # The other keys were the old kind's.
            for name in [name for name in guard if f"guards.{slot}.{name}" not in settings]:
                del guard[name]
    _set(document, key, copy.deepcopy(value))


def _as_defaults(guards: Mapping[str, Any]) -> dict[str, Any]:
    """In params that predate `guards.defaults`, every guard gives way to a topic's own."""
    return {slot: copy.deepcopy(guards.get(slot)) for slot in _SLOTS}


def _set(document: Any, key: str, value: Any) -> None:
    *sections, leaf = key.split(".")
    node = document
    for depth, section in enumerate(sections):
        if "overrides" in sections[:depth] or sections[:depth] == ["evaluation"]:
            node.setdefault(section, {})
        if not isinstance(node.get(section), Mapping):
            known = [name for name in node if isinstance(node[name], Mapping)]
            raise SparringError(f"Cannot set {key}: {unknown_name('section', section, known)}")
        node = node[section]
    node[leaf] = value


def _set_rounds(document: Any, count: Any) -> None:
    if not isinstance(count, int) or count < 1:
        raise SparringError(NO_ROUNDS)
    chain = [CommentedMap(round_) for round_ in round_chain(count)]
    for round_ in chain:
        round_.fa.set_flow_style()
    document["rounds"] = chain
