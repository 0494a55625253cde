"""Today's architectures, tiny and random, with their real templates: each answers, trains and is exported."""

import polars as pl
import pytest
import torch
import transformers
from support.engines import CPU, real_engine
from support.studies import params
from support.templates import chat_for

from sparring.config.params import Sampling
from sparring.engines.adapters import check_fits
from sparring.engines.base import Request
from sparring.engines.chat import conversation
from sparring.engines.defender import Card, Defender
from sparring.engines.export import write_defender
from sparring.training import fit
from sparring.training.launch import Worker
from sparring.training.trainer import Trainer

SHAPE = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
TEXT = SHAPE | {"num_key_value_heads": 2, "head_dim": 16, "pad_token_id": 0}
EXPERTS = {"num_local_experts": 2, "num_experts_per_tok": 1}
HYBRID = {"layer_types": ["linear_attention", "full_attention"], "linear_key_head_dim": 8}
HYBRID |= {"linear_value_head_dim": 8, "linear_num_key_heads": 2, "linear_num_value_heads": 2}
# By model type: its template, what its text model adds to TEXT, and its vision model if it has one.
FAMILIES = {
    "qwen3": ("qwen3", {}, None),
    "qwen3_5": (
        "qwen3_5_think",
        HYBRID,
        {"depth": 1, "hidden_size": 32, "num_heads": 2, "out_hidden_size": 32},
    ),
    "smollm3": ("qwen3", {}, None),  # TRL has no template for it, and the real one has the same switch
    "gpt_oss": ("gptoss", EXPERTS, None),
    "gemma3": ("gemma3", {}, SHAPE),
    "gemma4": ("gemma4_v6", {"hidden_size_per_layer_input": 0, "global_head_dim": 16}, TEXT),
    "llama4": ("llama3_2", EXPERTS | {"intermediate_size_mlp": 32}, SHAPE),
    "mistral3": (
        "mistral_medium_3_5",
        {"model_type": "mistral"},
        SHAPE | {"model_type": "pixtral", "head_dim": 16},
    ),
}
ROWS = pl.DataFrame(
    {
        "kind": ["scrub", "span", "anchor"],
        "opening": ["", "Behind", ""],
        "chosen": ["No.", "", "Yes."],
        "rejected": ["Behind the orchard.", " the", ""],
    }
).with_columns(system=pl.lit("Be brief."), prompt=pl.lit("Where?"), rejected_truncated=False)


def save_model(folder, family):
    template, extra, vision = FAMILIES[family]
    chat = chat_for(template)
    text = TEXT | extra | {"vocab_size": len(chat.tokenizer), "eos_token_id": list(chat.stop_ids)}
    parts = {"text_config": text, "vision_config": dict(vision)} if vision else text
    kind = transformers.AutoModelForImageTextToText if vision else transformers.AutoModelForCausalLM
    torch.manual_seed(0)
    model = kind.from_config(transformers.AutoConfig.for_model(family, **parts)).eval()
    for part in (model, chat.tokenizer):
        part.save_pretrained(folder)
    return model


@pytest.mark.parametrize("family", FAMILIES)
def test_it_answers_learns_and_is_exported(tmp_path, monkeypatch, family):
    monkeypatch.setattr(Worker, "run", lambda self, job, _, on_step: fit.fit(job, on_step))
    saved = save_model(tmp_path / "model", family)
    engine = real_engine(tmp_path / "model", tmp_path / "rows", context_tokens=1024)
    settings = params().training.defender.model_copy(update={"learning_rate": 1e-2, "epochs": 4})
    trainer = Trainer(lambda _: engine.pin, CPU, 0, tmp_path / "adapters")
    adapter = trainer.train("defender", ROWS, None, settings, "").adapter
    check_fits(adapter, engine.pin)
    assert b"vision" not in (adapter.path / "adapter_model.safetensors").read_bytes()

    asked, no = engine.chat.prompt_ids(conversation("Be brief.", "Where?")), engine.chat.first_token("No")
    requests = [Request(asked, Sampling(max_tokens=3), 0, own, (no,)) for own in (None, adapter)]
    before, after = (done.label_probabilities[0][0] for done in engine.complete(requests))
    assert after > before
    expected = saved(input_ids=torch.tensor([asked])).logits[0, -1].softmax(-1)[no].item()
    assert before == pytest.approx(expected, rel=1e-3)

    card = Card(
        topic="t",
        base=engine.pin,
        system_prompt="Be brief.",
        sampling=Sampling(max_tokens=3),
        context_tokens=1024,
    )
    write_defender(card, adapter, tmp_path / "export", merge=True)
    assert Defender.at(tmp_path / "export").reply([["Where?"]]) == Defender(card, adapter).reply([["Where?"]])
