"""Opens a study's models, at their recorded revisions, under its engine settings and cache."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

from sparring.core.layout import Study
from sparring.engines.base import Backend
from sparring.engines.cache import RowCache
from sparring.engines.chat import Chat
from sparring.engines.encoders import Entailer, SentenceEmbedder
from sparring.engines.engine import Engine
from sparring.engines.pins import Pin, read_pins


class Runtime:
    """One language model is in memory at a time, until another needs the room or the `with` block ends."""

    def __init__(self, study: Study, pin: Callable[[str], Pin] | None = None) -> None:
        """`pin` finds a role's model. By default, it is the one that the study has recorded."""
        self.pin = pin or (lambda role: read_pins(study.pins(role))[role])
        self._study = study
        self._cache = RowCache(study.cache / "rows")
        self._engines: dict[str, Engine] = {}

    def engine(self, role: str) -> Engine:
        """Roles with the same model share its engine."""
        pin, params = self.pin(role), self._study.params.engine
        if (key := pin.revision) not in self._engines:
            chat = Chat.load(pin, params.context_tokens)
            self._engines[key] = Engine(pin, chat, params, self._cache, lambda: self._start(pin, chat, 8))
        return self._engines[key]

    def embedder(self) -> SentenceEmbedder:
        return SentenceEmbedder(self.pin("embedder"), self._cache)

    def entailer(self, role: str) -> Entailer:
        return Entailer(self.pin(role), self._cache, self._study.params.engine)

    def make_room_for_training(self, role: str) -> dict[str, str]:
        """Free the memory that training this role's model needs. Return the environment it must run in."""
        self.stop()
        return {"CUDA_VISIBLE_DEVICES": os.environ.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]}

    def stop(self) -> None:
        for engine in self._engines.values():
            engine.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _start(self, pin: Pin, chat: Chat, adapters: int) -> Backend:
        self.stop()
        params = self._study.params.engine
        if params.backend == "transformers":
            from sparring.engines.transformers_backend import TransformersBackend

            return TransformersBackend(pin, chat, params)

        from sparring.engines.vllm_backend import VllmBackend
        from sparring.engines.vllm_server import VllmServer, serve_arguments

        log_path = self._study.scratch / "logs" / f"vllm-{Path(pin.name).name}.log"
        server = VllmServer(serve_arguments(pin, params, chat.context_tokens, adapters), log_path)
        return VllmBackend(server.url, server.key, chat, params.batch_size, server.stop)
