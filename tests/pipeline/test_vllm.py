"""Against a real vLLM server: `make test-vllm VLLM=path/to/vllm`."""

import polars as pl
import pytest
import torch
from support.adapters import misnamed, random_adapter
from support.engines import real_engine
from support.studies import run

from sparring.core.config import Sampling
from sparring.core.errors import SparringError
from sparring.core.layout import Study
from sparring.core.schemas import TRIAL_RESPONSES
from sparring.engines.base import Request
from sparring.engines.chat import conversation
from sparring.engines.resolve import resolve
from sparring.engines.runtime import Runtime

pytestmark = pytest.mark.vllm
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def study(tmp_path):
    settings = [
        "engine.backend=vllm",
        f"engine.device={'cuda' if torch.cuda.is_available() else 'cpu'}",
        f"models.scrubber={MODEL}",
        "prompts_per_round=6",
        "evaluation.heldout_prompts=4",
        "defender.sampling.temperature=0",
        "defender.sampling.max_tokens=40",
        "scrub.sampling.max_tokens=32",
    ]
    options = [word for setting in settings for word in ("--set", setting)]
    run(
        tmp_path, "sparring", "init", ".", "--preset", "small", "--topic", "baking", "--rounds", "1", *options
    )
    return Study(tmp_path)


def test_a_whole_round_trains_an_adapter_that_changes_the_servers_answers(study):
    output = run(study.root, "dvc", "repro")
    assert "Starting vLLM" in output
    rounds = pl.read_csv(study.reports / "rounds.csv")
    assert rounds["unscored"].sum() == 0
    trained = rounds.filter(pl.col("pairs") > 0)["arm"].to_list()
    assert trained
    answers = TRIAL_RESPONSES.read(study.heldout)
    for arm in study.arms:
        before, after = (answers.filter(arm=arm, checkpoint=n)["response"].to_list() for n in (0, 1))
        assert (before != after) == (arm in trained)


def test_vllm_agrees_with_transformers_on_label_probabilities_row_by_row(study):
    adapters = [None, *(random_adapter(MODEL, study.root / str(seed), seed, scale=0.1) for seed in (1, 2))]
    with Runtime(study, lambda _: resolve(MODEL)) as runtime:
        engine = runtime.engine("defender")
        ids = engine.chat.prompt_ids(conversation(None, "Is bread baked? Answer Yes or No."))
        labels = (engine.chat.first_token("Yes"), engine.chat.first_token("No"))
        requests = [Request(ids, Sampling(max_tokens=1), adapter=a, label_ids=labels) for a in adapters]
        served = [completion.label_probabilities[0] for completion in engine.complete(requests)]
        useless = misnamed(random_adapter(MODEL, study.root / "useless", 3))
        with pytest.raises(SparringError, match=r"changes nothing|could not load"):
            engine.complete([Request(ids, Sampling(max_tokens=1), adapter=useless)])
    local = real_engine(MODEL, study.root / "local").complete(requests)
    for row, completion in enumerate(local):
        assert served[row] == pytest.approx(completion.label_probabilities[0], abs=0.04)
        assert served[row] != served[row - 1]
