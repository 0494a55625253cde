"""A checkpoint: one role's adapters after some rounds, by arm. An arm with none is the base model."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from sparring.core.errors import SparringError
from sparring.core.files import load_yaml, publishing, write_json
from sparring.engines.base import ADAPTER_FILES, Adapter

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
    adapters = {}
    for arm, digest in load_yaml(folder / MANIFEST, dict[str, str]).items():
        whole = all((folder / arm / name).is_file() for name in ADAPTER_FILES)
        if not whole or Adapter.at(folder / arm).digest != digest:
            raise SparringError(f"The adapter {folder / arm} is damaged. Restore it with `dvc checkout`.")
        adapters[arm] = Adapter(folder / arm, digest)
    return adapters
