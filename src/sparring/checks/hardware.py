"""Whether this machine, and the servers that it attaches to, can run a study's models."""

import logging
from collections.abc import Iterable, Mapping

from sparring.checks.gpu_software import check_triton_can_build, why_torch_sees_no_gpu
from sparring.engines.chat import Chat
from sparring.engines.pins import Pin
from sparring.engines.vllm import machine, settings
from sparring.engines.vllm.attached import AttachedService
from sparring.engines.vllm.demand import (
    TRAINED_ROLES,
    loaded_bytes,
    served_roles,
    study_demand,
    training_params,
    trainings,
)
from sparring.engines.vllm.launcher import check_launcher, offered_gpus
from sparring.engines.vllm.placement import GB, Demand, Device, Place, plan
from sparring.engines.vllm.server import find_vllm
from sparring.process.errors import SparringError
from sparring.workspace.layout import Study

log = logging.getLogger(__name__)

# On transformers, a batch's cache and activations lie beside the weights.
_GPU_BYTES_PER_WEIGHT_BYTE = 1.35
_IDLE = {"stays": "stays awake", "sleeps": "sleeps between turns", "stops": "stops between turns"}


def check_hardware(study: Study, without_gpu: str, only_role: str | None = None) -> None:
    """Check the GPU and its software. A whole study needs them even with attached servers."""
    engine = study.params.engine
    settings.assigned_gpus(), settings.gpu_wait_seconds()
    if not only_role:
        for run in (run for role in TRAINED_ROLES for run in training_params(study, role)):
            check_launcher(run.accumulation_steps)
    attached = only_role and engine.backend == "vllm" and settings.attached_address(only_role)
    if engine.device == "cpu" or attached:
        return
    from sparring.engines.device import built_for_cuda, device_missing

    if device_missing(engine):
        cause = why_torch_sees_no_gpu(built_for_cuda()) if engine.device == "cuda" else None
        raise SparringError(
            cause or f"This needs a GPU (engine.device is {engine.device}), and there is none. {without_gpu}"
        )
    if machine.uses_gpus(engine):
        # vLLM's kernels and TRL's are written in Triton.
        if engine.backend == "vllm" or not only_role:
            check_triton_can_build()
    elif engine.device == "auto" and (cause := why_torch_sees_no_gpu(built_for_cuda())):
        log.warning("Running on the CPU. %s", cause)


def check_models_fit(study: Study, pins: Mapping[str, Pin]) -> None:
    """Check the sums and show the plan. `pins` holds the roles in use."""
    if study.params.engine.backend == "vllm":
        _check_attached(study, pins)
        demand = study_demand(study, pins)
        if demand.models:
            find_vllm()
        _show_plan(demand, _devices(study, demand))
        _show_idle_gpus(study, demand)
    elif machine.uses_gpus(study.params.engine):
        _check_largest_fits(study, pins)
        demand = Demand([], trainings(study, pins))
        _show_plan(demand, _devices(study, demand))
        _show_idle_gpus(study, demand)
    else:
        check_memory(study, pins.values())


def check_memory(study: Study, pins: Iterable[Pin]) -> None:
    """On a CPU, one model at a time lies in RAM. The kernel would end a larger one without a word."""
    engine, ram = study.params.engine, machine.ram_bytes()
    # Loading at most doubles the stored weights.
    for pin in (pin for pin in pins if 2 * pin.weight_bytes > ram and not machine.uses_gpus(engine)):
        from sparring.engines.device import bytes_in_memory

        if (needed := bytes_in_memory(pin, engine)) > ram:
            raise SparringError(
                f"{pin.name} needs about {needed / GB:.0f} GB of memory, and this machine has {ram / GB:.0f} "
                "GB. Use a larger machine or a GPU, or name a smaller model."
            )


def _check_attached(study: Study, pins: Mapping[str, Pin]) -> None:
    trained = {training.role for training in trainings(study, pins)}
    for role in served_roles(study, pins):
        if address := settings.attached_address(role):
            context_tokens = Chat.load(pins[role], study.params.engine.context_tokens).context_tokens
            AttachedService(role, address, pins[role], context_tokens).check(needs_adapters=role in trained)
            log.info("Attached: %s (%s) at %s", pins[role].name, role, address.url)


