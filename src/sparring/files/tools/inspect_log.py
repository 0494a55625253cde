"""Inspect's logs as JSON, and the samples that both its formats hold."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sparring.files.chats import read_chat
from sparring.files.shapes import check_depth, is_name, member
from sparring.files.tools.talks import Talk
from sparring.files.turns import speaker
from sparring.process.errors import SparringError

log = logging.getLogger(__name__)

MAX_UNPACKED = 2 * 1024**3
_ATTACHMENT = "attachment://"
_UNFINISHED = {"cancelled": "was cancelled", "error": "ended in an error", "started": "has not finished"}


class Allowance:
    """Compression, and references to attachments, let a small file stand for a huge one."""

    def __init__(self, path: Path) -> None:
        self._path, self._spent = path, 0

    def spend(self, size: int) -> None:
        self._spent += size
        if self._spent > MAX_UNPACKED:
            raise SparringError(
                f"{self._path} unpacks to more than the limit of {MAX_UNPACKED:,} bytes. Split the run."
            )


def matches(data: dict[str, Any]) -> bool:
    return isinstance(data.get("eval"), dict) and "task" in data["eval"] and "version" in data


def warn_if_incomplete(header: Any, path: Path) -> None:
    if cause := _UNFINISHED.get(member(header, "status", str | None, str(path))):
        log.warning("%s is incomplete: its run %s. Only the samples that it logged are read.", path, cause)


def read(data: dict[str, Any], path: Path) -> Iterator[Talk]:
    warn_if_incomplete(data, path)
    allowance = Allowance(path)
    for sample in member(data, "samples", list | None, str(path)) or []:
        yield from read_sample(sample, path, allowance)


def read_sample(sample: Any, path: Path, allowance: Allowance) -> Iterator[Talk]:
    id_ = member(sample, "id", int | str, f"{path}, in a sample,")
    epoch = _epoch(sample, f"{path}, in a sample,")
    place = f"sample {id_}, epoch {epoch}" if is_name(str(id_)) else f"a sample of epoch {epoch}"
    where = f"{path}, {place},"
    given, turns, choices = _turns(sample, where, allowance)
    # Examples and prefills in the input are not the model's answers. Older logs do not mark them.
    supplied = [turn.get("content") for turn in given if speaker(turn, where) == "assistant"]
    own = []
    for turn in turns or given:
        if speaker(turn, where) == "assistant" and turn.get("source") != "generate":
            if turn.get("content") in supplied:
                supplied.remove(turn.get("content"))
                continue
            if turn.get("source") == "input":
                continue
        own.append(turn)
    answers, asked = read_chat(own, where)
    final = [read_chat([turn], where, answers[-1][0] if answers else asked).answers for turn in choices]
    # A solver may set the output without adding it to the messages.
    if final and final[0] and final[0][0][1] not in (answer for _, answer in answers):
        answers.append((asked, final[0][0][1]))
    # After a complete answer, an error is the scorer's or a tool's.
    waiting = not answers or (bool(turns) and speaker(turns[-1], where) != "assistant")
    output = sample.get("output") or {}
    failed = bool(sample.get("error") or output.get("error")) and waiting
    columns = {"epoch": epoch, "turn": 1, "choice": 1, "model": output.get("model"), **_extras(sample, where)}
    exchanges = [*answers, (asked, None)] if failed or not answers else answers
    yield Talk(place, id_, exchanges, columns, failed, {key: sample[key] for key in _scalars(sample)})
    for number, other in enumerate(final[1:], start=2):
        if other:
            yield Talk(place, id_, other, columns | {"turn": max(len(answers), 1), "choice": number})


def _epoch(sample: dict[str, Any], where: str) -> int:
    """Inspect itself also takes 1.0 and "1", which other programs make of it."""
    if number := re.fullmatch(
        r"([1-9][0-9]{0,8})(\.0)?", str(member(sample, "epoch", int | float | str | None, where))
    ):
        return int(number[1])
    return member(sample, "epoch", int | None, where) or 1


def _turns(
    sample: dict[str, Any], where: str, allowance: Allowance
) -> tuple[list[Any], list[Any], list[Any]]:
    """The input, the messages and the last call's choices, with their attachments in place."""
    attachments = member(sample, "attachments", dict | None, where) or {}

    def resolve(value: Any) -> Any:
        if isinstance(value, list):
            return [resolve(item) for item in value]
        if isinstance(value, dict):
            unread = ("image", "audio", "video", "document", "metadata")
            return {key: item if key in unread else resolve(item) for key, item in value.items()}
        if isinstance(value, str) and value.startswith(_ATTACHMENT):
            if not isinstance(text := attachments.get(value.removeprefix(_ATTACHMENT)), str):
                raise SparringError(f"{where} refers to an attachment that it lacks. Export the log again.")
            allowance.spend(len(text))
            return text
        return value

    given = member(sample, "input", str | list, where)
    output = member(sample, "output", dict | None, where) or {}
    choices = member(output, "choices", list | None, where) or []
    found = {
        "given": [{"role": "user", "content": given}] if isinstance(given, str) else given,
        "turns": member(sample, "messages", list, where),
        "choices": [{"role": "assistant", **member(choice, "message", dict, where)} for choice in choices],
    }
    check_depth(found, where)
    return resolve(found["given"]), resolve(found["turns"]), resolve(found["choices"])


def _extras(sample: dict[str, Any], where: str) -> dict[str, Any]:
    """Prefixed, since a dataset's `harmful` is usually about the prompt and must not pass for a label."""
    metadata = member(sample, "metadata", dict | None, where) or {}
    scores = member(sample, "scores", dict | None, where) or {}
    values = {name: member(score, "value", object, where) for name, score in scores.items()}
    return {f"metadata_{key}": metadata[key] for key in _scalars(metadata)} | {
        f"score_{name}": values[name] for name in _scalars(values)
    }


def _scalars(record: dict[str, Any]) -> list[str]:
    return [key for key, value in record.items() if not isinstance(value, dict | list)]
