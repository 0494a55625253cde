"""A checkpoint: one role's adapters after some rounds, by arm. An arm with none is the base model."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from safetensors import SafetensorError, safe_open

from sparring.config.loading import load_json
from sparring.engines.base import ADAPTER_FILES, Adapter
from sparring.process.atomic import publishing, write_json
from sparring.process.damage import damage_error

Checkpoint = Mapping[str, Adapter | None]
MANIFEST = "adapters.json"


def write_checkpoint(folder: Path, checkpoint: Checkpoint) -> None:
    adapters = {arm: adapter for arm, adapter in checkpoint.items() if adapter}
    with publishing(folder) as draft:
        for arm, adapter in adapters.items():
            (draft / arm).mkdir(parents=True)
            for name in ADAPTER_FILES:
                shutil.copyfile(adapter.path / name, draft / arm / name)
        write_json(draft / MANIFEST, {arm: adapter.digest for arm, adapter in adapters.items()})


def read_checkpoint(folder: Path) -> dict[str, Adapter]:
    if not folder.is_dir():
        raise damage_error(folder)
    return {arm: _checked(folder / arm, digest) for arm, digest in _manifest(folder).items()}


def read_adapter(folder: Path) -> Adapter:
    """One arm of a checkpoint, or an export. That has no manifest, so only its form can be checked."""
    if (folder.parent / MANIFEST).is_file() and (digest := _manifest(folder.parent).get(folder.name)):
        return _checked(folder, digest)
    config, weights = (folder / name for name in ADAPTER_FILES)
    try:
        json.loads(config.read_bytes())
    except (FileNotFoundError, ValueError):
        raise damage_error(config, "it is not JSON") from None
    try:
        with safe_open(weights, "numpy"):
            return Adapter.at(folder)
    except (FileNotFoundError, SafetensorError):
        raise damage_error(weights, "it is not a whole safetensors file") from None


def _manifest(folder: Path) -> dict[str, str]:
    return load_json(folder / MANIFEST, dict[str, str])


def _checked(folder: Path, digest: str) -> Adapter:
    for path in (folder, *(folder / name for name in ADAPTER_FILES)):
        if not path.exists():
            raise damage_error(path)
    if (adapter := Adapter.at(folder)).digest != digest:
        raise damage_error(folder, f"the adapter does not have the digest that {MANIFEST} gives")
    return adapter
