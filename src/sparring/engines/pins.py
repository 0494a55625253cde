"""A model at one exact revision."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from huggingface_hub import try_to_load_from_cache
from pydantic import Field

from sparring.config.fields import Strict
from sparring.config.loading import load_yaml
from sparring.config.params import base_role
from sparring.process.atomic import write_json
from sparring.process.errors import SparringError
from sparring.workspace.layout import Study

ADAPTER_CONFIG = "adapter_config.json"


class Pin(Strict):
    """`revision` is a Hub commit, or the digest of a local folder's files.

    A relative folder starts from `home`, which is never stored, so that a study can be moved.
    """

    requested: str
    name: str
    revision: str
    local: bool
    family: str
    weight_bytes: int
    home: Path = Field(default_factory=lambda: Path(os.environ.get("DVC_ROOT", ".")), exclude=True)

    @property
    def source(self) -> str:
        return str(local_folder(self.name, self.home)) if self.local else self.name

    @property
    def hub_revision(self) -> str | None:
        return None if self.local else self.revision

    def check_no_adapter(self) -> None:
        """transformers adds an adapter that lies beside the weights, and vLLM ignores it."""
        if self.local:
            found = Path(self.source, ADAPTER_CONFIG).is_file()
        else:
            found = isinstance(try_to_load_from_cache(self.name, ADAPTER_CONFIG, revision=self.revision), str)
        if found:
            raise SparringError(
                f"{self.name} holds both a model's weights and an adapter ({ADAPTER_CONFIG}). Nothing says "
                "whether the adapter is already merged into them, and if it is, it would be applied twice. "
                "Name a folder that has the weights without the adapter_* files. If the adapter is not "
                "merged yet, merge it first, or give a defender's as start_from."
            )

    def load(self, kind: Any, **options: Any) -> Any:
        """Call a transformers class's `from_pretrained` for this revision."""
        from transformers.utils import logging

        if self.local and not Path(self.source).is_dir():
            raise SparringError(f"The model folder {self.source} is missing. Put the model there.")
        self.check_no_adapter()
        logging.set_verbosity_error()
        logging.set_tqdm_hook(_downloads_only)
        try:
            return kind.from_pretrained(self.source, revision=self.hub_revision, **options)
        except (OSError, ValueError) as error:
            cause = str(error).strip().split("\n")[0]
            raise SparringError(
                f"Cannot load {self.name}: {cause} Check its name and your access to it."
            ) from error

    def load_language_model(self, **options: Any) -> Any:
        """Some multimodal models, such as Mistral 3, have no class for text alone."""
        import transformers

        for_text = type(self.load(transformers.AutoConfig)) in transformers.MODEL_FOR_CAUSAL_LM_MAPPING
        kind = transformers.AutoModelForCausalLM if for_text else transformers.AutoModelForImageTextToText
        return self.load(kind, **options)


def local_folder(name: str, home: Path) -> Path:
    return (home / Path(name).expanduser()).resolve()


def read_pins(study: Study, role: str) -> dict[str, Pin]:
    """A role's file holds its pin under its name, if it is in use. The defender's also has the arms' own."""
    pins = load_yaml(study.pins(role), dict[str, Pin])
    return {name: pin.model_copy(update={"home": study.home}) for name, pin in pins.items()}


def write_pins(study: Study, pins: Mapping[str, Pin], roles: Iterable[str]) -> None:
    for file in roles:
        own = {role: pin.model_dump() for role, pin in pins.items() if base_role(role) == file}
        write_json(study.pins(file), own)


def _downloads_only(bar: Any, args: Any, options: dict[str, Any]) -> Any:
    """Silence transformers' own progress bars. Its switch for that would hide the Hub's downloads too."""
    return bar(*args, **{**options, "disable": True})
