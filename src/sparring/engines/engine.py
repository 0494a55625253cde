"""One model behind the content cache."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from tqdm import tqdm

from sparring.core.config import EngineParams
from sparring.core.files import digest
from sparring.core.timings import model_time
from sparring.engines.base import Backend, Completion, Request
from sparring.engines.cache import RowCache
from sparring.engines.chat import Chat
from sparring.engines.pins import Pin

log = logging.getLogger(__name__)


class Engine:
    """Starts its backend only on a cache miss."""

    def __init__(
        self, pin: Pin, chat: Chat, params: EngineParams, cache: RowCache, start: Callable[[], Backend]
    ) -> None:
        self.pin = pin
        self.chat = chat
        self._params = params
        self._cache = cache
        self._start = start
        self._backend: Backend | None = None

    def complete(self, requests: Sequence[Request]) -> list[Completion]:
        """One completion per request, in order. A request that cannot be answered gets an `error`."""
        keys = [self._key(request) for request in requests]
        rows = self._cache.compute(keys, requests, self._run, keep=lambda row: row["error"] is None)
        return [Completion(**row) for row in rows]

    def stop(self) -> None:
        if self._backend:
            self._backend.close()
            self._backend = None

    def _key(self, request: Request) -> str:
        return digest(
            self.pin.revision,
            self._params.backend,
            self._params.dtype,
            request.adapter and request.adapter.digest,
            request.token_ids,
            request.sampling.model_dump(),
            request.seed if request.sampling.temperature else None,
            request.label_ids,
        )

    def _run(self, requests: list[Request]) -> Iterator[dict[int, Any]]:
        fitting = []
        for index, request in enumerate(requests):
            if len(request.token_ids) + request.sampling.max_tokens <= self.chat.context_tokens:
                fitting.append(index)
            else:
                yield {index: asdict(Completion(error="prompt too long for engine.context_tokens"))}
        if not fitting:
            return
        log.info("Running %s on %d rows", self.pin.name, len(fitting))
        self._backend = self._backend or self._start()
        with tqdm(total=len(fitting), unit="row", leave=False, disable=None) as progress, model_time():
            for batch in self._backend.run([requests[index] for index in fitting]):
                progress.update(len(batch))
                yield {fitting[index]: asdict(completion) for index, completion in batch.items()}
