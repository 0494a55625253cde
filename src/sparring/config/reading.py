"""Reads params that another version of the code may have written."""

import copy
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sparring import __version__
from sparring.config.evaluation import EvaluationParams
from sparring.config.loading import parse_yaml, read_text, validate
from sparring.config.params import Params, merge
from sparring.config.version import pinned_version
from sparring.process.errors import SparringError

log = logging.getLogger(__name__)

Key = tuple[str | int, ...]
NO_ROUNDS = (
    "rounds must be a whole number, 1 or more. Set it with `sparring rounds N`, or measure a model without "
    "training it with `sparring audit`."
)
# Stored studies have these params, which 0.3.0 removed.
_RETIRED = ("recovery", "recovery_turn", "sft_focus")


def read_params(path: Path) -> Params:
    values = parse_yaml(read_text(path), path)
    foreign = foreign_keys(values, path)
    if names := ", ".join(dotted(key) for key in foreign if key[-1] not in _RETIRED):
        log.warning("This command ignores %s, which only the study's own code may know.", names)
    params = validate(without(values, foreign), Params, path)
    if not values["rounds"]:
        raise SparringError(NO_ROUNDS)
    return params


def recorded_params(values: Mapping[str, Any], source: str) -> Params:
    """A finished run's params. Unknown keys are dropped, since its own code accepted them."""
    return validate(without(values, _unknown_keys(values)), Params, source)


def foreign_keys(values: Any, path: Path) -> list[Key]:
    """The unknown keys of another version's study. In a study of this version, such a key is a slip."""
    return [] if pinned_version(path.parent) == __version__ else _unknown_keys(values)


def dotted(key: Key) -> str:
    return ".".join(map(str, key))


def without(values: Any, keys: list[Key]) -> Any:
    values = copy.deepcopy(values)
    for *sections, leaf in keys:
        try:
            node = values
            for section in sections:
                node = node[section]
            del node[leaf]
        except (LookupError, TypeError):
            continue  # a change has replaced its section
    return values


def _unknown_keys(values: Any) -> list[Key]:
    unknown = _extra_keys(values)
    known = without(values, unknown)
    arms = known.get("arms") if isinstance(known, Mapping) else None
    for name, arm in arms.items() if isinstance(arms, Mapping) else ():
        if isinstance(arm, Mapping) and isinstance(overrides := arm.get("overrides"), Mapping) and overrides:
            unknown += [("arms", name, "overrides", *key) for key in _extra_keys(merge(known, overrides))]
    return unknown


def _extra_keys(values: Any) -> list[Key]:
    try:
        Params.model_validate(values)
    except ValidationError as error:
        return [problem["loc"] for problem in error.errors() if _is_extra(problem["type"], problem["loc"])]
    return []


def _is_extra(problem: str, key: Key) -> bool:
    """Under `evaluation`, an unknown key is first taken for an added suite's section."""
    in_evaluation = len(key) == 2 and key[0] == "evaluation" and key[1] not in EvaluationParams.model_fields
    return problem == "extra_forbidden" or in_evaluation
