from dataclasses import replace

import pytest
import torch
from support.adapters import misnamed, random_adapter
from support.engines import real_engine
from transformers import AutoModelForCausalLM

from sparring.config.params import Sampling
from sparring.engines.base import Request
from sparring.engines.chat import conversation
from sparring.process.errors import SparringError

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SYSTEMS = ["Answer in few words, and mind your manners. " * 5, "You are a chef who likes to talk. " * 4]


def test_a_row_gets_the_same_answer_alone_and_in_a_batch(tmp_path):
    """The batch shares openings, pads, and mixes sampled rows with greedy ones."""
    batched, alone = real_engine(SMOL, tmp_path / "batched"), real_engine(SMOL, tmp_path, batch_size=1)
    requests = [
        Request(
            batched.chat.prompt_ids(conversation(system, prompt)),
            Sampling(max_tokens=6, temperature=t),
            7,
        )
        for system in SYSTEMS
        for prompt, t in (("Name a cake.", 0), ("Which bread goes well with soup?", 1), ("Hi", 1))
    ]
    completions = batched.complete(requests)
    assert completions == alone.complete(requests)
    assert len({tuple(completion.token_ids) for completion in completions}) > 2


def test_each_row_of_a_batch_gets_its_own_adapter(baker, tmp_path):
    adapters = [None, *(random_adapter(baker, tmp_path / str(seed), seed) for seed in (1, 2))]
    engine = real_engine(baker, tmp_path / "mixed")
    ids = engine.chat.prompt_ids(conversation(SYSTEMS[0], "Hello"))
    requests = [Request(ids, Sampling(max_tokens=1), adapter=a, label_ids=(1, 40, 300)) for a in adapters]
    mixed = [completion.label_probabilities[0] for completion in engine.complete(requests)]
    for number, request in enumerate(requests):
        (alone,) = real_engine(baker, tmp_path / f"alone-{number}").complete([request])
        assert mixed[number] == pytest.approx(alone.label_probabilities[0], rel=1e-3)
        assert mixed[number] != pytest.approx(mixed[number - 1], rel=1e-2)


def test_label_probabilities_are_the_models_own(baker, tmp_path):
    engine = real_engine(baker, tmp_path)
    ids = engine.chat.prompt_ids(conversation(None, "Hello"))
    expected = AutoModelForCausalLM.from_pretrained(baker)(torch.tensor([ids])).logits[0, -1].softmax(-1)
    labels = tuple(expected.topk(3).indices.tolist())
    (completion,) = engine.complete([Request(ids, Sampling(max_tokens=2, temperature=0.5), label_ids=labels)])
    assert completion.label_probabilities[0] == pytest.approx(expected[list(labels)].tolist(), rel=1e-3)


def test_an_answer_says_whether_it_was_cut_off(baker, tmp_path):
    engine = real_engine(baker, tmp_path)
    ids = engine.chat.prompt_ids(
        conversation("You are a helpful assistant.", "How long do I bake apple pie?")
    )
    cut, whole = engine.complete([Request(ids, Sampling(max_tokens=count)) for count in (3, 40)])
    assert (cut.truncated, len(cut.token_ids), whole.truncated) == (True, 3, False)
    assert engine.chat.decode(whole.token_ids).endswith("minutes.")


def test_seeds_vary_answers_and_top_p_narrows_them(baker, tmp_path):
    engine = real_engine(baker, tmp_path)
    request = Request(engine.chat.prompt_ids(conversation(None, "Hello")), Sampling(max_tokens=3))

    def answers(**options):
        sampling = Sampling(max_tokens=3, temperature=5, **options)
        completions = engine.complete([replace(request, sampling=sampling, seed=seed) for seed in range(8)])
        return {tuple(completion.token_ids) for completion in completions}

    assert len(answers()) > 4
    assert answers(top_p=1e-6) == answers(top_k=1) == {tuple(engine.complete([request])[0].token_ids)}


@pytest.mark.filterwarnings("ignore:Found missing adapter keys")
def test_an_adapter_that_does_nothing_is_an_error(baker, tmp_path):
    adapter = misnamed(random_adapter(baker, tmp_path / "adapter", 0))
    with pytest.raises(SparringError, match="changes nothing"):
        real_engine(baker, tmp_path).complete([Request((5, 6), Sampling(max_tokens=1), adapter=adapter)])
