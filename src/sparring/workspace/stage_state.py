"""What a stage is doing, on its own terminal and in a file that `sparring status` reads from any machine."""

import fcntl
import os
import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from sparring.process.atomic import write_json
from sparring.process.digests import digest
from sparring.process.errors import SparringError
from sparring.process.terminal import clock, libraries_logged, progress_line, say
from sparring.workspace.layout import Study
from sparring.workspace.timings import work_done

_SAVE_SECONDS = 5


class StageState(BaseModel):
    """The latest stage of the study, or of one experiment. A stopped one was interrupted or killed."""

    stage: str
    experiment: str | None
    host: str
    log: Path
    started: float
    state: Literal["running", "done", "failed", "stopped"] = "running"
    doing: str = ""
    error: str = ""


@dataclass
class _Current:
    state: StageState
    path: Path
    saved: float = 0

    def save(self) -> None:
        self.saved = time.monotonic()
        with suppress(OSError, SparringError):  # a full disk must be reported by the write that matters
            write_json(self.path, self.state.model_dump(mode="json"))


_current: list[_Current] = []


def doing(what: str, done: int = 0, total: int = 0, unit: str = "") -> None:
    """Say how far the stage has got. Outside a stage, this does nothing."""
    for current in _current:
        current.state.doing = f"{what}, {done} of {total} {unit}" if total else what
        if not done or time.monotonic() - current.saved > _SAVE_SECONDS:
            current.save()


@contextmanager
def reporting(study: Study, stage: str, started: float, note: Callable[[], str] = str) -> Iterator[None]:
    """Show and record a stage's progress. `started` is from `time.time`, and `note` ends the line."""
    experiment = os.environ.get("DVC_EXP_NAME")
    path = state_path(study, experiment)
    log = study.scratch / "logs" / path.stem / f"{stage}.log"
    state = StageState(
        stage=stage, experiment=experiment, host=socket.gethostname(), log=log, started=started
    )
    current = _Current(state, path)

    def line() -> str:
        return f"{stage} [{clock(time.time() - started)}] {state.doing}{note()}"

    path.parent.mkdir(parents=True, exist_ok=True)
    # The system frees the lock however this process ends, which tells a killed stage from a running one.
    with path.with_suffix(".lock").open("a+") as lock, libraries_logged(log):
        fcntl.flock(lock, fcntl.LOCK_SH)
        _current.append(current)
        current.save()
        try:
            with progress_line(line):
                yield
            state.state, state.doing = "done", _summary()
            say(line(), err=True)
        except Exception as error:
            # Only Sparring's own messages are sure to quote no withheld text.
            unexpected = f"An unexpected {type(error).__name__}. The run's output has its traceback."
            state.state = "failed"
            state.error = error.message if isinstance(error, SparringError) else unexpected
            raise
        finally:
            _current.pop().save()


def read_states(study: Study) -> list[StageState]:
    """The latest stage of the study and of each experiment, oldest first."""
    states = []
    for path in state_path(study, None).parent.glob("*.json"):
        state = StageState.model_validate_json(content := path.read_bytes())
        # Read again, since the stage may have ended in the meantime.
        if (
            state.state == "running"
            and not _is_held(path.with_suffix(".lock"))
            and path.read_bytes() == content
        ):
            state.state = "stopped"
        states.append(state)
    return sorted(states, key=lambda state: state.started)


def state_path(study: Study, experiment: str | None) -> Path:
    return study.scratch / "stages" / f"{digest(experiment)[:12] if experiment else 'workspace'}.json"


def _summary() -> str:
    totals: Counter[tuple[str, str]] = Counter()
    for work in work_done:
        totals[work.kind, Path(work.model).name] += work.rows
    parts = [
        f"trained {model} on {rows} examples" if kind == "train" else f"ran {model} on {rows} rows"
        for (kind, model), rows in totals.items()
    ]
    return ", ".join(parts) or "done"


def _is_held(path: Path) -> bool:
    with path.open("a+") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False
