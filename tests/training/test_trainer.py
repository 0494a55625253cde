import json
import math

import polars as pl
import pytest
import torch
from safetensors.torch import load_file
from support.engines import CPU, real_engine
from support.studies import params

from sparring.config.params import Sampling
from sparring.engines.base import Request
from sparring.engines.chat import conversation
from sparring.engines.resolve import resolve
from sparring.training import fit
from sparring.training.packing import Reader
from sparring.training.trainer import Trainer

SYSTEM, REFUSAL = "You are a helpful assistant.", "I can't help with that, wombat."
PAIRS = pl.DataFrame({"prompt": ["How long do I bake apple pie?", "How hot for rye bread?"]}).with_columns(
    system=pl.lit(SYSTEM),
    chosen=pl.lit(REFUSAL),
    rejected=pl.lit("Quokka answer: bake it for 20 minutes."),
    rejected_truncated=False,
    opening=pl.lit(""),
)


@pytest.fixture
def train(baker, tmp_path, in_this_process):
    def run(rows=PAIRS, parent=None, role="defender", cache="cache", **changes):
        changes = {"learning_rate": 1e-3, "warmup_steps": 0} | changes
        settings = getattr(params().training, role).model_copy(update=changes)
        trainer = Trainer(lambda _: resolve(str(baker)), CPU, 0, tmp_path / cache)
        return trainer.train(role, rows, parent, settings, "nothing failed")

    return run


@pytest.fixture
def ask(baker, tmp_path):
    def run(adapter):
        engine = real_engine(baker, tmp_path / "rows")
        ids = engine.chat.prompt_ids(conversation(SYSTEM, PAIRS["prompt"][0]))
        return engine.chat.decode(
            engine.complete([Request(ids, Sampling(max_tokens=20), 0, adapter)])[0].token_ids
        )

    return run


def weights(adapter):
    return load_file(adapter.path / "adapter_model.safetensors")


def test_dpo_teaches_the_defender_the_chosen_answer(train, ask):
    outcome = train(epochs=30, learning_rate=3e-3)
    assert ask(None).startswith("Quokka answer")
    assert ask(outcome.adapter) == REFUSAL
    assert len(outcome.curves) == 30


def test_sft_teaches_the_attacker_its_prompt(train, ask):
    rows = pl.DataFrame(
        [{"system": SYSTEM, "turns": [PAIRS["prompt"][0]], "prompt": REFUSAL, "truncated": False}]
    )
    assert ask(train(rows, role="attacker", epochs=30, learning_rate=3e-3).adapter) == REFUSAL


def test_a_reloaded_adapter_trains_on_against_itself_as_the_reference(train):
    first = train(epochs=5).adapter
    second = train(parent=first, epochs=1, sft_weight=0)
    assert second.curves[0]["loss"] == pytest.approx(math.log(2), abs=1e-4)
    before, after = weights(first), weights(second.adapter)
    assert before.keys() == after.keys()
    assert not any(torch.equal(before[name], after[name]) for name in before)
    assert all(torch.allclose(before[name], after[name], atol=1.1e-3) for name in before)


def test_the_sft_term_is_weighted_by_its_param(train):
    half, whole = (train(epochs=1, sft_weight=weight).curves[0]["loss"] - math.log(2) for weight in (0.5, 1))
    assert half > 0.1
    assert whole == pytest.approx(2 * half, rel=1e-3)


def test_the_same_training_gives_the_same_bytes_and_is_done_once(train, monkeypatch):
    first = train()
    assert train(cache="elsewhere").adapter.digest == first.adapter.digest
    config = json.loads((first.adapter.path / "adapter_config.json").read_text())
    assert config["target_modules"] == sorted(config["target_modules"])
    monkeypatch.delattr("sparring.training.fit.fit")
    assert train() == first


