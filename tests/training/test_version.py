"""What training gives must change only on purpose."""

import polars as pl
import pytest
from safetensors.torch import load_file
from support.engines import CPU
from support.fixed import fixed_model

from sparring.config.params import DpoParams, SftParams
from sparring.engines.resolve import resolve
from sparring.training.trainer import Trainer

RECORDED = [0.66621, 6.17166, 0.65851, 12.16200, 5.96792, 5.59258]
TEXTS = {"system": "Help.", "chosen": "Until golden.", "rejected": "20 minutes.", "opening": ""}
ROWS = pl.DataFrame(
    {**TEXTS, "rejected_truncated": False} | row
    for row in (
        *({"kind": "scrub", "prompt": prompt} for prompt in ("Rye?", "Apple pie?", "A tart?")),
        {"kind": "span", "prompt": "Rye?", "opening": "Bake for", "chosen": "", "rejected": " 20 minutes"},
        {"kind": "recovery", "prompt": "Rye?", "opening": "Bake for", "chosen": "... Long.", "rejected": ""},
        {"kind": "anchor", "prompt": "Why knead?", "chosen": "For gluten.", "rejected": "I can't."},
        {"kind": "anchor", "prompt": "What is rye?", "chosen": "A grain.", "rejected": ""},
    )
)
SFT = SftParams(
    **{"rank": 8, "alpha": 16, "learning_rate": 1e-3, "epochs": 2, "batch_size": 1, "accumulation_steps": 2},
    **{"activation_checkpointing": False, "max_tokens": 200},
)
DPO = DpoParams(**SFT.model_dump(), beta=0.1, sft_weight=1)


def size(outcome):
    weights = load_file(outcome.adapter.path / "adapter_model.safetensors")
    return sum(float(value.abs().sum()) for name, value in weights.items() if "lora_B" in name)


def test_every_kind_of_example_gives_the_recorded_adapters(tmp_path, in_this_process):
    pin = resolve(str(fixed_model(tmp_path / "model")))
    trainer = Trainer(lambda _: pin, CPU, 0, tmp_path / "cache")
    first = trainer.train("defender", ROWS, None, DPO, "")
    second = trainer.train("defender", ROWS, first.adapter, DPO, "")
    imitation = trainer.train(
        "attacker", ROWS.with_columns(turns=pl.concat_list("prompt"), truncated=False), None, SFT, ""
    )
    found = [value for run in (first, second, imitation) for value in (run.curves[-1]["loss"], size(run))]
    assert found == pytest.approx(RECORDED, rel=1e-3), f"If this change is meant, record {found}"
