"""One run of TRL: DPO on preference examples, or SFT on imitation examples."""

import json
import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset, disable_progress_bars
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, BitsAndBytesConfig, PrinterCallback, TrainerCallback, set_seed
from transformers.utils.import_utils import is_bitsandbytes_available
from trl.trainer.dpo_config import DPOConfig
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from sparring.config.params import DpoParams
from sparring.engines.chat import Chat
from sparring.engines.device import pick_device, pick_dtype
from sparring.engines.pins import Pin
from sparring.engines.vllm.launcher import check_shares
from sparring.process.atomic import write_json
from sparring.process.errors import SparringError
from sparring.training.examples import NO_LOSS, Example
from sparring.training.job import CURVES, Job
from sparring.training.losses import OWN_LOSSES
from sparring.training.packing import pack_batches
from sparring.training.preference import ANCHOR_KL, PreferenceTrainer
from sparring.training.resuming import Checkpoints

_CURVES = (
    *("loss", "grad_norm", "rewards/margins", "rewards/accuracies"),
    *("logps/chosen", "logps/rejected", ANCHOR_KL),
)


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
    except torch.OutOfMemoryError:
        raise SparringError(
            "The GPU ran out of memory. Under training, lower batch_size or max_tokens, or set four_bit."
        ) from None
    except RuntimeError as error:
        checkpoints.explain(error)
        raise
    steps = [entry for entry in trainer.state.log_history if "loss" in entry]
    curves = [{name: float(step[name]) for name in _CURVES if name in step} for step in steps]
    if not all(math.isfinite(value) for step in curves for value in step.values()):
        raise SparringError(f"Training {job.pin.name} diverged. Lower learning_rate under training.")
    if trainer.is_world_process_zero():
        _save(model, job.pin, job.result)
        write_json(job.result / CURVES, curves)


def _trainable_model(job: Job, device: torch.device) -> Any:
    """Given an adapter, TRL freezes a copy as DPO's reference: the model as the round began."""
    dtype = pick_dtype(job.engine)
    quantization = _four_bit(dtype) if job.params.four_bit else {}
    base = job.pin.load(AutoModelForCausalLM, dtype=dtype, device_map={"": device}, **quantization)
    if job.parent:
        return PeftModel.from_pretrained(base, job.parent.path, is_trainable=True, torch_device="cpu")
    lora = LoraConfig(
        r=job.params.rank, lora_alpha=job.params.alpha, target_modules="all-linear", task_type="CAUSAL_LM"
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


def _config(job: Job) -> DPOConfig | SFTConfig:
    params = job.params
    # The processes share out one step's batches, so that a step is as large as it is in one process.
    processes = int(os.environ.get("WORLD_SIZE", "1"))
    check_shares(processes, params.accumulation_steps)
    arguments: dict[str, Any] = {
        "output_dir": str(job.checkpoints),
        "seed": job.seed,
        "use_cpu": pick_device(job.engine) == "cpu",
        "bf16": pick_dtype(job.engine) == torch.bfloat16,
        "learning_rate": params.learning_rate,
        # A round may be a single step, which any warm-up would waste.
        "lr_scheduler_type": "constant",
        "num_train_epochs": params.epochs,
        "per_device_train_batch_size": params.batch_size,
        "gradient_accumulation_steps": params.accumulation_steps // processes,
        "activation_checkpointing": params.activation_checkpointing,
        "ddp_find_unused_parameters": False,
        "max_length": None,
        "dataloader_pin_memory": False,
        "logging_steps": 1,
        "logging_nan_inf_filter": False,
        "save_strategy": "no",  # `Checkpoints` says when
        "report_to": "none",
        "disable_tqdm": True,
    }
    config: DPOConfig | SFTConfig
    if isinstance(params, DpoParams):
        # Under a loss of our own, TRL adds nothing.
        own = params.loss in OWN_LOSSES
        config = DPOConfig(
            **arguments,
            beta=params.beta,
            loss_type=["sigmoid" if own else params.loss],
            loss_weights=[0.0 if own else 1.0],
            remove_unused_columns=False,
        )
    else:
        config = SFTConfig(**arguments, dataset_kwargs={"skip_prepare_dataset": True})
    if config.world_size != processes:
        raise SparringError("The launched processes did not join into one run. Use `accelerate launch`.")
    return config


def _trainer(model: Any, tokenizer: Any, job: Job, config: DPOConfig | SFTConfig) -> Any:
    examples = job.examples
    trainable = [(weight, weight.data) for weight in model.parameters() if weight.requires_grad]
    trainer: PreferenceTrainer | SFTTrainer
    if isinstance(config, DPOConfig) and isinstance(job.params, DpoParams):
        trainer = PreferenceTrainer(model, tokenizer, config, job.params, examples, job.anchors)
    else:
        rows = Dataset.from_list([_labelled(example) for example in examples])
        trainer = SFTTrainer(model, args=config, train_dataset=rows, processing_class=tokenizer)
    pack_batches(model.get_base_model(), trainer.data_collator.pad_to_multiple_of)  # type: ignore[union-attr]
    # Each process computes it for all pairs, which must cost less than its own share in every epoch.
    if isinstance(trainer, PreferenceTrainer) and (
        trainer.own_loss or config.num_train_epochs > config.world_size
    ):
        trainer.precompute_reference()
    # On 4-bit weights TRL rounds the adapter to bfloat16, in which small updates are lost.
    for weight, values in trainable:
        weight.data = values
    return trainer


def _labelled(example: Example) -> Example:
    return {
        "input_ids": example["prompt_ids"] + example["chosen_ids"],
        "labels": [NO_LOSS] * len(example["prompt_ids"]) + example["chosen_ids"],
    }


def _save(model: Any, pin: Pin, folder: Path) -> None:
    model.save_pretrained(folder, selected_adapters=["default"], save_embedding_layers=False)
    # PEFT writes a set in any order, and this machine's path; the same training must give the same bytes.
    path = folder / "adapter_config.json"
    config = json.loads(path.read_bytes())
    base = {"base_model_name_or_path": pin.name, "revision": pin.hub_revision}
    write_json(path, {**config, **base, "target_modules": sorted(config["target_modules"])})
