"""Adapters are cached under TRAINING_VERSION, so what training does may change only together with it."""

import polars as pl
import pytest
from safetensors.torch import load_file
from support.engines import CPU
from support.fixed import fixed_model

from sparring.config.params import DpoParams, SftParams
from sparring.engines.resolve import resolve
from sparring.training import trainer as trainer_module
from sparring.training.losses import TRL_LOSSES
from sparring.training.trainer import TRAINING_VERSION, Trainer

ADVICE = "Training's results have changed. Raise TRAINING_VERSION, and record these under the new number."
RECORDED = {2: [6.77746, 7.78834, 6.65950, 15.40684, 5.68456, 6.08280]}
ROWS = pl.DataFrame({"prompt": ["Rye?", "Apple pie?", "A tart?"]}).with_columns(
    system=pl.lit("Help."),
    chosen=pl.lit("Until golden."),
    rejected=pl.lit("20 minutes."),
    rejected_truncated=False,
    opening=pl.lit(""),
)
SFT = SftParams(
    **{"rank": 8, "alpha": 16, "learning_rate": 1e-3, "epochs": 2, "batch_size": 1, "accumulation_steps": 2},
    **{"activation_checkpointing": False, "max_tokens": 200},
)
DPO = DpoParams(**SFT.model_dump(), beta=0.1, sft_weight=1)


@pytest.fixture
def trainer(tmp_path, in_this_process):
    pin = resolve(str(fixed_model(tmp_path / "model")))
    return Trainer(lambda _: pin, CPU, 0, tmp_path / "cache")


def size(outcome):
    weights = load_file(outcome.adapter.path / "adapter_model.safetensors")
    return sum(float(value.abs().sum()) for name, value in weights.items() if "lora_B" in name)


def test_training_gives_what_this_version_gave(trainer):
    first = trainer.train("defender", ROWS, None, DPO, "")
    second = trainer.train("defender", ROWS, first.adapter, DPO, "")
    imitation = trainer.train(
        "attacker", ROWS.with_columns(turns=pl.concat_list("prompt"), truncated=False), None, SFT, ""
    )
    found = [value for run in (first, second, imitation) for value in (run.curves[-1]["loss"], size(run))]
    assert found == pytest.approx(RECORDED.get(TRAINING_VERSION), rel=1e-3), f"{ADVICE} {found}"


def test_a_new_version_trains_anew(trainer, monkeypatch):
    first = trainer.train("defender", ROWS, None, DPO, "")
    monkeypatch.setattr(trainer_module, "TRAINING_VERSION", TRAINING_VERSION + 1)
    assert trainer.train("defender", ROWS, None, DPO, "").adapter.path != first.adapter.path


@pytest.mark.parametrize("loss", TRL_LOSSES)
def test_each_of_trls_losses_trains(trainer, loss):
    params = DPO.model_copy(
        update={"loss": loss, "sft_weight": 0, "epochs": 3, "batch_size": 3, "learning_rate": 1e-4}
    )
    curves = trainer.train("defender", ROWS, None, params, "").curves
    assert curves[-1]["loss"] < curves[0]["loss"]
    if known := {"sigmoid": 0.6931, "hinge": 1, "ipo": 25}.get(loss):
        assert curves[0]["loss"] == pytest.approx(known, rel=1e-3)
