"""Where and in which precision torch runs."""

import gc

import torch

from sparring.config.params import EngineParams
from sparring.engines.pins import Pin


def pick_device(params: EngineParams) -> str:
    if params.device != "auto":
        return params.device
    return "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"


def pick_dtype(params: EngineParams) -> torch.dtype:
    """`auto` takes bfloat16 only where the hardware has it: emulated, it is far slower than float32."""
    if params.dtype != "auto":
        return {"bfloat16": torch.bfloat16, "float32": torch.float32}[params.dtype]
    device = pick_device(params)
    native = (device == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)) or (
        device == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)
    )
    return torch.bfloat16 if native else torch.float32


def bytes_in_memory(pin: Pin, params: EngineParams) -> float:
    from transformers import AutoConfig

    stored = pin.load(AutoConfig).dtype or torch.bfloat16
    return float(pin.weight_bytes * pick_dtype(params).itemsize / stored.itemsize)


def device_missing(params: EngineParams) -> bool:
    if params.device == "cuda":
        return not torch.cuda.is_available()
    return params.device == "mps" and not torch.backends.mps.is_available()


def built_for_cuda() -> str | None:
    return torch.version.cuda


def free_memory() -> None:
    gc.collect()
    if torch.cuda.is_initialized():
        torch.cuda.empty_cache()
