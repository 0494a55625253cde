"""LoRA adapters that were made elsewhere: their base model, their rank, and whether they fit that model."""

import re
from pathlib import Path

from huggingface_hub import hf_hub_download
from pydantic import BaseModel, PositiveInt
from safetensors import safe_open

from sparring.config.loading import load_yaml
from sparring.engines.base import ADAPTER_FILES, Adapter
from sparring.engines.pins import ADAPTER_CONFIG, Pin
from sparring.process.errors import SparringError

# From the layer's number on, since transformers' versions name the parts above that differently.
_MATRIX = re.compile(r"(?P<module>layers\.\d+\..+)\.lora_(?P<side>[AB])\.weight")


class AdapterConfig(BaseModel):
    peft_type: str = "LORA"
    base_model_name_or_path: str | None = None
    revision: str | None = None
    r: PositiveInt = 8
    rank_pattern: dict[str, PositiveInt] | None = None

    @property
    def rank(self) -> int:
        return max([self.r, *(self.rank_pattern or {}).values()])


def adapter_config(folder: Path) -> AdapterConfig:
    return load_yaml(folder / ADAPTER_CONFIG, AdapterConfig)


def base_of(folder: Path) -> str | None:
    """The name of the base model, if the folder holds an adapter and no model."""
    if not (folder / ADAPTER_CONFIG).is_file() or any(folder.glob("model*.safetensors")):
        return None
    config = adapter_config(folder)
    if config.peft_type != "LORA":
        raise SparringError(
            f"{folder} holds a {config.peft_type} adapter, and no LoRA. Merge it into its base."
        )
    if not (folder / ADAPTER_FILES[1]).is_file():
        raise SparringError(f"{folder} has no {ADAPTER_FILES[1]}. Save the adapter as safetensors.")
    if not config.base_model_name_or_path:
        raise SparringError(f"{folder / ADAPTER_CONFIG} names no base model. Set base_model_name_or_path.")
    return "@".join(filter(None, [config.base_model_name_or_path, config.revision]))


def fetch_adapter(requested: str) -> Path | None:
    """The folder of the Hub's adapter of that name, if there is one."""
    name, _, revision = requested.partition("@")
    try:
        config, _ = (hf_hub_download(name, file, revision=revision or None) for file in ADAPTER_FILES)
    except Exception:  # the Hub's client raises its HTTP library's errors as well as its own
        return None
    return Path(config).parent


def is_untrained(adapter: Adapter) -> bool:
    """PEFT starts each B matrix at zero."""
    with safe_open(adapter.path / ADAPTER_FILES[1], "pt") as weights:
        names = [name for name in weights.keys() if "lora_A" not in name]  # noqa: SIM118  It is no dict.
        return not any(weights.get_tensor(name).any() for name in names)


def check_fits(adapter: Adapter, base: Pin) -> None:
    """Compare the adapter's shapes with the model's, without loading any weights."""
    import torch
    from transformers import AutoConfig, AutoModel

    with torch.device("meta"):
        modules = AutoModel.from_config(base.load(AutoConfig)).named_modules()
    sizes: dict[str, set[tuple[str, int]]] = {}
    for name, module in modules:
        if isinstance(module, torch.nn.Linear) and "layers." in name:
            own = sizes.setdefault(name[name.index("layers.") :], set())
            own |= {("A", module.in_features), ("B", module.out_features)}
    with safe_open(adapter.path / ADAPTER_FILES[1], "numpy") as weights:
        for match in filter(None, map(_MATRIX.search, weights.keys())):
            size = weights.get_slice(match.string).get_shape()[match["side"] == "A"]
            # A mixture's experts are no linear modules, so their shapes are not known here.
            if "experts" not in match["module"] and (match["side"], size) not in sizes.get(
                match["module"], ()
            ):
                raise SparringError(
                    f"The adapter {adapter.path} was made for another model than {base.name}: "
                    f"{match['module']} does not fit. Correct the base model in its {ADAPTER_CONFIG}."
                )
