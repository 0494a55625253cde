"""A tree must give a model exactly what its rows would."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support.engines import real_engine
from support.fixed import fixed_model
from transformers import AutoConfig, AutoModelForCausalLM

from sparring.config.params import Sampling
from sparring.engines import prefill, transformers_backend
from sparring.engines.base import Request
from sparring.engines.prefix_tree import MODEL_TYPES, PrefixTree, reads_trees

ROWS = [(5, 6, 7, 8, 9, 10, 11), (5, 6, 7, 20, 21), (5, 6, 7), (30,), (5, 6, 7, 20, 21), (5, 40, 7, 8)]
SHAPE = {
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 4,
    "vocab_size": 64,
    "pad_token_id": 0,
}
HEADS = {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.3}


def tiny(model_type, **settings):
    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(
        AutoConfig.for_model(model_type, **SHAPE, **HEADS, **settings)
    ).eval()


@given(
    st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6), min_size=1, max_size=8), st.integers(1, 5)
)
def test_each_prefix_is_one_node_which_sees_just_its_own_row(rows, multiple):
    tree = PrefixTree(rows, multiple)
    prefixes = {tuple(row[: n + 1]) for row in rows for n in range(len(row))}
    assert len(tree) == len(prefixes) + -len(prefixes) % multiple
    mask = tree.inputs(0, len(tree), torch.device("cpu"))["attention_mask"][0, 0]
    assert mask.diagonal().all()
    for row, path in zip(rows, tree.paths, strict=True):
        assert (tree.tokens[path].tolist(), tree.positions[path].tolist()) == (row, list(range(len(row))))
        for depth, node in enumerate(path):
            assert mask[node].nonzero().flatten().tolist() == path[: depth + 1]


@pytest.mark.parametrize("model_type", MODEL_TYPES)
@torch.no_grad()
def test_a_model_reads_a_tree_in_chunks_as_it_reads_each_row(monkeypatch, model_type):
    monkeypatch.setattr(prefill, "_CHUNK_TOKENS", 4)
    model = tiny(model_type, sliding_window=None)
    assert reads_trees(model.config)
    read = prefill.Prefill(model, [Request(row, Sampling(max_tokens=1)) for row in ROWS], lambda _: {})
    cache = read.cache(range(len(ROWS)))
    for number, row in enumerate(ROWS):
        alone = model(torch.tensor([row]), use_cache=True)
        torch.testing.assert_close(read.logits[number], alone.logits[0, -1], atol=1e-3, rtol=1e-3)
        keys = cache.layers[-1].keys[number, :, -len(row) :]
        torch.testing.assert_close(keys, alone.cache.layers[-1].keys[0], atol=1e-3, rtol=1e-3)


def test_a_sliding_window_or_an_unknown_kind_of_model_gets_rows():
    assert not reads_trees(tiny("mistral", sliding_window=4).config)
    assert not reads_trees(tiny("phi").config)


def test_answers_are_those_of_plain_generation_as_rows_finish_one_by_one(tmp_path, monkeypatch):
    model = fixed_model(tmp_path / "model")
    requests = [
        Request(row, Sampling(max_tokens=30, temperature=4, top_k=258), seed, label_ids=(7,))
        for row in ROWS
        for seed in range(8)
    ]
    from_trees = real_engine(model, tmp_path / "trees", batch_size=48).complete(requests)
    monkeypatch.setattr(transformers_backend, "reads_trees", lambda _: False)
    from_rows = real_engine(model, tmp_path / "rows", batch_size=48).complete(requests)
    assert len({len(answer.token_ids) // 8 for answer in from_rows if not answer.truncated}) > 1
    for one, other in zip(from_trees, from_rows, strict=True):
        assert (one.token_ids, one.truncated) == (other.token_ids, other.truncated)
        torch.testing.assert_close(one.label_probabilities, other.label_probabilities, atol=1e-4, rtol=1e-2)
