"""Opens a study's models, at their recorded revisions, under its engine settings and cache."""

from collections.abc import Callable, Hashable
from typing import Self, TypeVar, cast

from sparring.engines.base import Backend
from sparring.engines.cache import RowCache
from sparring.engines.chat import Chat
from sparring.engines.encoders import Entailer, SentenceEmbedder
from sparring.engines.endpoint import Endpoint
from sparring.engines.engine import Engine
from sparring.engines.pins import Pin, read_pins
from sparring.engines.vllm import settings
from sparring.engines.vllm.attached import AttachedService
from sparring.engines.vllm.backend import VllmBackend
from sparring.engines.vllm.demand import study_demand
from sparring.engines.vllm.launcher import offered_gpus
from sparring.engines.vllm.placement import Demand, Phase
from sparring.engines.vllm.pool import OwnService, Pool
from sparring.workspace.layout import Study

T = TypeVar("T")


class Runtime:
    """Opens a study's models. On transformers, one language model is in memory at a time.

    vLLM's servers outlive the block if it runs in a DVC stage, and end with that `dvc`.
    """

    def __init__(
        self, study: Study, pin: Callable[[str], Pin] | None = None, evaluating: bool = False
    ) -> None:
        """`pin` finds a role's model. By default, it is the one that the study has recorded.

        An evaluation wakes other models than a round does, so `evaluating` changes which servers sleep.
        """
        self.pin = pin or (lambda role: read_pins(study, role)[role])
        self._pins_are_recorded = pin is None
        self.study = study
        self._phase: Phase = "evaluation" if evaluating else "rounds"
        self.cache = RowCache(study.cache / "rows")
        self._engines: dict[tuple[str, settings.Address | None], Engine] = {}
        self._opened: dict[str, Pin] = {}
        self._pool: Pool | None = None
        self._kept: dict[Hashable, object] = {}

    def engine(self, role: str) -> Engine:
        """Roles with the same model share its engine, unless they are attached to different servers."""
        pin, params = self.pin(role), self.study.params.engine
        address = settings.attached_address(role) if params.backend == "vllm" else None
        self._opened[role] = pin
        if (key := (pin.revision, address)) not in self._engines:
            chat = Chat.load(pin, params.context_tokens)
            self._engines[key] = Engine(
                pin, chat, params, self.cache, lambda: self._start(role, pin, chat, address)
            )
        return self._engines[key]

    def defender(self, arm: str) -> Engine:
        return self.engine(self.study.defender_roles[arm])

    def grading_model(self, role: str) -> Engine | Endpoint:
        """The judge or the evaluator, which alone may be at an endpoint."""
        params = self.study.params
        if (name := params.models.at_endpoint(role)) and params.endpoint.url:
            return Endpoint(params.endpoint.url, name, self.cache)
        return self.engine(role)

    def embedder(self) -> SentenceEmbedder:
        return self.once("embedder", lambda: SentenceEmbedder(self.pin("embedder"), self.cache))

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Return `make()`, kept under `key` for this runtime's life. For small things that load slowly."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast(T, self._kept[key])

    def entailer(self, role: str) -> Entailer:
        return Entailer(self.pin(role), self.cache, self.study.params.engine)

    def make_room_for_training(self, role: str) -> dict[str, str]:
        """Free the memory that training this role's model needs. Return the environment it must run in."""
        self._stop_engines()
        if self.study.params.engine.backend == "vllm":
            pins = self._recorded_pins() if self._pins_are_recorded else {role: self.pin(role)}
            self._own_servers().make_room_for_training(study_demand(self.study, pins))
        return settings.only_these_gpus(offered_gpus())

    def stop(self) -> None:
        self._stop_engines()
        if self._pool:
            self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _stop_engines(self) -> None:
        for engine in self._engines.values():
            engine.stop()

    def _start(self, role: str, pin: Pin, chat: Chat, address: settings.Address | None) -> Backend:
        params = self.study.params.engine
        if params.backend == "transformers":
            from sparring.engines.transformers_backend import TransformersBackend

            self._stop_engines()
            return TransformersBackend(pin, chat, params)
        service = (
            AttachedService(role, address, pin, chat.context_tokens)
            if address
            else OwnService(self._own_servers(), lambda: self._demand(pin), pin, chat.context_tokens)
        )
        return VllmBackend(service, chat, params.batch_size)

    def _own_servers(self) -> Pool:
        self._pool = self._pool or Pool(self.study.params.engine, self.study.scratch / "logs", self._phase)
        return self._pool

    def _demand(self, pin: Pin) -> Demand:
        if self._pins_are_recorded:
            return study_demand(self.study, self._recorded_pins())
        # Looking other roles up might need access that the caller lacks, so this model gets the GPU alone.
        sharing = {role: other for role, other in self._opened.items() if other.revision == pin.revision}
        return study_demand(self.study, sharing, trains=False)

    def _recorded_pins(self) -> dict[str, Pin]:
        roles = [role for role in settings.SERVED_ROLES if self.study.pins(role).is_file()]
        return {role: pin for file in roles for role, pin in read_pins(self.study, file).items()}
