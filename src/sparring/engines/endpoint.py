"""A model behind an OpenAI-compatible chat endpoint, under the content cache. Only judges may be there."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cached_property
from typing import Any

from sparring.config.params import ENDPOINT
from sparring.engines.cache import RowCache
from sparring.engines.chat import Message
from sparring.process.digests import digest
from sparring.process.errors import SparringError
from sparring.workspace.stage_state import doing
from sparring.workspace.timings import model_time

# Not OPENAI_API_KEY: a study's params may name any host, which would then be sent that key.
KEY = "SPARRING_ENDPOINT_KEY"
_AT_ONCE = 8
_RETRIES = 5
_TIMEOUT_SECONDS = 300
_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}
_ROW_FAULTS = (400, 413, 422)
_ADVICE = {
    401: f"Check {KEY}.",
    403: f"Check {KEY}, and its access to that model.",
    404: "Check endpoint.url and the model's name.",
}


class Endpoint:
    def __init__(self, url: str, model: str, cache: RowCache) -> None:
        self.name = f"{ENDPOINT}{model}"
        self._url, self._model, self._cache = url.rstrip("/"), model, cache

    def reply(self, conversations: Sequence[Sequence[Message]]) -> list[str | None]:
        """The model's reply to each. None where the endpoint turned that one down, which is not cached."""
        keys = [digest("endpoint", self._url, self._model, messages) for messages in conversations]
        return self._cache.compute(keys, conversations, self._run, keep=lambda reply: reply is not None)

    def _run(self, conversations: list[Sequence[Message]]) -> Iterator[dict[int, str | None]]:
        client, pool = self._client, ThreadPoolExecutor(_AT_ONCE)
        futures = {pool.submit(self._ask, client, messages): n for n, messages in enumerate(conversations)}
        try:
            with model_time():
                for done, future in enumerate(as_completed(futures)):
                    doing(self.name, done, len(futures), "rows")
                    yield {futures[future]: future.result()}
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    @cached_property
    def _client(self) -> Any:
        import openai

        if not (key := os.environ.get(KEY, "").strip() or "none").isascii() or not key.isprintable():
            raise SparringError(f"{KEY} holds unusual characters. Correct it.")

        def send_only_our_key(request: Any) -> None:
            """The client adds headers from OPENAI_* variables, which are not meant for this host."""
            for name in set(request.headers) - _HEADERS:
                del request.headers[name]
            request.headers["authorization"] = f"Bearer {key}"

        return openai.OpenAI(
            base_url=self._url,
            api_key=key,
            max_retries=_RETRIES,
            timeout=_TIMEOUT_SECONDS,
            # A redirect would take the text to a host that the params do not name.
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False, event_hooks={"request": [send_only_our_key]}
            ),
        )

    def _ask(self, client: Any, messages: Sequence[Message], greedy: bool = True) -> str | None:
        """No error's own text is passed on, since a server may quote the key or the request."""
        import openai

        try:
            options = {"temperature": 0} if greedy else {}
            done = client.chat.completions.create(model=self._model, messages=messages, **options)
        except openai.APIStatusError as error:
            if error.status_code not in _ROW_FAULTS:
                advice = _ADVICE.get(error.status_code, "Finished rows are kept, so run the command again.")
                raise self._error(f"answered with status {error.status_code}. {advice}") from None
            # Reasoning models take no temperature.
            return self._ask(client, messages, False) if greedy and error.param == "temperature" else None
        except openai.APIConnectionError:
            raise self._error(f"did not answer in {_RETRIES + 1} tries. Check endpoint.url.") from None
        if not getattr(done, "choices", None):
            raise self._error("gave no chat completion. Check that endpoint.url ends in /v1, or the like.")
        choice = done.choices[0]
        return choice.message.content or None if choice.finish_reason != "content_filter" else None

    def _error(self, what: str) -> SparringError:
        return SparringError(f"The endpoint {self._url}, asked for {self._model}, {what}")
