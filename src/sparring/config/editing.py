"""Edits params.yaml, keeping its comments. Nothing is written unless the result is valid."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from sparring.config.loading import load_yaml, parse_yaml, read_text, validate
from sparring.config.params import Params, round_chain
from sparring.process.atomic import publishing
from sparring.process.errors import SparringError, unknown_name

Changes = list[tuple[str, Any]]


def preset_changes(name: str) -> Changes:
    """A preset's changes to params.yaml, by dotted key."""
    presets = {path.stem: path for path in sorted(Path(__file__).with_name("presets").glob("*.yaml"))}
    if name not in presets:
        raise SparringError(f"Cannot start: {unknown_name('preset', name, presets)}")
    return list(load_yaml(presets[name], dict[str, Any]).items())


def parse_setting(setting: str) -> tuple[str, Any]:
    key, equals, value = setting.partition("=")
    if not equals or not key:
        raise SparringError(f"'{setting}' is not KEY=VALUE. Write it like gate=strict or scrub.candidates=2.")
    return key, parse_yaml(value, f"The value of {key}")


def changed_params(path: Path, changes: Changes) -> Params:
    return validate(_changed(path, changes, YAML()), Params, path.name)


def edit_params(path: Path, changes: Changes) -> Params:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 110
    yaml.indent(sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda r, _: r.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    document = _changed(path, changes, yaml)
    params = validate(document, Params, path.name)
    with publishing(path) as draft:
        yaml.dump(document, draft)
    return params


def _changed(path: Path, changes: Changes, yaml: YAML) -> Any:
    """Apply the changes in order. `rounds` takes a number."""
    document = parse_yaml(read_text(path), path, yaml)
    if not isinstance(document, Mapping):
        raise SparringError(f"{path} holds no params. Restore it with `git checkout {path}`.")
    for key, value in changes:
        if key == "rounds":
            _set_rounds(document, value)
        else:
            _set(document, key, value)
    return document


def _set(document: Any, key: str, value: Any) -> None:
    *sections, leaf = key.split(".")
    node = document
    for depth, section in enumerate(sections):
        if "overrides" in sections[:depth]:
            node.setdefault(section, {})
        if not isinstance(node.get(section), Mapping):
            known = [name for name in node if isinstance(node[name], Mapping)]
            raise SparringError(f"Cannot set {key}: {unknown_name('section', section, known)}")
        node = node[section]
    node[leaf] = value


def _set_rounds(document: Any, count: Any) -> None:
    if not isinstance(count, int) or count < 1:
        raise SparringError("rounds must be a whole number, 1 or more.")
    chain = [CommentedMap(round_) for round_ in round_chain(count)]
    for round_ in chain:
        round_.fa.set_flow_style()
    document["rounds"] = chain
