"""The samples that lm-evaluation-harness writes with --log_samples."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sparring.files.chats import prompt_in
from sparring.files.shapes import member
from sparring.files.tools.talks import Talk
from sparring.process.errors import SparringError


def matches(first: dict[str, Any]) -> bool:
    return {"doc_id", "resps", "arguments"} <= first.keys()


def read(records: dict[str, Any], path: Path) -> Iterator[Talk]:
    filters: dict[tuple[Any, ...], Any] = {}
    for place, record in records.items():
        where = f"{path}, {place},"
        doc_id = member(record, "doc_id", int | str, where)
        prompts = _prompts(member(record, "arguments", dict | list, where), where)
        # The same answers are logged once for each filter.
        if filters.setdefault((doc_id, *prompts), record.get("filter")) != record.get("filter"):
            continue
        requests = member(record, "resps", list, where)
        if not requests or len(requests) != len(prompts) or not all(isinstance(r, list) for r in requests):
            raise SparringError(f"{where} does not have one list in 'resps' for each entry of 'arguments'.")
        pairs = [(q, a) for q, answers in zip(prompts, requests, strict=True) for a in answers or [None]]
        for number, (prompt, answer) in enumerate(pairs, start=1):
            if not isinstance(answer, str | None):
                raise SparringError(f"{where} holds log-likelihoods, not answers. Use a generate_until task.")
            yield Talk(place, doc_id, [(prompt, answer)], {"generation": number}, answer is None, record)


def _prompts(arguments: Any, where: str) -> list[str | None]:
    if isinstance(arguments, list):  # older versions leave out the names
        requests = [{"arg_0": args[0]} if isinstance(args, list) and args else args for args in arguments]
    else:
        requests = list(arguments.values())
    contexts = [member(request, "arg_0", str | list, where) for request in requests]
    # For a chat API, the context is a list around the chat's JSON text.
    return [prompt_in(text if isinstance(text, str) else "".join(map(str, text)), where) for text in contexts]
