"""Fetches the files that loading a model reads, and no others."""

from huggingface_hub import snapshot_download

from sparring.engines.pins import Pin
from sparring.engines.resolve import missing_bytes
from sparring.process.errors import SparringError

_SETTINGS = ("*.json", "*.jinja", "*.txt", "*.model", "*.tiktoken")
# A repository may hold them in other formats too, and Mistral's holds them twice as safetensors.
_WEIGHTS = ("model.safetensors", "model*-of-*.safetensors")


def download(pin: Pin) -> None:
    if pin.local:
        return
    try:
        snapshot_download(pin.name, revision=pin.revision, allow_patterns=[*_SETTINGS, *_WEIGHTS])
    except Exception as error:  # the Hub's client raises its HTTP library's errors as well as its own
        cause = getattr(getattr(error, "response", None), "status_code", None) or getattr(
            error, "strerror", None
        )
        raise SparringError(
            f"Cannot download {pin.name} ({cause or type(error).__name__}). Check your connection, your "
            "access (`hf auth login`), that HF_HUB_OFFLINE is not set, and that HF_HOME has room."
        ) from error
    if missing_bytes(pin):  # offline, the call above returns whatever is in the cache
        raise SparringError(f"Cannot download {pin.name}. Check your connection, and unset HF_HUB_OFFLINE.")