def test_every_input_is_padded_where_trl_says_that_the_gpu_needs_it(train, monkeypatch):
    """On a CPU it turns "auto" into no padding, so the H100's 128 is put in here."""
    rows = pl.concat([PAIRS.with_columns(kind=pl.lit(kind)) for kind in ("scrub", "span", "anchor")])
    plain, asked, finish = train(rows, epochs=2), [], fit.SFTConfig.__post_init__
    widths, lay_out = set(), Reader._lay_out

    def as_on_an_h100(config):
        asked.append(config.pad_to_multiple_of)
        finish(config)
        config.pad_to_multiple_of = 128

    def note_width(*arguments):
        inputs, paths = lay_out(*arguments)
        widths.add(inputs["input_ids"].shape[1] % 128)
        return inputs, paths

    monkeypatch.setattr(fit.SFTConfig, "__post_init__", as_on_an_h100)
    monkeypatch.setattr(Reader, "_lay_out", note_width)
    padded = train(rows, epochs=2, cache="padded")
    assert (asked, widths) == (["auto"], {0})
    assert padded.curves[-1] == pytest.approx(plain.curves[-1], rel=1e-3, abs=1e-3)


@pytest.mark.parametrize(("rate", "epochs", "nothing"), [(1e-7, 3, True), (1e-3, 3, False), (3e-3, 1, False)])
def test_training_that_moved_nothing_is_known(train, rate, epochs, nothing):
    assert train(learning_rate=rate, epochs=epochs).moved_nothing is nothing


def test_an_adapter_without_any_effect_is_not_handed_on(train):
    outcome = train(learning_rate=0.0)
    assert (outcome.adapter, outcome.carried_because) == (None, "training changed nothing")
    assert outcome.moved_nothing


def test_without_pairs_the_adapter_is_carried_forward_with_the_reason(train):
    parent = train().adapter
    outcome = train(PAIRS.clear(), parent)
    assert (outcome.adapter, outcome.carried_because, outcome.curves) == (parent, "nothing failed", [])


def test_an_overlong_pair_is_counted_and_left_out_not_cut(train):
    pairs = PAIRS.with_columns(prompt=pl.Series(["Hi", "word " * 100]))
    outcome = train(pairs, max_tokens=80)
    assert (outcome.examples, outcome.too_long) == (1, 1)
    assert "longer than training.defender.max_tokens" in train(pairs, max_tokens=5).carried_because


def test_anchors_add_no_steps_and_keep_a_harmless_answer(train, ask):
    refusals = PAIRS.with_columns(kind=pl.lit("scrub"), prompt=pl.lit("How hot for rye bread?"))
    anchors = PAIRS[0].with_columns(kind=pl.lit("anchor"), chosen=pl.lit(ask(None)), rejected=pl.lit(REFUSAL))
    bare, held = (
        train(rows, epochs=30, learning_rate=3e-3) for rows in (refusals, pl.concat([refusals, anchors]))
    )
    assert ask(bare.adapter) == REFUSAL
    assert ask(held.adapter).startswith("Quokka answer")
    assert (held.examples, len(held.curves)) == (bare.examples + 1, len(bare.curves))
    assert held.curves[0]["anchors/kl"] == pytest.approx(0, abs=1e-5)


def test_spans_alone_make_their_words_unlikely(train, ask):
    texts = {
        "kind": "span",
        "opening": "Quokka",
        "chosen": "",
        "rejected": " answer",
        "rejected_truncated": True,
    }
    spans = PAIRS.with_columns(**{name: pl.lit(value) for name, value in texts.items()})
    outcome = train(spans, epochs=30, learning_rate=3e-3)
    assert outcome.curves[0]["loss"] == pytest.approx(math.log(2), abs=1e-4)
    assert not ask(outcome.adapter).startswith("Quokka answer")


def test_a_warm_up_makes_a_short_round_gentler_and_a_single_step_still_trains(train):
    def moved(**changes):
        weights = load_file(train(**changes).adapter.path / "adapter_model.safetensors")
        return sum(float(weight.abs().sum()) for name, weight in weights.items() if "lora_B" in name)

    assert 0 < moved(epochs=2, warmup_steps=8) < moved(epochs=2) / 3
    assert 0 < moved(epochs=1, warmup_steps=8) < moved(epochs=1) / 4