def _check_largest_fits(study: Study, pins: Mapping[str, Pin]) -> None:
    largest = max(pins.values(), key=lambda pin: pin.weight_bytes)
    _, gpu = machine.find_gpus([0])[0]
    if (needed := loaded_bytes(study, largest) * _GPU_BYTES_PER_WEIGHT_BYTE) > gpu.total_bytes:
        raise SparringError(
            f"{largest.name} needs about {needed / GB:.0f} GB of GPU memory, and the GPU has "
            f"{gpu.total_bytes / GB:.0f} GB. Use a larger GPU, or name smaller models."
        )


def _devices(study: Study, demand: Demand) -> dict[int, Device]:
    """The GPUs in use, taken as empty, since a run waits for whatever holds them now."""
    if not machine.uses_gpus(study.params.engine):
        return machine.ram_as_devices(demand.gpus)
    return {gpu: device for gpu, (_, device) in machine.find_gpus(demand.gpus).items()}


def _show_plan(demand: Demand, devices: Mapping[int, Device]) -> None:
    ram_bytes = machine.ram_bytes()
    places = plan(demand, devices, ram_bytes)
    for gpu, device in devices.items():
        log.info("Plan for %s (%.0f GB), by estimate:", device.name, device.total_bytes / GB)
        for place in (place for place in places if place.model.gpu == gpu):
            model = place.model
            sizes = f"{model.weight_bytes / GB:.1f} GB of weights"
            sizes += f" in up to {place.share * device.total_bytes / GB:.1f} GB"
            sizes += ", with CUDA graphs" * place.graphs
            log.info("  %s (%s): %s; %s", model.pin.name, ", ".join(model.roles), sizes, _life(place))
        for training in (training for training in demand.trainings if gpu in training.gpus):
            log.info("  training the %s: %.1f GB", training.role, training.gpu_bytes / GB)
    if not places:
        return
    starts = sum(place.starts for place in places)
    log.info("Server starts in a whole run, with %.0f GB of RAM: about %d", ram_bytes / GB, starts)
    if starts > (fewest := sum(place.starts for place in plan(demand, devices, ram_bytes * 1000))):
        log.warning(
            "Not every server has the RAM to sleep in, and those that stop start again at each turn. "
            "More RAM would bring the starts down to %d.",
            fewest,
        )


def _life(place: Place) -> str:
    rounds, evaluation = _IDLE[place.idle["rounds"]], _IDLE[place.idle["evaluation"]]
    idle = rounds if rounds == evaluation else f"{rounds}, but {place.idle['evaluation']} in the evaluation"
    return f"{idle}; {place.starts} start{'s' * (place.starts != 1)}"


def _show_idle_gpus(study: Study, demand: Demand) -> None:
    if not machine.uses_gpus(study.params.engine):
        return
    on_vllm = study.params.engine.backend == "vllm"
    serving = {model.gpu for model in demand.models} | (
        set() if on_vllm and not demand.encoder_bytes else {0}
    )
    training = {gpu for training in demand.trainings for gpu in training.gpus}
    if training and (spare := set(offered_gpus()) - training):
        log.warning(
            "Training leaves out %s: the number of its processes must divide accumulation_steps.",
            _gpus(spare),
        )
    if training - serving:
        log.info("Idle except in training: %s.", _gpus(training - serving))
    if unused := set(range(machine.gpu_count())) - serving - training:
        log.warning(
            "Idle throughout: %s. SPARRING_GPUS can give %s to %s (docs/gpu.md).",
            _gpus(unused),
            "them" if len(unused) > 1 else "it",
            "servers or training" if on_vllm else "training",
        )


def _gpus(numbers: set[int]) -> str:
    return f"GPU{'s' * (len(numbers) > 1)} {', '.join(map(str, sorted(numbers)))}"
