"""Whether this machine can run a study's models."""

from collections.abc import Mapping

from sparring.core.config import EngineParams
from sparring.core.errors import SparringError
from sparring.core.layout import Study
from sparring.engines.pins import Pin
from sparring.engines.vllm_server import find_vllm

_GB = 1e9
# Beside the weights: vLLM's share of a GPU must leave room for its cache, and training for activations.
_GPU_BYTES_PER_WEIGHT_BYTE = 1.35


def check_hardware(study: Study, without_gpu: str) -> None:
    """What can be checked before any model is looked up."""
    engine = study.params.engine
    if engine.device != "cpu":
        from sparring.engines.device import device_missing

        if device_missing(engine):
            raise SparringError(
                f"This needs a GPU (engine.device is {engine.device}), and there is none. {without_gpu}"
            )
    if engine.backend == "vllm":
        find_vllm()


def check_models_fit(study: Study, pins: Mapping[str, Pin]) -> None:
    """`pins` holds the roles in use."""
    engine: EngineParams = study.params.engine
    if engine.device == "cpu":
        return
    from sparring.engines.device import gpu_memory_bytes, pick_device, pick_dtype

    if pick_device(engine) != "cuda":
        return
    largest, gpu_bytes = max(pins.values(), key=lambda pin: pin.weight_bytes), gpu_memory_bytes()
    # Language models are published at two bytes a weight.
    loaded = largest.weight_bytes * pick_dtype(engine).itemsize / 2
    if (needed := loaded * _GPU_BYTES_PER_WEIGHT_BYTE) > gpu_bytes:
        raise SparringError(
            f"{largest.name} needs about {needed / _GB:.0f} GB of GPU memory, and the GPU has "
            f"{gpu_bytes / _GB:.0f} GB. Use a larger GPU, or name smaller models in params.yaml."
        )
