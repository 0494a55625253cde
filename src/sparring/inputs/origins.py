"""The adapters that a study's defenders start from, when `start_from` names another study's."""

import json

from sparring.config.fields import Strict
from sparring.config.loading import load_json
from sparring.engines.base import ADAPTER_FILES, Adapter
from sparring.engines.checkpoints import MANIFEST, read_adapter, read_checkpoint
from sparring.engines.pins import Pin, local_folder
from sparring.process.damage import damage_error, was_made
from sparring.process.errors import SparringError
from sparring.workspace.layout import Study


class Origin(Strict):
    requested: str
    digest: str


def read_origins(study: Study) -> dict[str, Origin]:
    return load_json(study.origins, dict[str, Origin]) if study.origins.is_file() else {}


def find_origins(study: Study, defender: Pin) -> dict[str, Origin]:
    """Each arm's starting adapter. If its folder is gone, the recorded one stands."""
    recorded = {origin.requested: origin for origin in read_origins(study).values()}
    origins = {}
    for arm, params in study.arms.items():
        if not (requested := params.start_from):
            continue
        if requested in recorded and not local_folder(requested, study.home).exists():
            origins[arm] = recorded[requested]
            continue
        adapter = open_origin(study, requested)
        config = json.loads((adapter.path / "adapter_config.json").read_bytes())
        if (base := config.get("base_model_name_or_path")) != defender.name:
            raise SparringError(
                f"start_from is an adapter of {base}, and models.defender is {defender.name}."
            )
        if (rank := config.get("r")) != params.training.defender.rank:
            raise SparringError(f"start_from has rank {rank}. Set training.defender.rank to that.")
        origins[arm] = Origin(requested=requested, digest=adapter.digest)
    return origins


def open_origin(study: Study, requested: str) -> Adapter:
    folder = local_folder(requested, study.home)
    if any((folder / name).is_file() for name in ADAPTER_FILES):
        return read_adapter(folder)
    checkpoint = folder.parent
    if not checkpoint.exists() and any(was_made(root, checkpoint) for root in checkpoint.parents):
        raise damage_error(checkpoint)
    if (checkpoint / MANIFEST).is_file():
        read_checkpoint(checkpoint)  # names the adapter if it should be there
    raise SparringError(
        f"start_from is {requested}, which holds no adapter. Name a folder such as "
        "OTHER-STUDY/models/defenders/10/omission."
    )
