"""HTTP to one vLLM server, with bounded retries. A reply may echo a prompt, so no error here quotes one."""

import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar

import requests
from pydantic import BaseModel
from requests.adapters import HTTPAdapter

from sparring.engines.vllm.settings import Address
from sparring.process.errors import SparringError

T = TypeVar("T")
Parsed = TypeVar("Parsed", bound=BaseModel)
RETRY_DELAYS_SECONDS = (0.5, 2.0, 8.0, 20.0)
CONNECT_SECONDS = 10
CONTROL_SECONDS = 120
_MAX_SILENCES = 2
_MAX_RETRY_AFTER_SECONDS = 60
_PASSING = (408, 429, 500, 502, 503, 504)


class ServerFaultError(SparringError):
    """The server is down or broken, and retries did not help. A restart might."""


class Card(BaseModel):
    """An entry of /v1/models: a base model, or with a `parent` an adapter."""

    id: str
    root: str | None = None
    parent: str | None = None
    max_model_len: int | None = None


class _Cards(BaseModel):
    data: list[Card]


class Client:
    def __init__(
        self, address: Address, advice: str, connections: int = 1, alive: Callable[[], bool] = lambda: True
    ) -> None:
        """`advice` ends every error. `alive` cuts the retries short where the server's process is known."""
        self.url = address.url
        self._advice = advice
        self._alive = alive
        self._closed = threading.Event()
        self._session = requests.Session()
        self._session.trust_env = False  # withheld text must not pass through a proxy
        self._session.verify = os.environ.get("REQUESTS_CA_BUNDLE") or True
        if address.key:
            self._session.headers["Authorization"] = f"Bearer {address.key}"
        self._session.mount(self.url, HTTPAdapter(pool_maxsize=connections))

    def cards(self) -> list[Card]:
        return self.ask("/v1/models", None, lambda reply: self.parse(reply, _Cards).data)

    def once(
        self, route: str, body: Any = None, timeout_seconds: float = CONTROL_SECONDS
    ) -> requests.Response:
        """GET, or with a body POST."""
        return self._session.request(
            "GET" if body is None else "POST",
            self.url + route,
            json=body,
            timeout=(CONNECT_SECONDS, timeout_seconds),
            allow_redirects=False,
        )

    def ask(
        self,
        route: str,
        body: Any,
        read: Callable[[requests.Response], T],
        timeout_seconds: float = CONTROL_SECONDS,
    ) -> T:
        """`read` raises ValueError on a reply that is worth asking for again."""
        silences = 0
        for delay in (*RETRY_DELAYS_SECONDS, None):
            asked_to_wait = 0
            try:
                reply = self.once(route, body, timeout_seconds)
                if reply.status_code in (401, 403):
                    raise SparringError(f"vLLM at {self.url} refused the key. {self._advice}")
                if (seconds := reply.headers.get("Retry-After", "")).isdecimal():
                    asked_to_wait = min(int(seconds), _MAX_RETRY_AFTER_SECONDS)
                return read(reply)
            except requests.ReadTimeout:
                cause, silences = f"no answer in {timeout_seconds:g} seconds", silences + 1
            except requests.RequestException as error:
                cause = f"no answer: {type(error).__name__}"
            except ValueError:
                cause = "an answer that makes no sense" if reply.ok else f"status {reply.status_code}"
            if delay is None or silences == _MAX_SILENCES or not self._alive():
                break
            if self._closed.wait(max(delay, asked_to_wait)):
                break
        raise ServerFaultError(f"vLLM at {self.url} keeps failing ({cause}). {self._advice}")

    def parse(self, reply: requests.Response, kind: type[Parsed]) -> Parsed:
        if reply.status_code in _PASSING:
            raise ValueError
        if reply.status_code != 200:
            route = reply.request.path_url
            raise SparringError(f"vLLM at {self.url} answered {reply.status_code} to {route}. {self._advice}")
        return kind.model_validate_json(reply.content)

    def close(self) -> None:
        self._closed.set()
        self._session.close()
