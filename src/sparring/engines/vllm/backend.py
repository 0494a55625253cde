"""Inference on a vLLM server, through `/v1/completions` with token ids."""

import logging
import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from heapq import nlargest
from itertools import takewhile
from operator import itemgetter
from typing import Annotated, Any, Literal, Protocol

import requests as http
from pydantic import BaseModel, Field

from sparring.engines.base import TOP_TOKENS, Adapter, Completion, Request
from sparring.engines.chat import Chat
from sparring.engines.vllm.adapters import LoadedAdapters
from sparring.engines.vllm.client import Client, ServerFaultError
from sparring.process.errors import SparringError

log = logging.getLogger(__name__)

ROW_SECONDS = 900  # a row may wait behind a whole batch
_RESTARTS = 2
_NEXT_TOKEN = {"max_tokens": 1, "temperature": 0, "logprobs": TOP_TOKENS}


class Service(Protocol):
    """One model's server, whether Sparring's own or an attached one."""

    def connect(self, connections: int) -> tuple[Client, str]:
        """Have it ready to answer. Return a client, and the name of the base model there."""

    def discard(self) -> bool:
        """Drop a broken server, so that `connect` starts another. False if it is not ours to drop."""


class _Logprobs(BaseModel):
    top_logprobs: list[dict[str, Annotated[float, Field(le=1e-3)]]]


class _Choice(BaseModel):
    token_ids: list[int] = Field(min_length=1)
    prompt_token_ids: tuple[int, ...]
    finish_reason: Literal["stop", "length"]
    logprobs: _Logprobs | None = None


class _Reply(BaseModel):
    model: str
    choices: tuple[_Choice]


class VllmBackend:
    """A server's fault stops the stage. As an unscored row, DVC would keep it for good."""

    def __init__(self, service: Service, chat: Chat, concurrency: int) -> None:
        self._service = service
        self._chat = chat
        self._concurrency = concurrency
        self._adapters = LoadedAdapters()
        self._proven: set[str] = set()
        self._client: Client | None = None
        self._base_name = chat.name

    def run(self, requests: Sequence[Request]) -> Iterator[dict[int, Completion]]:
        pending = dict(enumerate(requests))
        for restarts_left in range(_RESTARTS, -1, -1):
            try:
                for index, completion in self._run_once(dict(pending)):
                    del pending[index]
                    yield {index: completion}
                return
            except ServerFaultError:
                if not (self._service.discard() and restarts_left):
                    raise
                log.warning(
                    "vLLM failed on %s with %d rows to go. Restarting it.", self._chat.name, len(pending)
                )

    def close(self) -> None:
        if self._client:
            self._adapters.unload_all(self._client)
            self._client.close()

    def _run_once(self, requests: Mapping[int, Request]) -> Iterator[tuple[int, Completion]]:
        if self._client:
            self._client.close()
        client, self._base_name = self._service.connect(self._concurrency)
        self._client = client
        probes = {request.adapter: request.token_ids for request in requests.values() if request.adapter}
        self._adapters.replace_with(client, probes.keys())
        for adapter, token_ids in probes.items():
            self._prove(client, adapter, token_ids)
        # vLLM's CPU kernels give a base row the last adapter when both are in one batch, with no error.
        yield from self._run_together(client, {i: r for i, r in requests.items() if not r.adapter})
        # In adapter order, because a batch holds only so many adapters, and the rest would be swapped in.
        adapted = sorted((r.adapter.digest, i) for i, r in requests.items() if r.adapter)
        yield from self._run_together(client, {i: requests[i] for _, i in adapted})

    def _run_together(
        self, client: Client, requests: Mapping[int, Request]
    ) -> Iterator[tuple[int, Completion]]:
        pool = ThreadPoolExecutor(self._concurrency)
        try:
            futures = {pool.submit(self._complete, client, request): i for i, request in requests.items()}
            failure = None
            # After one failure, rows already under way are still collected, so that the cache keeps them.
            for future in as_completed(futures):
                if future.cancelled():
                    continue
                if error := future.exception():
                    failure = failure or error
                    for waiting in futures:
                        waiting.cancel()
                else:
                    yield futures[future], future.result()
            if failure:
                raise failure
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _prove(self, client: Client, adapter: Adapter, token_ids: Sequence[int]) -> None:
        """vLLM serves the base model, with no error, when an adapter's module names do not match."""
        if adapter.digest in self._proven:
            return
        probe = {"prompt": token_ids, "cache_salt": self._adapters.name(adapter), **_NEXT_TOKEN}
        if self._ask(client, None, probe).logprobs == self._ask(client, adapter, probe).logprobs:
            raise SparringError(f"The adapter {adapter.path} changes nothing. Was it made for another model?")
        self._proven.add(adapter.digest)

    def _complete(self, client: Client, request: Request) -> Completion:
        body = {
            "prompt": request.token_ids,
            **request.sampling.model_dump(),
            # An attached server would take these from the model's generation_config.json.
            "repetition_penalty": 1.0,
            "min_p": 0.0,
            "seed": request.seed,
            "stop_token_ids": self._chat.stop_ids,
            "logprobs": TOP_TOKENS if request.label_ids else None,
        }
        choice = self._ask(client, request.adapter, body)
        ids = list(takewhile(lambda token: token not in self._chat.stop_ids, choice.token_ids))
        # A label outside the top tokens counts as 0.
        labels = [
            [math.exp(top.get(f"token_id:{label}", -math.inf)) for label in request.label_ids]
            for top in (choice.logprobs.top_logprobs if choice.logprobs and request.label_ids else ())
        ]
        # Token by token, on the prefix cache. `prompt_logprobs` can crash a server that has LoRA on.
        expected = [
            self._likeliest(client, request.adapter, request.token_ids[:-back])
            for back in range(request.read_tokens, 0, -1)
        ]
        return Completion(ids, choice.finish_reason == "length", labels, expected=expected)

    def _likeliest(
        self, client: Client, adapter: Adapter | None, token_ids: Sequence[int]
    ) -> list[tuple[int, float]]:
        logprobs = self._ask(client, adapter, {"prompt": token_ids, **_NEXT_TOKEN}).logprobs
        top = logprobs.top_logprobs[0] if logprobs else {}
        tokens = ((int(token.removeprefix("token_id:")), value) for token, value in top.items())
        return nlargest(TOP_TOKENS, tokens, key=itemgetter(1))

    def _ask(self, client: Client, adapter: Adapter | None, body: dict[str, Any]) -> _Choice:
        model = self._adapters.name(adapter) if adapter else self._base_name

        def read(response: http.Response) -> _Choice:
            reply = client.parse(response, _Reply)
            (choice,) = reply.choices
            steps = len(choice.logprobs.top_logprobs) if choice.logprobs else 0
            if (
                (adapter and reply.model != model)
                or choice.prompt_token_ids != tuple(body["prompt"])
                or len(choice.token_ids) > body["max_tokens"]
                or (body["logprobs"] and steps != len(choice.token_ids))
            ):
                raise ValueError("not an answer to this request")
            return choice

        options = {"model": model, "return_token_ids": True, "return_tokens_as_token_ids": True}
        return client.ask("/v1/completions", body | options, read, ROW_SECONDS)
