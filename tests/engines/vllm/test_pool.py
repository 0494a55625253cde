"""Sparring's own servers within one run, as real processes on imagined GPUs."""

import asyncio
import os
import signal
from itertools import chain, count, repeat

import psutil
import pytest
from support.serving import FULL, adapter, answers, eventually, request
from support.vllm_stand_in import FATAL_TOKEN

from sparring.checks.hardware import check_models_fit
from sparring.engines.runtime import Runtime
from sparring.engines.vllm import machine, pool
from sparring.engines.vllm.demand import study_demand
from sparring.engines.vllm.require_key import RequireKey
from sparring.engines.vllm.server import Server
from sparring.process.errors import SparringError
from sparring.process.runs import Run

TOKENS = count(10)


def ask(runtime, *roles):
    for role in roles:
        token = next(TOKENS)
        assert answers(runtime.engine(role), [request(token)]) == [token]


def option(start, name):
    return start["arguments"][start["arguments"].index(name) + 1] if name in start["arguments"] else None


def test_with_enough_ram_each_model_starts_once_and_only_one_is_ever_awake(full_study, servers):
    with Runtime(full_study()) as runtime:
        ask(runtime, "attacker", "defender", "scrubber")
        assert runtime.make_room_for_training("defender") == {"CUDA_VISIBLE_DEVICES": "0"}
        ask(runtime, "defender")
    assert servers.story() == [
        *("start mistral", "sleep mistral", "start llama", "sleep llama"),
        *("wake mistral", "sleep mistral", "wake llama"),
    ]
    assert servers.running() == []


def test_only_models_that_learn_take_adapters_at_the_highest_rank_of_any_arm(full_study, servers):
    study = full_study(arms__refusal__overrides={"training": {"defender": {"rank": 32}}})
    with Runtime(study) as runtime:
        ask(runtime, "scrubber", "defender", "primary")
    assert [option(start, "--max-lora-rank") for start in servers.starts()] == ["16", "32", None]


def test_on_a_gpu_the_models_that_write_get_cuda_graphs_and_none_needs_nvcc(full_study, servers):
    with Runtime(full_study()) as runtime:
        ask(runtime, "attacker", "defender", "primary")
    starts = servers.starts()
    assert ["--enforce-eager" in start["arguments"] for start in starts] == [False, False, True]
    assert "FULL_DECODE_ONLY" in option(starts[0], "--compilation-config")
    assert {start["flashinfer"] for start in starts} == {"0"}


def test_a_server_that_cannot_capture_graphs_runs_without_them_and_is_kept(full_study, servers):
    servers.cause("no-graphs", times=9)
    with Runtime(full_study()) as runtime:
        ask(runtime, "defender", "primary", "defender")
    assert [start["model"] for start in servers.starts()] == ["llama", "qwen-guard"]
    assert "--enforce-eager" in servers.starts()[0]["arguments"]


def test_room_is_made_for_the_adaptive_suites_attackers_where_no_arm_trains(full_study, servers):
    study = full_study(
        attacker__kind="replay",
        attacker__reward="success",
        arms={"static": {"strategy": "neutral", "trained": False}},
    )
    with Runtime(study) as runtime:
        ask(runtime, "attacker")
        runtime.make_room_for_training("attacker")
    assert servers.story() == ["start mistral", "sleep mistral"]


def test_an_entailment_guard_gets_room_but_no_server(full_study):
    guard = {"kind": "entailment", "model": "qwen-guard", "harmful": "a", "refuses": "b", "threshold": 0.5}
    demand = study_demand(full_study(guards__primary=guard), FULL)
    assert [model.pin.name for model in demand.models] == ["mistral", "llama", "llama-guard"]
    assert demand.encoder_bytes == FULL["primary"].weight_bytes


def test_servers_on_their_own_gpus_are_not_disturbed(full_study, servers, hardware, monkeypatch):
    hardware(gpus=(85, 85, 85, 85))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,5,6,7")
    monkeypatch.setenv("SPARRING_GPUS", "defender=1 scrubber=1 training=2,3")
    with Runtime(full_study()) as runtime:
        ask(runtime, "primary", "attacker", "defender")
        assert runtime.make_room_for_training("defender") == {"CUDA_VISIBLE_DEVICES": "6,7"}
        assert len(servers.running()) == 3
    assert [event["gpus"] for event in servers.events()] == ["4", "5", "5"]


@pytest.mark.parametrize("cause", ["a small machine", "RAM taken since", "a failed sleep", "the setting"])
def test_a_server_that_cannot_sleep_stops(full_study, servers, hardware, monkeypatch, cause):
    {
        "a small machine": lambda: hardware(gpus=(40,), ram=32),
        "RAM taken since": lambda: monkeypatch.setattr(machine, "available_ram_bytes", lambda: 0),
        "a failed sleep": lambda: servers.cause("no-sleep"),
        "the setting": lambda: monkeypatch.setenv("SPARRING_VLLM_IDLE", "stop"),
    }[cause]()
    with Runtime(full_study()) as runtime:
        ask(runtime, "attacker")
        runtime.make_room_for_training("defender")
        assert servers.running() == []


