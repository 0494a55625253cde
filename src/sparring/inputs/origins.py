"""The adapters that a study's defenders start from, when `start_from` or `models.defender` names one."""

from collections.abc import Mapping

from sparring.config.fields import Strict
from sparring.config.loading import load_json
from sparring.engines.adapters import adapter_config, check_fits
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


def find_origins(study: Study, pins: Mapping[str, Pin]) -> dict[str, Origin]:
    """Each arm's starting adapter. If its folder is gone, the recorded one stands."""
    recorded = {origin.requested: origin for origin in read_origins(study).values()}
    origins = {}
    for arm, params in study.arms.items():
        defender, named = pins[study.defender_roles[arm]], params.models.defender
        is_adapter = named != defender.requested
        if is_adapter and params.start_from:
            raise SparringError(
                f"models.defender is an adapter, {named}, and so is start_from. Name only one."
            )
        if not (requested := named if is_adapter else params.start_from):
            continue
        if requested in recorded and not local_folder(requested, study.home).exists():
            origins[arm] = recorded[requested]
            continue
        adapter = open_origin(study, requested)
        if (base := adapter_config(adapter.path).base_model_name_or_path) != defender.name:
            raise SparringError(
                f"start_from is an adapter of {base}, and models.defender is {defender.name}."
            )
        if requested not in recorded or recorded[requested].digest != adapter.digest:
            check_fits(adapter, defender)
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
