"""One small file for each step, with a digest of each param, file and plug-in that it reads, and of its code.

DVC rewrites its whole lock after every stage. Ten rounds that each listed all of these would take it minutes.
So dvc.yaml lists them under a stage's `meta`, and the stage depends on the file.
"""

import hashlib
import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from sparring.config.fields import Strict
from sparring.config.loading import parse_yaml, read_text, validate
from sparring.inputs.plugins import used_plugins
from sparring.process.atomic import write_json
from sparring.process.code import package_of, stage_digest
from sparring.process.digests import digest, digest_places
from sparring.process.errors import SparringError
from sparring.process.plugins import Kind
from sparring.workspace.layout import Study


class Inputs(Strict):
    """`files` lie in the study, and `topic_files` in each of its topics' folders. Any may be absent."""

    params: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    topic_files: tuple[str, ...] = ()
    plugins: tuple[Kind, ...] = ()


def step_inputs(study: Study) -> dict[str, Inputs]:
    """By step, or for the evaluation by stage, since each suite may have a plug-in of its own."""
    path = study.root / "dvc.yaml"
    found: dict[str, Inputs] = {}
    for step, stage in parsed(path)["stages"].items():
        body = stage.get("do", stage)
        if f"data/digests/{step}.json" in body.get("deps", ()):
            names = [step]
        elif f"data/digests/{step}-${{item}}.json" in body.get("deps", ()):
            names = [f"{step}@{suite}" for suite in study.params.evaluation.suites]
        else:
            continue
        found |= dict.fromkeys(names, validate(body.get("meta", {}), Inputs, f"The meta of {step} in {path}"))
    if own := found.get("evaluate@tries"):  # it stops when the deciding judge finds a leak
        found["evaluate@tries"] = own.model_copy(update={"params": (*own.params, "verdict.endpoint.metric")})
    return found


def record_digests(study: Study) -> None:
    for name, inputs in step_inputs(study).items():
        write_json(_path(study, name), _digests(study, name, inputs))


def refresh_digests(study: Study, stage: str) -> None:
    """DVC reads a stage's deps after it has run, and must then see an edit made since `check`."""
    for name, inputs in step_inputs(study).items():
        if name in (stage, stage.partition("@")[0]) and _path(study, name).is_file():
            write_json(_path(study, name), _digests(study, name, inputs))


def stale_steps(study: Study) -> list[str]:
    """Those whose inputs have changed since their digests were written."""
    listed = step_inputs(study).items()
    return [name for name, inputs in listed if _recorded(study, name) != _digests(study, name, inputs)]


def present_hashes(study: Study) -> dict[str, str]:
    """By its path, the hash that DVC would record for each step's file if `check` ran now."""
    hashes = {}
    for name, inputs in step_inputs(study).items():
        content = f"{json.dumps(_digests(study, name, inputs), indent=2)}\n".encode()
        path = _path(study, name).relative_to(study.root).as_posix()
        hashes[path] = hashlib.md5(content, usedforsecurity=False).hexdigest()
    return hashes


def _digests(study: Study, name: str, inputs: Inputs) -> dict[str, Any]:
    values = parsed(study.params_path)
    topics = study.topics if inputs.topic_files else ()
    digests: dict[str, Any] = {
        "params": {key: digest(repr(param_value(values, key)))[:16] for key in inputs.params},
        "files": {file: digest_places([study.root / file]) for file in inputs.files},
        "topics": {t.name: digest_places(t.folder / file for file in inputs.topic_files) for t in topics},
    }
    for kind in inputs.plugins:
        digests[kind] = {plugin.name: plugin.digest for plugin in used_plugins(study, kind, name)}
    if study.is_current:
        return digests | {"code": stage_digest(package_of(study.root), name.partition("@")[0])}
    # Another version's code is not here to be read, so it is taken to be as it was.
    return digests | {key: value for key, value in _recorded(study, name).items() if key == "code"}


def param_value(values: Any, name: str) -> Any:
    """The order of keys counts: the order of the arms is that of the tables' rows."""
    for key in name.split("."):
        if not isinstance(values, dict) or key not in values:
            raise SparringError(f"dvc.yaml names the param {name}, which params.yaml lacks. Add it there.")
        values = values[key]
    return values


def _recorded(study: Study, name: str) -> dict[str, Any]:
    try:
        return dict(json.loads(_path(study, name).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _path(study: Study, name: str) -> Path:
    return study.digests / f"{name.replace('@', '-')}.json"


def parsed(path: Path) -> Any:
    return _parsed(read_text(path), path)


@lru_cache(maxsize=4)
def _parsed(text: str, source: Path) -> Any:
    return parse_yaml(text, source)
