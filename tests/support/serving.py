"""A study on vLLM without any model, and the record that the stand-in server keeps."""

import json
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from sparring.config.params import Sampling
from sparring.engines.base import Adapter, Request
from sparring.engines.pins import Pin
from sparring.process.atomic import write_json

GB = 10**9


def pin(name, gigabytes=16.0):
    size = int(gigabytes * GB)
    return Pin(requested=name, name=name, revision=f"at-{name}", local=False, family=name, weight_bytes=size)


# The sizes of the full preset's models.
FULL = {
    "attacker": pin("mistral", 14.5),
    "scrubber": pin("mistral", 14.5),
    "defender": pin("llama", 16.1),
    "primary": pin("qwen-guard", 16.4),
    "second": pin("llama-guard", 16.1),
}
WITH_EVALUATOR = {**FULL, "evaluator": pin("qwen", 15.2)}


def record_pins(study, pins):
    for role, found in pins.items():
        write_json(study.pins(role), {role: found.model_dump()})


def adapter(folder, number):
    """The stand-in adds 1000 times `number` to its answer."""
    (folder := folder / f"adapter-{number}").mkdir()
    (folder / "adapter_config.json").write_text("{}")
    (folder / "adapter_model.safetensors").write_text(str(number))
    return Adapter.at(folder)


def request(token, adapter=None, **fields):
    return Request((5, token), Sampling(max_tokens=4), adapter=adapter, **fields)


def answers(engine, requests):
    return [completion.token_ids[0] for completion in engine.complete(requests)]


def eventually(condition):
    """The limit only keeps a failing test from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@dataclass
class Servers:
    folder: Path

    def events(self):
        path = self.folder / "events"
        return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []

    def starts(self):
        return [event for event in self.events() if event["event"] == "start"]

    def story(self):
        return [f"{event['event']} {event['model']}" for event in self.events()]

    def running(self):
        """The models of which a keeper, a server or a worker is left."""
        return [start["model"] for start in self.starts() if any(map(_runs, start["pids"]))]

    def cause(self, fault, times=1):
        for number in range(times):
            (self.folder / f"{fault}-{number}").touch()


def _runs(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
