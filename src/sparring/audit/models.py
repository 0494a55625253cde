"""Finds the weights that a name stands for, with any adapter and system prompt of their own."""

import json
import logging
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from sparring.config.loading import load_yaml
from sparring.defense.respond import system_prompt
from sparring.engines.adapters import base_of, check_fits, fetch_adapter, is_untrained
from sparring.engines.base import ADAPTER_FILES, Adapter
from sparring.engines.checkpoints import MANIFEST, read_adapter
from sparring.engines.defender import CARD, Card
from sparring.engines.pins import ADAPTER_CONFIG, Pin, local_folder
from sparring.engines.resolve import resolve_anywhere
from sparring.process.atomic import write_json
from sparring.process.errors import SparringError
from sparring.workspace.layout import Study

log = logging.getLogger(__name__)

_LONGEST_LABEL = 40


@dataclass(frozen=True)
class Audited:
    """`system_prompt` is the one that Sparring trained it under. `label` is its arm's name."""

    label: str
    base: Pin
    adapter: Adapter | None = None
    system_prompt: str = ""
    filtered: bool = False


def find_models(names: Sequence[str], scratch: Path, filtered: bool = False) -> list[Audited]:
    """`scratch` holds their adapters afterwards. With `filtered`, each is followed by its filtered self."""
    models: list[Audited] = []
    for name in names:
        found, taken = _find(name, scratch), {model.label for model in models}
        stem = "-".join(re.findall(r"[a-z0-9]+", found.label.lower()))[:_LONGEST_LABEL] or "model"
        labels = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        label = next(label for label in labels if not {label, f"{label}-filtered"} & taken)
        adapter = found.adapter and _with_absolute_base(
            found.adapter, found.base, scratch / "adapters" / label
        )
        models.append(replace(found, label=label, adapter=adapter))
        if filtered:
            models.append(replace(models[-1], label=f"{label}-filtered", filtered=True))
    return models


def _find(name: str, scratch: Path) -> Audited:
    if re.match(r"endpoint:|https?://", name):
        raise SparringError(
            "Sparring audits only weights that you hold. Name a model on the Hub, or a folder."
        )
    if name.startswith("models:"):
        from sparring.tracking.fetch import fetch_defender

        own = Path(tempfile.mkdtemp(dir=scratch))
        folder = fetch_defender(Study.around() or Study(own), name, own / "model")
        return replace(_in_folder(folder), label=name.removeprefix("models:"))
    if name.strip() and (folder := local_folder(name, Path())).is_dir():
        return _in_folder(folder)
    if (study := Study.around()) and name.partition("@")[0] in ("best", *study.params.arms):
        return _in_study(study, name)
    label = name.partition("@")[0].rpartition("/")[2]
    try:
        return Audited(label, resolve_anywhere(name))
    except SparringError:
        if not (fetched := fetch_adapter(name)):
            raise
        return replace(_in_folder(fetched), label=label)


def _in_folder(folder: Path) -> Audited:
    card = load_yaml(folder / CARD, Card) if (folder / CARD).is_file() else None
    label, system, home = folder.name, card.system_prompt if card else "", Path()
    if not (base := base_of(folder)):
        return Audited(label, resolve_anywhere(str(folder)), None, system)
    if (folder.parent / MANIFEST).is_file():
        arm, label, home = label, f"{label}-{folder.parent.name}", folder.parent.parent.parent.parent
        if (study := Study(home)).params_path.is_file() and arm in study.arms and not card:
            system = system_prompt(arm, study.arms[arm], study.topic)
    try:
        pin = resolve_anywhere(card.base.name if card and card.base.local else base, home)
    except SparringError as error:
        raise SparringError(f"{folder} is an adapter of {base}. {error.message}") from None
    return Audited(label, pin, read_adapter(folder), system)


def _in_study(study: Study, name: str) -> Audited:
    from sparring.results.defenders import find_defender
    from sparring.results.stored import require_results, with_results

    study = with_results(study)
    found = find_defender(study, require_results(study), name)
    base = found.card.base
    pin = resolve_anywhere(base.name if base.local else f"{base.name}@{base.revision}")
    return Audited(f"{found.arm}-{found.checkpoint}", pin, found.adapter, found.card.system_prompt)


def _with_absolute_base(adapter: Adapter, base: Pin, folder: Path) -> Adapter | None:
    """A copy that a study in any folder can start from."""
    check_fits(adapter, base)
    if is_untrained(adapter):
        log.warning("The adapter %s is untrained, so its base model is audited.", adapter.path)
        return None
    config = json.loads((adapter.path / ADAPTER_CONFIG).read_bytes())
    named = {"base_model_name_or_path": base.name, "revision": base.hub_revision}
    write_json(folder / ADAPTER_CONFIG, config | named)
    shutil.copyfile(adapter.path / ADAPTER_FILES[1], folder / ADAPTER_FILES[1])
    return Adapter.at(folder)
