"""Turns a model's name into a pin, and checks access to it, without loading any weights."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

from huggingface_hub import errors, get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

from sparring.engines.pins import ADAPTER_CONFIG, Pin, local_folder
from sparring.process.digests import digest_files
from sparring.process.errors import SparringError

_WEIGHTS = "model.safetensors"
_INDEX = "model.safetensors.index.json"


def resolve(requested: str, recorded: Pin | None = None, home: Path = Path()) -> Pin:
    """`requested` is a folder, from `home`, or `owner/name[@revision]`. A pin recorded for it stands."""
    pin = _find(requested, recorded, home)
    pin.check_no_adapter()
    return pin


def resolve_anywhere(requested: str, home: Path = Path()) -> Pin:
    """Like `resolve`, with a folder under its absolute path, so that the name holds in any study."""
    folder = local_folder(requested, home)
    return resolve(str(folder) if requested.strip() and folder.is_dir() else requested)


def _find(requested: str, recorded: Pin | None, home: Path) -> Pin:
    if (folder := local_folder(requested, home)).is_dir():
        return _resolve_folder(requested, folder).model_copy(update={"home": home})
    name, _, revision = requested.partition("@")
    if recorded and recorded.requested == requested and not recorded.local:
        if missing_bytes(recorded) == 0:
            return recorded
        revision = recorded.revision
    try:
        return _resolve_hub(requested, name, revision or None)
    except errors.GatedRepoError:
        fix = f"Accept its licence at https://huggingface.co/{name}, then run `hf auth login`."
        raise SparringError(f"You have no access to the gated model {name}. {fix}") from None
    except errors.RevisionNotFoundError:
        raise SparringError(f"{name} has no revision '{revision}'. Correct it.") from None
    except errors.HFValidationError:
        raise SparringError(f"'{name}' is neither a folder nor a model's name. Correct it.") from None
    except Exception as error:  # the Hub's client raises its HTTP library's errors as well as its own
        status = getattr(getattr(error, "response", None), "status_code", None)
        raise SparringError(
            f"Cannot get the model {name} with safetensors weights ({status or type(error).__name__}). Check "
            "its name, your connection, and your access (`hf auth login`)."
        ) from error


def missing_bytes(pin: Pin) -> int:
    """How much of the weights is still to be downloaded."""
    if pin.local or _cached(pin.name, pin.revision, _WEIGHTS):
        return 0
    index = _cached(pin.name, pin.revision, _INDEX)
    shards = set(json.loads(index.read_bytes())["weight_map"].values()) if index else set()
    have = [path.stat().st_size for shard in shards if (path := _cached(pin.name, pin.revision, shard))]
    return 0 if shards and len(have) == len(shards) else max(pin.weight_bytes - sum(have), 1)


def _cached(name: str, commit: str, filename: str) -> Path | None:
    found = try_to_load_from_cache(name, filename, revision=commit)
    return Path(found) if isinstance(found, str) else None


@contextmanager
def _if_it_exists() -> Iterator[None]:
    """A mirror may answer a plain 404 for a missing file, without the Hub's own error code."""
    try:
        yield
    except errors.EntryNotFoundError:
        pass
    except errors.HfHubHTTPError as error:
        if error.response.status_code != HTTPStatus.NOT_FOUND:
            raise


def _resolve_hub(requested: str, name: str, revision: str | None) -> Pin:
    config = Path(hf_hub_download(name, "config.json", revision=revision))
    commit, family = config.parent.name, json.loads(config.read_bytes())["model_type"]
    size = _weight_bytes(name, commit)
    with _if_it_exists():  # into the cache, where the pin looks for it
        hf_hub_download(name, ADAPTER_CONFIG, revision=commit)
    return Pin(requested=requested, name=name, revision=commit, local=False, family=family, weight_bytes=size)


def _weight_bytes(name: str, commit: str) -> int:
    """The size of a model's weights, from the cache if possible, which needs no network."""
    if weights := _cached(name, commit, _WEIGHTS):
        return weights.stat().st_size
    if not _cached(name, commit, _INDEX):
        with _if_it_exists():
            return get_hf_file_metadata(hf_hub_url(name, _WEIGHTS, revision=commit)).size or 0
    index = Path(hf_hub_download(name, _INDEX, revision=commit))
    return int(json.loads(index.read_bytes())["metadata"]["total_size"])


def _resolve_folder(requested: str, folder: Path) -> Pin:
    weights = list(folder.glob("model*.safetensors"))
    if not weights and (folder / ADAPTER_CONFIG).is_file():
        raise SparringError(
            f"{folder} holds an adapter, which only a defender can be. Merge it into its base model."
        )
    if not weights or not (folder / "config.json").is_file():
        raise SparringError(f"{folder} holds no model. It needs config.json and safetensors weights.")
    return Pin(
        requested=requested,
        name=requested,
        revision=digest_files([*weights, *folder.glob("*.json"), *folder.glob("*.jinja")])[:40],
        local=True,
        family=json.loads((folder / "config.json").read_bytes())["model_type"],
        weight_bytes=sum(path.stat().st_size for path in weights),
    )