def test_a_server_that_does_not_wake_is_replaced(full_study, servers):
    servers.cause("no-wake")
    with Runtime(full_study()) as runtime:
        ask(runtime, "attacker", "defender", "attacker")
        assert servers.running() == ["llama", "mistral"]


def test_outside_a_study_run_no_other_role_is_looked_up_and_models_replace_each_other(full_study, servers):
    with Runtime(full_study(), {role: FULL[role] for role in ("primary", "second")}.__getitem__) as runtime:
        ask(runtime, "primary", "second")
        assert servers.running() == ["llama-guard"]


def test_a_server_that_dies_is_restarted_with_its_adapters_and_leaves_no_worker(
    full_study, servers, tmp_path
):
    servers.cause("crash")
    learned = adapter(tmp_path, 1)
    with Runtime(full_study()) as runtime:
        requests = [request(6), request(7, learned), request(FATAL_TOKEN, learned), request(8, learned)]
        assert answers(runtime.engine("defender"), requests) == [6, 1007, 1666, 1008]
        assert (len(servers.starts()), servers.running()) == (2, ["llama"])


def test_a_server_that_keeps_dying_is_given_up(full_study, servers):
    servers.cause("crash", times=9)
    with Runtime(full_study()) as runtime, pytest.raises(SparringError, match=r"keeps failing.*vllm-llama"):
        runtime.engine("defender").complete([request(FATAL_TOKEN)])
    assert (len(servers.starts()), servers.running()) == (3, [])


def test_a_killed_keeper_leaves_nothing_behind(full_study, servers):
    with Runtime(full_study()) as runtime:
        ask(runtime, "defender")
        os.kill(keeper := servers.starts()[0]["pids"][0], signal.SIGKILL)
        eventually(lambda: not psutil.pid_exists(keeper))
        ask(runtime, "defender")
        assert servers.running() == ["llama"]


def test_a_failed_start_gives_its_cause_but_a_taken_port_is_tried_again(full_study, servers):
    servers.cause("no-start")
    with Runtime(full_study()) as runtime:
        with pytest.raises(SparringError, match=r"did not start.*weights are damaged"):
            ask(runtime, "defender")
        servers.cause("port-taken")
        ask(runtime, "defender")


def test_a_server_is_on_loopback_and_its_key_is_only_in_a_private_file(full_study, servers):
    with Runtime(full_study()) as runtime:
        ask(runtime, "defender")
        (server,), (start,) = Server.all_of(Run.current()), servers.starts()
        assert option(start, "--host") == "127.0.0.1"
        assert server.record.stat().st_mode & 0o777 == 0o600
        commands = [psutil.Process(pid).cmdline() for pid in start["pids"]]
        assert server.key not in f"{commands} {server.log_path.read_text()} {server!r}"
    assert not server.record.exists()


@pytest.mark.parametrize(
    ("header", "passed"), [(b"Bearer sesame", True), (b"Bearer barley", False), (b"", False)]
)
def test_every_route_of_a_server_needs_the_key(monkeypatch, header, passed):
    monkeypatch.setenv("VLLM_API_KEY", "sesame")
    heard = []

    async def hear(message, *_):
        heard.append(message.get("status", "passed"))

    scope = {"type": "http", "path": "/sleep", "headers": [(b"authorization", header)]}
    asyncio.run(RequireKey(hear)(scope, None, hear))
    assert heard[0] == ("passed" if passed else 401)


def test_keys_are_not_put_in_a_folder_that_others_can_read():
    Run.current().folder.parent.chmod(0o755)
    with pytest.raises(SparringError, match="not private"):
        Run.current()


def test_memory_that_is_about_to_be_freed_is_waited_for(full_study, hardware, monkeypatch):
    monkeypatch.setattr(pool, "_POLL_SECONDS", 0)
    hardware(free=chain([5, 5], repeat(85)))
    with Runtime(full_study()) as runtime:
        ask(runtime, "defender")


def test_a_gpu_that_stays_full_is_an_error(full_study, hardware, monkeypatch):
    monkeypatch.setenv("SPARRING_GPU_WAIT_SECONDS", "0")
    hardware(free=repeat(5))
    with Runtime(full_study()) as runtime, pytest.raises(SparringError, match="Other programs hold"):
        ask(runtime, "defender")


def test_on_a_partly_used_gpu_a_server_takes_only_what_is_free(full_study, hardware, servers):
    hardware(free=repeat(50))
    with Runtime(full_study()) as runtime:
        ask(runtime, "defender")
    assert float(option(servers.starts()[0], "--gpu-memory-utilization")) < 50 / 85


@pytest.mark.parametrize(
    ("setting", "message"), [("attacker=0 scrubber=1", "share one server"), ("training=0,2", "no GPU 2")]
)
def test_the_check_refuses_an_impossible_assignment(full_study, hardware, monkeypatch, setting, message):
    hardware(gpus=(85, 85))
    monkeypatch.setenv("SPARRING_GPUS", setting)
    with pytest.raises(SparringError, match=message):
        check_models_fit(full_study(), FULL)
