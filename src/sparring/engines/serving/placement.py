"""Which servers share a GPU, and what each does while another has its turn. Sums only: nothing runs here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sparring.core.errors import SparringError
from sparring.engines.pins import Pin

GB = 1e9
# All of these are estimates. docs/gpu.md lists them.
_USABLE_SHARE = 0.92
_PROCESS_BYTES = 1.5 * GB  # CUDA's context: outside vLLM's share, and kept by a sleeping server
_ACTIVATION_BYTES = 2 * GB
_CACHE_BYTES_PER_TOKEN = 2**18  # twice Llama 3.1 8B's, for models without grouped attention
_CONTEXTS_TO_STAY = 8  # with less cache than this, a server is better off taking turns
_ADAPTER_SHARE_PER_RANK = 0.01 / 16
_FOUR_BIT_SHARE = 0.35  # embeddings are not quantised
_TRAINING_ACTIVATION_SHARE = 0.5
# A sleeping 8B model is reported to take 22 GiB (vllm-project/vllm#48337). Waking frees none (#16663).
_ASLEEP_RAM_PER_WEIGHT_BYTE = 1.45
_SERVER_RAM_BYTES = 4 * GB
_OTHER_RAM_BYTES = 16 * GB  # stages, training and the one server that is awake

Idle = Literal["stays", "sleeps", "stops"]


class NoRoomError(SparringError):
    """A model does not fit, even alone."""


@dataclass(frozen=True)
class Device:
    """A GPU, or for vLLM's CPU build the machine's RAM."""

    name: str
    total_bytes: int
    free_bytes: int
    can_sleep: bool = True

    @property
    def usable_bytes(self) -> float:
        return min(self.total_bytes * _USABLE_SHARE, self.free_bytes)


@dataclass(frozen=True)
class Model:
    """One server's load. With `rank` 0 it takes no adapters."""

    pin: Pin
    roles: tuple[str, ...]
    gpu: int
    weight_bytes: int
    context_tokens: int
    rank: int = 0
    adapter_slots: int = 0

    def cache_bytes(self, contexts: int = _CONTEXTS_TO_STAY) -> int:
        return contexts * self.context_tokens * _CACHE_BYTES_PER_TOKEN

    def gpu_bytes(self, contexts: int) -> float:
        adapters = self.adapter_slots * self.rank * _ADAPTER_SHARE_PER_RANK
        return self.weight_bytes * (1 + adapters) + _ACTIVATION_BYTES + self.cache_bytes(contexts)

    @property
    def asleep_ram_bytes(self) -> float:
        return self.weight_bytes * _ASLEEP_RAM_PER_WEIGHT_BYTE


@dataclass(frozen=True)
class Training:
    """Each of its GPUs holds a whole copy of the model."""

    role: str
    gpus: tuple[int, ...]
    weight_bytes: int
    four_bit: bool

    @property
    def gpu_bytes(self) -> float:
        share = (_FOUR_BIT_SHARE if self.four_bit else 1) + _TRAINING_ACTIVATION_SHARE
        return self.weight_bytes * share + _PROCESS_BYTES


@dataclass(frozen=True)
class Demand:
    """`encoder_bytes` are the weights that a stage itself keeps on the first GPU."""

    models: Sequence[Model]
    trainings: Sequence[Training] = ()
    encoder_bytes: int = 0
    one_at_a_time: bool = False

    @property
    def gpus(self) -> list[int]:
        return sorted({m.gpu for m in self.models} | {gpu for t in self.trainings for gpu in t.gpus})


@dataclass(frozen=True)
class Place:
    model: Model
    share: float
    idle: Idle


def plan(demand: Demand, devices: Mapping[int, Device], ram_bytes: int) -> list[Place]:
    """A GPU's servers all stay awake if they fit beside each other and training. Otherwise they take turns.

    Keeping only some awake would gain little, since a round visits every model in turn. Earlier models get
    the RAM to sleep in first.
    """
    places: list[Place] = []
    ram = ram_bytes - _OTHER_RAM_BYTES
    for gpu in demand.gpus:
        device = devices[gpu]
        models = [model for model in demand.models if model.gpu == gpu]
        trainings = [training for training in demand.trainings if gpu in training.gpus]
        room = device.usable_bytes
        if gpu == 0 and demand.encoder_bytes:
            room -= demand.encoder_bytes + _PROCESS_BYTES
        _check_each_fits_alone(models, trainings, device.name, room)
        training_bytes = max((training.gpu_bytes for training in trainings), default=0)

        spare = room - training_bytes - sum(m.gpu_bytes(_CONTEXTS_TO_STAY) + _PROCESS_BYTES for m in models)
        if (len(models) + bool(trainings) == 1) or (spare >= 0 and not demand.one_at_a_time):
            for model in models:
                budget = model.gpu_bytes(_CONTEXTS_TO_STAY) + spare / len(models)
                places.append(Place(model, budget / device.total_bytes, "stays"))
            continue

        sleepers: list[Model] = []
        for model in models if device.can_sleep and not demand.one_at_a_time else ():
            trial, needed_ram = [*sleepers, model], model.asleep_ram_bytes + _SERVER_RAM_BYTES
            if (
                needed_ram <= ram
                and training_bytes + len(trial) * _PROCESS_BYTES <= room
                and all(other.gpu_bytes(1) <= _turn_bytes(other, trial, room) for other in models)
            ):
                sleepers, ram = trial, ram - needed_ram
        for model in models:
            share = _turn_bytes(model, sleepers, room) / device.total_bytes
            places.append(Place(model, share, "sleeps" if model in sleepers else "stops"))
    return places


def _turn_bytes(model: Model, sleepers: Sequence[Model], room: float) -> float:
    return room - len({model, *sleepers}) * _PROCESS_BYTES


def _check_each_fits_alone(
    models: Sequence[Model], trainings: Sequence[Training], device: str, room: float
) -> None:
    needs = [(model.pin.name, model.gpu_bytes(1) + _PROCESS_BYTES, "") for model in models]
    for training in trainings:
        fix = "" if training.four_bit else f"set training.{training.role}.four_bit, "
        needs.append((f"Training the {training.role}", training.gpu_bytes, fix))
    for what, needed, fix in needs:
        if needed > room:
            raise NoRoomError(
                f"{what} needs about {needed / GB:.1f} GB of memory, and {device} has {room / GB:.1f} GB to "
                f"give. Use a larger GPU, {fix}or name smaller models in params.yaml (docs/gpu.md)."
            )
