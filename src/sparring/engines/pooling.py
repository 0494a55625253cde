"""How an embedder makes one vector of its tokens' states, as its sentence-transformers files say."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from huggingface_hub import _CACHED_NO_EXIST, errors, hf_hub_download, try_to_load_from_cache

from sparring.engines.pins import Pin
from sparring.process.errors import SparringError

# From the states and the attention mask of a right-padded batch. Vectors are normalised next, so a sum is
# as good as a mean.
POOLINGS: dict[str, Callable[[Any, Any], Any]] = {
    "mean": lambda states, mask: (states * mask.unsqueeze(-1)).sum(dim=1),
    "cls": lambda states, mask: states[:, 0],
    "max": lambda states, mask: states.masked_fill(mask.unsqueeze(-1) == 0, float("-inf")).amax(dim=1),
    "lasttoken": lambda states, mask: states[list(range(len(mask))), mask.sum(dim=1) - 1],
}
_FLAG = "pooling_mode_"


def read_pooling(pin: Pin) -> str:
    """The embedder's pooling mode. A plain encoder gets the mean, as in sentence-transformers."""
    modules = {
        module["type"].rpartition(".")[2]: module["path"] for module in _read(pin, "modules.json") or ()
    }
    if "Pooling" not in modules:
        return "mean"
    if not (config := _read(pin, f"{modules['Pooling']}/config.json")):
        raise SparringError(f"The embedder {pin.name} lacks its {modules['Pooling']}/config.json.")
    # Newer files name the mode, and older ones have a flag for each.
    flagged = [key.removeprefix(_FLAG).partition("_")[0] for key in config if _FLAG in key and config[key]]
    modes = [mode] if isinstance(mode := config.get("pooling_mode"), str) else mode or flagged
    others = sorted(set(modules) - {"Transformer", "Pooling", "Normalize"})
    if others or len(modes) != 1 or modes[0] not in POOLINGS:
        raise SparringError(
            f"The embedder {pin.name} needs {' and '.join(others or modes)}, which Sparring cannot run. In "
            f"models.embedder, name one that only pools by one of {', '.join(POOLINGS)}."
        )
    return str(modes[0])


def _read(pin: Pin, name: str) -> Any:
    """A JSON file of the model, or None if it is known to have none."""
    if pin.local:
        return json.loads(path.read_bytes()) if (path := Path(pin.source, name)).is_file() else None
    if try_to_load_from_cache(pin.name, name, revision=pin.revision) is _CACHED_NO_EXIST:
        return None
    try:
        return json.loads(Path(hf_hub_download(pin.name, name, revision=pin.revision)).read_bytes())
    except errors.RemoteEntryNotFoundError:
        return None
    except (errors.LocalEntryNotFoundError, errors.HfHubHTTPError):
        raise SparringError(
            f"Cannot get {name} of {pin.name}. Run `sparring download` while online."
        ) from None
