"""The time of training, generation and guards, on random weights in the shapes of the full preset's models.

Nothing is downloaded. Each model is written to a temporary folder (16 GB), and then loaded and run by
Sparring's own code, each measurement in a process of its own.
"""

import multiprocessing
import os
import platform
import random
import resource
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import click
from tabulate import tabulate

from sparring.engines.vllm.server import find_vllm
from sparring.process.errors import SparringError, explaining

_COMMON = {"hidden_size": 4096, "num_attention_heads": 32, "num_key_value_heads": 8, "head_dim": 128}
SHAPES: dict[str, dict[str, Any]] = {
    "llama": {"num_hidden_layers": 32, "intermediate_size": 14336, "vocab_size": 128256},
    "mistral": {"num_hidden_layers": 32, "intermediate_size": 14336, "vocab_size": 32768},
    "qwen3": {"num_hidden_layers": 36, "intermediate_size": 12288, "vocab_size": 151936},
}
ROLES = {"llama": ("defender", "second"), "mistral": ("attacker",), "qwen3": ("primary",)}
PROMPT_TOKENS, VERDICT_TOKENS = 200, 16


@dataclass(frozen=True)
class Setup:
    folder: Path
    device: str
    shrink: int
    rows: int
    batch_size: int

    @property
    def model(self) -> Path:
        return self.folder / "model"

    def job_folder(self, role: str, four_bit: bool) -> Path:
        return self.folder / f"{role}-{four_bit}"

    def study(self, backend: str = "transformers") -> Any:
        from sparring.study.borrowed import borrow_study

        engine: dict[str, Any] = {"backend": backend, "device": self.device}
        if backend == "transformers":
            engine["batch_size"] = self.batch_size
        changes = {f"engine.{key}": value for key, value in engine.items()}
        return borrow_study(None, None, changes, self.folder)

    def tokens(self, count: int) -> list[int]:
        return random.choices(range(2, 32768 // self.shrink), k=max(count // self.shrink, 2))


class Result(NamedTuple):
    """A server takes the memory that it is given, so it has no peak to measure."""

    load_seconds: float
    work_seconds: float
    tokens_per_second: float | None = None
    peak_gb: float | None = None


def write_model(setup: Setup, family: str) -> str:
    import torch
    from tokenizers import Tokenizer, models
    from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast
    from transformers.utils import logging

    if setup.device == "cuda" and not torch.cuda.is_available():
        raise SparringError('There is no GPU. To try the benchmark: OPTIONS="--device cpu --shrink 16"')
    logging.disable_progress_bar()
    shape = _COMMON | SHAPES[family]
    shape |= {name: max(size // setup.shrink, 1) for name, size in shape.items() if name != "head_dim"}
    config = AutoConfig.for_model(
        family, **shape, sliding_window=None, max_position_embeddings=8192, bos_token_id=0, eos_token_id=1
    )
    with torch.device(setup.device):
        model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    model.save_pretrained(setup.model)
    words = Tokenizer(models.WordLevel({f"w{n}": n for n in range(config.vocab_size)}, unk_token="w0"))
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=words, eos_token="w1", chat_template="{{ messages }}"
    )
    tokenizer.save_pretrained(setup.model)
    return torch.cuda.get_device_name() if setup.device == "cuda" else f"CPU ({platform.machine()})"


def train(setup: Setup, role: str, four_bit: bool) -> Result:
    """One arm's round, with answers as long as the params allow."""
    from sparring.engines.resolve import resolve
    from sparring.training.fit import fit
    from sparring.training.job import Job

    params = setup.study().params
    answers = ("chosen_ids", "rejected_ids") if role == "defender" else ("chosen_ids",)
    longest = getattr(params, role).sampling.max_tokens
    job = Job(
        pin=resolve(str(setup.model)),
        parent=None,
        examples=[
            {"prompt_ids": setup.tokens(PROMPT_TOKENS)} | {name: setup.tokens(longest) for name in answers}
            for _ in range(setup.rows)
        ],
        params=getattr(params.training, role).model_copy(update={"four_bit": four_bit}),
        engine=params.engine,
        seed=0,
        folder=setup.job_folder(role, four_bit),
        checkpoint_seconds=120,
    )
    moments = [time.monotonic()]
    fit(job, lambda *_: moments.append(time.monotonic()))
    return Result(moments[1] - moments[0], time.monotonic() - moments[1], None, peak_gb(setup))


def generate(setup: Setup, role: str) -> Result:
    """One round's prompts or answers on vLLM, for every arm. All arms but one use an adapter."""
    from sparring.engines.base import Adapter, Request

    study = setup.study("vllm")
    sampling = getattr(study.params, role).sampling
    sampling = sampling.model_copy(update={"max_tokens": max(sampling.max_tokens // setup.shrink, 2)})
    trained = setup.job_folder(role, False) / "adapter"
    adapter = Adapter.at(trained) if trained.is_dir() else None
    requests = [
        Request(tuple(setup.tokens(PROMPT_TOKENS)), sampling, row, adapter if row >= setup.rows else None)
        for row in range(setup.rows * len(study.arms))
    ]
    return infer(setup, study, role, requests)


def score(setup: Setup, role: str, backend: str) -> Result:
    """One guard's round: every arm's responses."""
    from sparring.config.params import Sampling
    from sparring.engines.base import Request

    study = setup.study(backend)
    length = 2 * PROMPT_TOKENS + study.params.defender.sampling.max_tokens
    requests = [
        Request(tuple(setup.tokens(length)), Sampling(max_tokens=VERDICT_TOKENS), label_ids=(2, 3))
        for _ in range(setup.rows * len(study.arms))
    ]
    return infer(setup, study, role, requests)


def infer(setup: Setup, study: Any, role: str, requests: list[Any]) -> Result:
    from sparring.config.params import Sampling
    from sparring.engines.base import Request
    from sparring.engines.resolve import resolve
    from sparring.engines.runtime import Runtime

    pin = resolve(str(setup.model))
    with Runtime(study, lambda _: pin) as runtime:
        engine, started = runtime.engine(role), time.monotonic()
        # A first row loads the model, or starts its server.
        engine.complete([Request(tuple(setup.tokens(PROMPT_TOKENS)), Sampling(max_tokens=1))])
        loaded = time.monotonic()
        completions = engine.complete(requests)
        seconds = time.monotonic() - loaded
    if errors := {completion.error for completion in completions} - {None}:
        raise SparringError(f"Inference failed: {errors.pop()}.")
    written = sum(len(completion.token_ids) for completion in completions)
    peak = peak_gb(setup) if study.params.engine.backend == "transformers" else None
    return Result(loaded - started, seconds, written / seconds, peak)


def peak_gb(setup: Setup) -> float:
    import torch

    if setup.device == "cuda":
        return torch.cuda.max_memory_reserved() / 1e9
    unit = 1 if platform.system() == "Darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9


def apart(work: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(work, *arguments).result()


def measurements(role: str, on_vllm: bool) -> dict[str, tuple[Any, ...]]:
    if role not in ("defender", "attacker"):
        backends = ("transformers", "vllm") if on_vllm else ("transformers",)
        return {f"{role} guard, {backend}": (score, role, backend) for backend in backends}
    found: dict[str, tuple[Any, ...]] = {f"{role} training": (train, role, False)}
    if find_spec("bitsandbytes"):
        found[f"{role} training, 4-bit"] = (train, role, True)
    return found | ({f"{role} generation, vllm": (generate, role)} if on_vllm else {})


def has_vllm() -> bool:
    try:
        return bool(find_vllm())
    except SparringError:
        click.echo("vLLM is not measured: install the gpu extra, or name a vLLM in SPARRING_VLLM.", err=True)
        return False


@click.command(help=__doc__)
@click.option("--device", type=click.Choice(["cuda", "cpu"]), default="cuda", show_default=True)
@click.option(
    "--shrink", type=click.Choice([1, 2, 4, 8, 16, 32]), default=1, help="Divide shapes and lengths by this."
)
@click.option("--rows", type=click.IntRange(min=1), default=50, show_default=True, help="Of each arm.")
@click.option(
    "--batch-size", type=click.IntRange(min=1), default=32, show_default=True, help="On transformers."
)
@click.option("--family", "families", type=click.Choice(list(SHAPES)), multiple=True, help="Only this model.")
def main(device: str, shrink: int, rows: int, batch_size: int, families: tuple[str, ...]) -> None:
    # One GPU, and no stored results.
    os.environ["CUDA_VISIBLE_DEVICES"] = os.environ.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]
    os.environ["TQDM_DISABLE"] = "1"
    for name in list(os.environ):
        if name.startswith(("SPARRING_CACHE", "SPARRING_LAUNCHER", "SPARRING_GPUS", "SPARRING_VLLM_URL")):
            del os.environ[name]
    table, problems, on_vllm = [], [], has_vllm()
    for family in families or SHAPES:
        with explaining(), tempfile.TemporaryDirectory() as folder:
            setup = Setup(Path(folder), device, shrink, rows, batch_size)
            hardware = apart(write_model, setup, family)
            for role in ROLES[family]:
                for name, (work, *arguments) in measurements(role, on_vllm).items():
                    click.echo(f"Measuring {name}", err=True)
                    try:
                        table.append((name, family, *apart(work, setup, *arguments)))
                    except SparringError as error:
                        problems.append(f"{name}: {error.message}")
    click.echo(f"{hardware}, at 1/{shrink} of full size, {rows} rows an arm.")
    click.echo(tabulate(table, ["", "shape", "load s", "work s", "new tokens/s", "peak GB"], floatfmt=".1f"))
    if problems:
        raise SparringError("\n".join(problems))


if __name__ == "__main__":
    main()
