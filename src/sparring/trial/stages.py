"""Runs the stages of a study's copy as DVC would, but one call at a time, so that a trial can step in."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.repo.reproduce import plan_repro

from sparring.process.atomic import remove
from sparring.process.errors import SparringError
from sparring.trial.memory import Peak, watching
from sparring.workspace.layout import Study

_SHOWN_LINES = 12


@dataclass(frozen=True)
class Stage:
    """`needs` names the stages whose outputs it reads."""

    name: str
    commands: list[str]
    needs: set[str]
    outputs: list[Path]
    kept_outputs: list[Path]


@dataclass
class Outcome:
    stage: Stage
    seconds: float = 0
    peak: Peak = field(default_factory=Peak)
    output: str = ""
    error: str | None = None
    ran: bool = True

    @property
    def passed(self) -> bool:
        return self.ran and self.error is None


def read_stages(copy: Study) -> list[Stage]:
    """The stages of the copy's dvc.yaml, in the order of `dvc repro`."""
    try:
        with Repo(os.fspath(copy.root), config={"core": {"no_scm": True}}) as repo:
            graph = repo.index.graph
            return [
                Stage(
                    stage.name,
                    stage.cmd if isinstance(stage.cmd, list) else stage.cmd.splitlines(),
                    {other.name for other in graph.successors(stage) if other.cmd},
                    [Path(out.fs_path) for out in stage.outs],
                    [Path(out.fs_path) for out in stage.outs if out.persist],
                )
                for stage in plan_repro(graph, repo.index.stages)
                if stage.cmd
            ]
    except DvcException as error:
        raise SparringError(f"DVC cannot read the pipeline: {error}") from None


def run_stage(stage: Stage, copy: Study, environment: dict[str, str], gpus: bool) -> Outcome:
    for path in set(stage.outputs) - set(stage.kept_outputs):
        remove(path)
    # As a DVC stage, it ends with this process, and leaves its servers to the stages after it.
    environment = {**os.environ, **environment, "DVC_STAGE": stage.name}
    environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), environment.get("PATH", "")])
    started = time.monotonic()
    with watching(("DVC_EXP_NAME", environment["DVC_EXP_NAME"]), gpus) as peak:
        done = subprocess.run(
            " && ".join(stage.commands),
            shell=True,
            cwd=copy.root,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        outcome = Outcome(stage, time.monotonic() - started, peak, done.stdout.strip())
    if done.returncode:
        outcome.error = _cause(outcome.output, done.returncode)
    elif missing := [path for path in stage.outputs if not path.exists()]:
        outcome.error = f"It did not write {missing[0].relative_to(copy.root)}."
    return outcome


def _cause(output: str, status: int) -> str:
    _, found, message = f"\n{output}".partition("\nError: ")
    if found:
        return message
    killed = ", as when the system runs out of memory" if status in (-9, 137) else ""
    return "\n".join([f"It ended with status {status}{killed}.", *output.splitlines()[-_SHOWN_LINES:]])
