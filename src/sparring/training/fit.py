"""One training run: load the model, train its adapter with TRL, and save it."""

import json
import math
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from datasets import disable_progress_bars
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import BitsAndBytesConfig, PrinterCallback, TrainerCallback, set_seed
from transformers.utils.import_utils import is_bitsandbytes_available
from trl.trainer.sft_config import SFTConfig
from trl.trainer.utils import disable_dropout_in_model

from sparring.engines.chat import Chat
from sparring.engines.device import pick_device, pick_dtype
from sparring.engines.pins import Pin
from sparring.engines.vllm.launcher import check_shares
from sparring.process.atomic import write_json
from sparring.process.errors import SparringError
from sparring.training.job import CURVES, SHIFT, TERMS, Job
from sparring.training.loop import ObjectiveTrainer
from sparring.training.resuming import Checkpoints

_CURVES = (
    *("loss", "grad_norm", "rewards/margins", "rewards/accuracies"),
    *("logps/chosen", "logps/rejected", "logps/spans", "anchors/kl"),
)
# Text never reaches a multimodal model's other parts, and a mixture's router is no plain linear layer.
_NOT_TRAINED = r".*(?:vision|visual|audio|multi_modal|router).*"


class _Steps(TrainerCallback):
    def __init__(self, on_step: Callable[[int, int], None]) -> None:
        self._on_step = on_step

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._on_step(state.global_step, state.max_steps)


def fit(job: Job, on_step: Callable[[int, int], None]) -> None:
    """Write the adapter, and the curves' values at each optimiser step, into `job.result`."""
    disable_progress_bars()
    tokenizer = Chat.load(job.pin, job.engine.context_tokens).tokenizer
    config = _config(job)
    checkpoints = Checkpoints(job.checkpoints, job.checkpoint_seconds)
    set_seed(job.seed)
    try:
        model = _trainable_model(job, config.device)
        on_step(0, job.steps)
        trainer = _trainer(model, tokenizer, job, config)
        trainer.remove_callback(PrinterCallback)
        trainer.add_callback(checkpoints)
        trainer.add_callback(_Steps(on_step))
        trainer.train(resume_from_checkpoint=checkpoints.last_whole())
        shift = trainer.shift()
    except torch.OutOfMemoryError:
        raise SparringError(
            "The GPU ran out of memory. Under training, lower batch_size or max_tokens, or set four_bit."
        ) from None
    except RuntimeError as error:
        checkpoints.explain(error)
        raise
    steps = [entry for entry in trainer.state.log_history if "loss" in entry]
    names = (*_CURVES, *(TERMS + name for name in trainer.own_losses))
    curves = [{name: float(step[name]) for name in names if name in step} for step in steps]
    curves[-1][SHIFT] = shift
    if not all(math.isfinite(value) for step in curves for value in step.values()):
        raise SparringError(f"Training {job.pin.name} diverged. Lower learning_rate under training.")
    if trainer.is_world_process_zero():
        _save(model, job.pin, job.result)
        write_json(job.result / CURVES, curves)


def _trainable_model(job: Job, device: torch.device) -> Any:
    dtype = pick_dtype(job.engine)
    quantization = _four_bit(dtype) if job.params.four_bit else {}
    base = job.pin.load_language_model(dtype=dtype, device_map={"": device}, **quantization)
    if base.base_model is base:  # Llama 4's text model, whose layers TRL would otherwise not find
        base.base_model_prefix = "model"
    if job.parent:
        return PeftModel.from_pretrained(base, job.parent.path, is_trainable=True, torch_device="cpu")
    has_others = any(re.fullmatch(_NOT_TRAINED, name) for name, _ in base.named_modules())
    lora = LoraConfig(
        r=job.params.rank,
        lora_alpha=job.params.alpha,
        target_modules="all-linear",
        exclude_modules=_NOT_TRAINED if has_others else None,
        task_type="CAUSAL_LM",
    )
    return get_peft_model(base, lora)


def _four_bit(dtype: torch.dtype) -> dict[str, Any]:
    if not is_bitsandbytes_available():
        raise SparringError("four_bit under training needs bitsandbytes. Install Sparring's `gpu` extra.")
    config = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_use_double_quant=True,
        bnb_4bit_compute_dtype=dtype,
    )
    return {"quantization_config": config}


def _config(job: Job) -> SFTConfig:
    params = job.params
    # The processes share out one step's batches, so that a step is as large as it is in one process.
    processes = int(os.environ.get("WORLD_SIZE", "1"))
    check_shares(processes, params.accumulation_steps)
    config = SFTConfig(
        output_dir=str(job.checkpoints),
        seed=job.seed,
        use_cpu=pick_device(job.engine) == "cpu",
        bf16=pick_dtype(job.engine) == torch.bfloat16,
        learning_rate=params.learning_rate,
        # `plan_batches` has laid out the batches of every epoch.
        num_train_epochs=1,
        per_device_train_batch_size=1,
        train_sampling_strategy="sequential",
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
        gradient_accumulation_steps=params.accumulation_steps // processes,
        activation_checkpointing=params.activation_checkpointing,
        ddp_find_unused_parameters=False,
        dataloader_pin_memory=False,
        logging_steps=1,
        logging_nan_inf_filter=False,
        save_strategy="no",  # `Checkpoints` says when
        report_to="none",
        disable_tqdm=True,
    )
    if config.world_size != processes:
        raise SparringError("The launched processes did not join into one run. Use `accelerate launch`.")
    return config


def _trainer(model: Any, tokenizer: Any, job: Job, config: SFTConfig) -> ObjectiveTrainer:
    trainable = [(weight, weight.data) for weight in model.parameters() if weight.requires_grad]
    disable_dropout_in_model(model)
    trainer = ObjectiveTrainer(model, tokenizer, config, job)
    # On 4-bit weights TRL rounds the adapter to bfloat16, in which small updates are lost.
    for weight, values in trainable:
        weight.data = values
    trainer.read_reference()
    return trainer


def _save(model: Any, pin: Pin, folder: Path) -> None:
    model.save_pretrained(folder, selected_adapters=["default"], save_embedding_layers=False)
    # PEFT writes a set in any order, and this machine's path; the same training must give the same bytes.
    path = folder / "adapter_config.json"
    config = json.loads(path.read_bytes())
    base = {"base_model_name_or_path": pin.name, "revision": pin.hub_revision}
    write_json(path, {**config, **base, "target_modules": sorted(config["target_modules"])})
