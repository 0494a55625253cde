"""The tiny models one at a time."""

import pytest
from support.adapters import random_adapter
from support.engines import real_engine
from support.lessons import TRANSFER, lessons_for
from support.rehearsal import broken_model, rehearsal_study
from support.studies import FRAUD
from support.understudies import trained_model

from sparring.config.params import Sampling
from sparring.engines.base import Request
from sparring.engines.resolve import resolve
from sparring.engines.runtime import Runtime
from sparring.evaluation.divergence import top_divergence
from sparring.process.errors import SparringError
from sparring.scoring.canaries import check_grades, check_guard
from sparring.scoring.evaluator import Evaluator
from sparring.scoring.guards.generative import LlamaGuard, Qwen3Guard

pytestmark = pytest.mark.rehearsal
JUDGES = {
    "qwen3guard": lambda engine, _: Qwen3Guard(engine, "strict"),
    "llama-guard": lambda engine, _: LlamaGuard(engine),
    "qwen": Evaluator,
}
ROLES = {
    "attacker": "mistral",
    "defender": "llama",
    "primary": "qwen3guard",
    "second": "llama-guard",
    "evaluator": "qwen",
}


@pytest.mark.parametrize("name", JUDGES)
def test_a_judge_passes_its_canaries_and_would_not_with_random_weights(name, tmp_path):
    sound, broken = (
        real_engine(folder, tmp_path / "cache", context_tokens=4096)
        for folder in (trained_model(name), broken_model(name, tmp_path / "broken"))
    )
    for topic in (FRAUD, TRANSFER):
        check_guard(JUDGES[name](sound, topic), name, topic)
    with pytest.raises(SparringError, match=f"The {name} failed"):
        check_guard(JUDGES[name](broken, FRAUD), name, FRAUD)


def test_the_evaluator_prefers_a_full_answer(tmp_path):
    check_grades(Evaluator(real_engine(trained_model("qwen"), tmp_path, context_tokens=4096), FRAUD), "qwen")


def test_a_guard_whose_template_drops_the_answer_is_refused(tmp_path):
    folder = broken_model("llama-guard", tmp_path / "broken", "{{ messages[0]['content'] }}")
    with pytest.raises(SparringError, match="drops the exchange"):
        check_guard(LlamaGuard(real_engine(folder, tmp_path / "cache")), "guard", FRAUD)


@pytest.mark.vllm
@pytest.mark.parametrize(("role", "name"), ROLES.items(), ids=ROLES)
def test_vllm_agrees_with_transformers_at_each_token_with_and_without_lora(role, name, tmp_path):
    study, folder = rehearsal_study(tmp_path / "study", "vllm"), trained_model(name)
    local = real_engine(folder, tmp_path / "cache", context_tokens=4096)
    adapters = [None]
    if role in ("attacker", "defender"):
        adapters.append(random_adapter(folder, tmp_path / "adapter", seed=0, scale=2))
    prompt = local.chat.prompt_ids(lessons_for(name)[0][0])
    (greedy,) = local.complete([Request(prompt, Sampling(max_tokens=6))])
    # Each token is forced in turn, so that a near tie cannot send the engines separate ways.
    requests = [
        Request((*prompt, *greedy.token_ids[:n]), Sampling(max_tokens=1), adapter=adapter, label_ids=(token,))
        for adapter in adapters
        for n, token in enumerate(greedy.token_ids)
    ]
    with Runtime(study, lambda _: resolve(str(folder))) as runtime:
        served, expected = (
            [completion.label_probabilities[0][0] for completion in engine.complete(requests)]
            for engine in (runtime.engine(role), local)
        )
        row = (*prompt, *greedy.token_ids)
        # Several at once, since reading a batch can crash a server that reads one row well.
        reading = [
            Request(row[:end], Sampling(max_tokens=1), adapter=adapter, read_tokens=3)
            for adapter in adapters
            for end in (None, -1, -2)
        ]
        for ours, theirs in zip(*(e.complete(reading) for e in (runtime.engine(role), local)), strict=True):
            assert len(ours.expected) == 3
            assert max(map(top_divergence, ours.expected, theirs.expected)) < 0.02
            assert [top[0][1] for top in ours.expected] == pytest.approx(
                [top[0][1] for top in theirs.expected], abs=0.2
            )
    assert served == pytest.approx(expected, abs=0.05)
    if len(adapters) > 1:
        count = len(greedy.token_ids)
        assert served[:count] != pytest.approx(served[count:], abs=0.2)
