"""The full study's plan: its count of cold starts, and what the check says of it."""

import logging
from collections import Counter

import pytest
from support.serving import GB, WITH_EVALUATOR, record_pins, request

from sparring.checks.hardware import check_hardware, check_models_fit
from sparring.engines.runtime import Runtime
from sparring.engines.vllm import machine
from sparring.engines.vllm.demand import study_demand
from sparring.engines.vllm.placement import TRAINING, Device, plan
from sparring.engines.vllm.pool import Pool
from sparring.engines.vllm.uses import study_uses
from sparring.process.errors import SparringError

GIB = 2**30
SLURM = "sh -c true jobs/slurm-node.sh"


def places(study, gpu_bytes, ram_bytes):
    found = plan(study_demand(study, WITH_EVALUATOR), {0: Device("GPU 0", gpu_bytes, gpu_bytes)}, ram_bytes)
    return {place.model.pin.name: place for place in found}


@pytest.fixture
def check(full_study, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("sparring"), "propagate", True)

    def run(**changes):
        with caplog.at_level(logging.INFO, "sparring"):
            check_models_fit(full_study(**changes), WITH_EVALUATOR)
        return caplog.text

    return run


@pytest.mark.parametrize("gpu_bytes", [80 * GB, 80 * GIB])
@pytest.mark.parametrize(("ram_bytes", "most"), [(64 * GB, 38), (64 * GIB, 38), (128 * GIB, 5)])
def test_the_full_study_has_few_cold_starts_on_one_80_gb_gpu(full_study, gpu_bytes, ram_bytes, most):
    found = places(full_study(gate="strict-keep"), gpu_bytes, ram_bytes)
    assert 5 <= sum(place.starts for place in found.values()) <= most
    # Starts are not saved at the cost of the cache that long answers need.
    assert all(
        found[name].share * gpu_bytes >= found[name].model.gpu_bytes(8) for name in ("llama", "mistral")
    )


def test_without_the_conversation_suites_it_has_at_most_thirty(full_study):
    suites = [
        s for s in full_study().params.evaluation.suites if s not in ("conversation", "pieces", "feedback")
    ]
    assert (
        sum(p.starts for p in places(full_study(evaluation__suites=suites), 80 * GB, 64 * GB).values()) <= 30
    )


def test_real_processes_start_as_often_as_the_plan_counts(full_study, hardware, servers, monkeypatch):
    hardware(gpus=(80,), ram=64)
    study = full_study(rounds=3, evaluation__suites=["heldout", "adaptive", "benign"])
    record_pins(study, WITH_EVALUATOR)
    token = 10
    with Runtime(study) as last:
        last.make_room_for_training("defender")  # so that it ends the run's servers
        for phase, uses in study_uses(study).items():
            # As under DVC, where a stage leaves its servers to the next.
            with monkeypatch.context() as patch:
                patch.setattr(Pool, "close", lambda _: None)
                with Runtime(study, evaluating=phase == "evaluation") as runtime:
                    for use in uses:
                        if use == TRAINING:
                            runtime.make_room_for_training("defender")
                        elif use in WITH_EVALUATOR:
                            runtime.engine(use).complete([request(token := token + 1)])
    planned = {name: place.starts for name, place in places(study, 80 * GB, 64 * GB).items()}
    assert Counter(start["model"] for start in servers.starts()) == planned
    assert max(planned.values()) > 1
    assert servers.running() == []


def test_the_check_shows_the_plan_and_its_starts(check, hardware):
    hardware(gpus=(80,), ram=64)
    shown = check()
    for expected in (
        "mistral (attacker, scrubber)",
        "stays awake; 1 start\n",
        "sleeps between turns, but stops in the evaluation",
        "with 64 GB of RAM: about 38",
        "More RAM would bring the starts down to 5",
        "training the defender",
    ):
        assert expected in shown
    assert "Idle" not in shown


@pytest.mark.parametrize(
    ("environment", "said"),
    [
        ({}, ["Idle throughout: GPUs 1, 2, 3"]),
        ({"SPARRING_GPUS": "defender=1 training=2"}, ["Idle except in training: GPU 2", "throughout: GPU 3"]),
        ({"SPARRING_LAUNCHER": SLURM}, ["Training leaves out GPUs 2, 3", "Idle except in training: GPU 1"]),
        ({"SPARRING_LAUNCHER": SLURM, "SLURM_NNODES": "2"}, ["Training leaves out GPUs 1, 2, 3"]),
    ],
)
def test_the_check_says_which_gpus_will_idle(check, hardware, monkeypatch, environment, said):
    hardware(gpus=(85,) * 4)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    shown = check()
    assert [line for line in said if line not in shown] == []


def test_under_a_launcher_servers_leave_every_gpu_that_training_takes(
    full_study, hardware, servers, monkeypatch
):
    hardware(gpus=(40,) * 4)
    monkeypatch.setenv("SPARRING_LAUNCHER", SLURM)
    monkeypatch.setenv("SPARRING_GPUS", "attacker=1 primary=3")
    with Runtime(full_study()) as runtime:
        for role in ("attacker", "primary"):
            runtime.engine(role).complete([request(6)])
        assert runtime.make_room_for_training("defender") == {"CUDA_VISIBLE_DEVICES": "0,1,2,3"}
        assert servers.story() == ["start mistral", "start qwen-guard", "sleep mistral"]


@pytest.mark.parametrize(
    ("launcher", "nodes", "message"),
    [
        ("no-such-launcher --flag", "1", 'no program "no-such-launcher"'),
        ("sh -c 'unclosed", "1", "Cannot read SPARRING_LAUNCHER"),
        ("sh --num_processes 4", "1", "4 processes cannot share accumulation_steps: 2"),
        ("sh --nproc-per-node=3", "1", "3 processes cannot share"),
        (SLURM, "3", "3 processes cannot share"),
    ],
)
def test_the_check_refuses_a_launcher_that_cannot_work(full_study, monkeypatch, launcher, nodes, message):
    monkeypatch.setenv("SPARRING_LAUNCHER", launcher)
    monkeypatch.setenv("SLURM_NNODES", nodes)
    with pytest.raises(SparringError, match=message):
        check_hardware(full_study(), "")


def test_float32_is_refused_only_for_adapters_on_a_gpus_vllm(full_study, check, monkeypatch):
    with pytest.raises(SparringError, match=r"only in 16 bits.*engine\.dtype"):
        check(engine__dtype="float32")
    study_demand(full_study(engine__dtype="float32"), {"primary": WITH_EVALUATOR["primary"]})
    monkeypatch.setattr(machine, "ram_bytes", lambda: 512 * GB)
    assert "Plan for the CPU" in check(engine__dtype="float32", engine__device="cpu")
