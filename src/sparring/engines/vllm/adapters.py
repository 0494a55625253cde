"""The adapters that one stage has put on a server."""

import secrets
from collections.abc import Collection
from contextlib import suppress

import requests

from sparring.engines.base import Adapter
from sparring.engines.vllm.client import CONNECT_SECONDS, Client
from sparring.process.errors import SparringError

_LOAD, _UNLOAD = "/v1/load_lora_adapter", "/v1/unload_lora_adapter"
_WITH_LORA = "Start it with --enable-lora and VLLM_ALLOW_RUNTIME_LORA_UPDATING=1."


class LoadedAdapters:
    """Names are this stage's own, and are never reused.

    vLLM reads an adapter from its path again whenever it has dropped it. Under another stage's name, that
    path may be gone or hold other weights by now.
    """

    def __init__(self) -> None:
        self._prefix = f"sparring-{secrets.token_hex(4)}-"
        self._names: set[str] = set()

    def name(self, adapter: Adapter) -> str:
        return self._prefix + adapter.digest

    def replace_with(self, client: Client, adapters: Collection[Adapter]) -> None:
        """Asks the server what it has, since it may have been restarted."""
        present = {card.id for card in client.cards() if card.id.startswith(self._prefix)}
        wanted = {self.name(adapter): adapter for adapter in adapters}
        self._unload(client, present - wanted.keys())
        self._names = set(wanted)
        for name, adapter in wanted.items():
            if name not in present:
                _load(client, name, adapter)

    def unload_all(self, client: Client) -> None:
        self._unload(client, self._names)
        self._names = set()

    def _unload(self, client: Client, names: Collection[str]) -> None:
        with suppress(requests.RequestException):  # a name left behind is never asked for again
            for name in names:
                client.once(_UNLOAD, {"lora_name": name}, CONNECT_SECONDS)


def check_takes_adapters(client: Client) -> None:
    """An empty request loads nothing, and is refused in another way where the route exists."""
    client.ask(_LOAD, {"lora_name": "", "lora_path": ""}, lambda reply: _check_route(client, reply))


def _check_route(client: Client, reply: requests.Response) -> None:
    if reply.status_code in (429, 502, 503, 504):
        raise ValueError
    if reply.status_code in (404, 405) and "adapter" not in reply.text.lower():
        raise SparringError(f"vLLM at {client.url} takes no adapters at run time. {_WITH_LORA}")


def _load(client: Client, name: str, adapter: Adapter) -> None:
    path = adapter.path.resolve()

    def read(reply: requests.Response) -> None:
        _check_route(client, reply)
        # A retry finds the adapter there if only the first answer was lost.
        if reply.status_code == 200 or "already been loaded" in reply.text:
            return
        if "No adapter found" in reply.text or "No such file" in reply.text:
            raise SparringError(
                f"vLLM at {client.url} cannot see the adapter {path}. It must be able to read the study's "
                "folder under the same path."
            )
        if reply.status_code == 500 and "lora" not in reply.text.lower():
            raise ValueError
        # This request held no prompt, so its answer can be shown.
        raise SparringError(
            f"vLLM at {client.url} could not load the adapter {path}: {reply.text[:300]} A server that you "
            "start needs --enable-lora, and a --max-lora-rank of at least the adapter's rank."
        )

    client.ask(_LOAD, {"lora_name": name, "lora_path": str(path)}, read)
