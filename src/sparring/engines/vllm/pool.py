"""A run's own servers. Each stage finds them again, and moves them aside as the plan says."""

import logging
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from sparring.config.params import EngineParams
from sparring.engines.pins import Pin
from sparring.engines.vllm import machine, settings
from sparring.engines.vllm.client import Client
from sparring.engines.vllm.placement import Demand, Device, NoRoomError, Phase, Place, plan
from sparring.engines.vllm.server import Launch, Server
from sparring.process.atomic import publishing
from sparring.process.errors import SparringError
from sparring.process.runs import Run

log = logging.getLogger(__name__)

_POLL_SECONDS = 1
_DEVICES = TypeAdapter(dict[int, Device])


class Pool:
    def __init__(self, engine: EngineParams, logs: Path, phase: Phase = "rounds") -> None:
        self._on_gpu = machine.uses_gpus(engine)
        self._dtype = engine.dtype if self._on_gpu else machine.cpu_dtype(engine)
        self._logs = logs
        self._phase = phase
        self._run = Run.current()

    def serve(self, demand: Demand, pin: Pin, context_tokens: int) -> Server:
        """The model's server, awake."""
        places = self._plan(demand)
        place = places[pin.revision]
        launch = self._launch(place)
        server = next((s for s in self._servers_of(pin) if s.launch == launch), None)
        self._clear([place.model.gpu], places, but=server)
        machine.release_own_gpu_memory()
        if server:
            if server.wake():
                return server
            log.warning("vLLM for %s no longer answers. See %s.", pin.name, server.log_path)
            server.stop()
        return Server.start(self._run, launch, pin.revision, context_tokens, self._logs)

    def make_room_for_training(self, demand: Demand) -> None:
        self._clear({gpu for training in demand.trainings for gpu in training.gpus}, self._plan(demand))

    def discard(self, pin: Pin) -> None:
        for server in self._servers_of(pin):
            server.stop()

    def close(self) -> None:
        """Under DVC the servers are left for the next stage."""
        if self._run.ends_with_this_process:
            for server in Server.all_of(self._run):
                server.stop()
            self._run.end()

    def _launch(self, place: Place) -> Launch:
        return Launch.of(place, self._dtype, self._on_gpu)

    def _servers_of(self, pin: Pin) -> list[Server]:
        return [server for server in Server.all_of(self._run) if server.revision == pin.revision]

    def _clear(self, gpus: Collection[int], places: dict[str, Place], but: Server | None = None) -> None:
        sleepers = []
        for server in Server.all_of(self._run):
            if server == but:
                continue
            place = places.get(server.revision)
            stops = not place or place.idle[self._phase] == "stops" or self._launch(place) != server.launch
            in_the_way = not self._on_gpu or server.launch.gpu in gpus
            # One that slept in the rounds holds RAM which the evaluation gives to another, on any GPU.
            if stops and (in_the_way or server.has_slept):
                server.stop()
            elif place and in_the_way and place.idle[self._phase] == "sleeps":
                sleepers.append((server, place.model))
        for server, model in sleepers:
            # Other jobs may have taken the RAM that the plan counted on.
            has_ram = server.has_slept or machine.available_ram_bytes() > model.asleep_ram_bytes
            if not (has_ram and server.sleep()):
                why = "it did not go to sleep" if has_ram else "there is too little free RAM to sleep in"
                log.warning("Stopping vLLM for %s: %s.", server.launch.name, why)
                server.stop()

    def _plan(self, demand: Demand) -> dict[str, Place]:
        self._run.open()
        devices = self._claim(demand) if self._on_gpu else machine.ram_as_devices(demand.gpus)
        return {place.model.pin.revision: place for place in plan(demand, devices, machine.ram_bytes())}

    def _claim(self, demand: Demand) -> dict[int, Device]:
        """The GPUs as the run found them. Later stages must plan with the same figures."""
        path = self._run.folder / "gpus.json"
        devices = _DEVICES.validate_json(path.read_bytes()) if path.exists() else {}
        if not (new := [gpu for gpu in demand.gpus if gpu not in devices]):
            return devices
        empty = machine.find_gpus(new)
        # Waiting cannot help a model that would not fit an empty GPU.
        plan(demand, devices | {gpu: device for gpu, (_, device) in empty.items()}, 0)

        def measure() -> str | None:
            devices.update({gpu: device for gpu, (_, device) in machine.find_gpus(new, True).items()})
            try:
                plan(demand, devices, 0)
            except NoRoomError:
                return "Other programs hold too much of the GPU's memory (`nvidia-smi` lists them)."
            return None

        _wait(lambda: self._run.claim([uuid for uuid, _ in empty.values()]) or measure())
        with publishing(path) as draft:
            draft.write_bytes(_DEVICES.dump_json(devices))
        return devices


def _wait(obstacle: Callable[[], str | None]) -> None:
    seconds = settings.gpu_wait_seconds()
    deadline, reported = time.monotonic() + seconds, None
    while found := obstacle():
        if time.monotonic() >= deadline:
            raise SparringError(
                f"{found} Gave up after {seconds} seconds. Run again when it is free, choose other GPUs with "
                "CUDA_VISIBLE_DEVICES, or wait longer with SPARRING_GPU_WAIT_SECONDS."
            )
        if found != reported:
            log.info("%s Waiting up to %d seconds.", reported := found, seconds)
        time.sleep(_POLL_SECONDS)


@dataclass(frozen=True)
class OwnService:
    pool: Pool
    demand: Callable[[], Demand]
    pin: Pin
    context_tokens: int

    def connect(self, connections: int) -> tuple[Client, str]:
        server = self.pool.serve(self.demand(), self.pin, self.context_tokens)
        return server.client(connections), server.launch.name

    def discard(self) -> bool:
        self.pool.discard(self.pin)
        return True
