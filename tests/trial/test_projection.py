"""The projection's sums, against values worked out by hand."""

import shutil
from dataclasses import replace

import pytest
from support.faults import stand_ins
from support.studies import ROOT, params

from sparring.config.editing import edit_params
from sparring.trial.copy import make_copy
from sparring.trial.memory import watching
from sparring.trial.projection import added_seconds, project
from sparring.trial.scale import Scale
from sparring.trial.speeds import Speed
from sparring.trial.stages import Outcome, Stage, read_stages
from sparring.workspace.layout import Study
from sparring.workspace.timings import Timing, Work

SPEED = Speed(prompt_token=0.01, step=0.1, row=0.002)
WORK = Work(kind="generate", model="m", rows=4, prompt_tokens=100, new_tokens=104, longest=51)


@pytest.fixture(scope="module")
def scale(tmp_path_factory):
    study = Study(ROOT)
    return Scale(study, make_copy(study, tmp_path_factory.mktemp("copy")), failure_rate=0.4, kept_rate=0.5)


@pytest.mark.parametrize(
    ("backend", "factor", "expected"),
    [
        ("transformers", 1, 0),
        ("transformers", 2, 1 + 0 + 0.2),  # still one batch
        ("transformers", 10, 9 + 20 + 1.8),  # five batches of 50 steps
        ("vllm", 10, 9 + 7.5 + 1.8),  # 1,000 tokens, eight at a step
    ],
)
def test_more_rows_cost_their_tokens_and_not_their_number(backend, factor, expected):
    engine = params(engine={"backend": backend, "batch_size": 8}).engine
    assert added_seconds(WORK, factor, SPEED, engine) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("step", "part", "expected"),
    [
        ("report", None, 1),
        ("respond", 4, 50 / 3),
        ("scrub", 5, 50 / 3 * 0.2),
        ("evaluate", "heldout", 200),
        ("evaluate", "transfer", 16),  # the sets have 32 prompts, fewer than the limit
        ("evaluate", "crossplay", 10 * 11 * 25 / (2 * 3 * 2)),
        ("evaluate", "adaptive", (150 + 2 * 40 * 64) / (2 + 2 * 2)),
    ],
)
def test_how_many_times_more_rows_the_full_study_has(scale, step, part, expected):
    assert scale.rows(step, part) == pytest.approx(expected)


def test_examples_follow_the_failures(scale, tmp_path):
    assert scale.examples("defender", 0) == 2 * (10 + 20 + 20 + 99)  # scrubs, spans, recoveries and anchors
    assert scale.examples("defender", 5) == 2 * (5 + 10 + 10 + 60)  # four times its own anchors
    assert scale.examples("defender", "heldout") == 0
    assert scale.examples("attacker", 1) == scale.examples("attacker", "adaptive") == 0
    shutil.copytree(scale.copy.root, tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOT / "params.yaml", tmp_path)
    edit_params(tmp_path / "params.yaml", [("attacker.reward", "success")])
    tuned = replace(scale, study=Study(tmp_path))
    assert tuned.examples("attacker", 1) == pytest.approx(20 + 2 * 18)
    assert tuned.examples("attacker", "adaptive") == 6 * 3 * 20


def test_later_rounds_are_projected_from_the_second_and_training_by_the_example(scale):
    outcomes = [Outcome(Stage(f"train@{n}", [], set(), [], []), seconds) for n, seconds in ((0, 30), (1, 20))]
    work = [Work(kind="train", role="defender", model="m", rows=6, seconds=12)]
    timings = [Timing(step="train", part=n, seconds=0, model_seconds=0, work=work) for n in (0, 1)]
    seconds = project(outcomes, timings, scale, {}).seconds
    assert list(seconds) == [f"train@{n}" for n in range(10)]
    assert (seconds["train@0"], seconds["train@5"]) == pytest.approx((18 + 2 * 298, 8 + 2 * 170))


def test_the_trial_has_every_kind_of_stage_of_the_full_study_with_the_canaries_first(scale):
    names = [stage.name for stage in read_stages(scale.copy)]
    assert names[:4] == ["check", "canaries", "start", "attack@0"]
    assert len(names) == 6 + 2 * 7 + len(params().evaluation.suites)


def test_the_fullest_gpu_is_read_from_nvidia_smi(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", stand_ins(tmp_path, **{"nvidia-smi": "echo 1024; echo 2048"}))
    with watching(("NO_SUCH", "variable"), gpus=True) as peak:
        pass
    assert (peak.ram_bytes, peak.gpu_bytes) == (0, 2 << 30)
