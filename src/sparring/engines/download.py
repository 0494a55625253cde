"""Fetches the files that loading a model reads, and no others."""

import json
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

from huggingface_hub import hf_hub_download, list_repo_files

from sparring.engines.pins import Pin
from sparring.process.errors import SparringError

_WEIGHTS = "model.safetensors"
_INDEX = "model.safetensors.index.json"
_SETTINGS = ("*.json", "*.jinja", "*.txt", "*.model", "*.tiktoken")


def download(pin: Pin) -> None:
    if pin.local:
        return
    try:
        files = list_repo_files(pin.name, revision=pin.revision)
        for name in (*_settings(files), *_weights(pin, files)):
            hf_hub_download(pin.name, name, revision=pin.revision)
    except Exception as error:  # the Hub's client raises its HTTP library's errors as well as its own
        cause = getattr(getattr(error, "response", None), "status_code", None) or getattr(
            error, "strerror", None
        )
        raise SparringError(
            f"Cannot download {pin.name} ({cause or type(error).__name__}). Check your connection, your "
            "access (`hf auth login`), that HF_HUB_OFFLINE is not set, and that HF_HOME has room."
        ) from error


def _settings(files: Iterable[str]) -> list[str]:
    return [name for name in files if "/" not in name and any(fnmatch(name, kind) for kind in _SETTINGS)]


def _weights(pin: Pin, files: list[str]) -> list[str]:
    """A repository may hold them in other formats too, and Mistral's holds them twice as safetensors."""
    if _WEIGHTS in files:
        return [_WEIGHTS]
    index = Path(hf_hub_download(pin.name, _INDEX, revision=pin.revision))
    return sorted(set(json.loads(index.read_bytes())["weight_map"].values()))
