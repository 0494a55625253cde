"""promptfoo's results as JSON or JSON Lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sparring.files.chats import prompt_in
from sparring.files.records import numbered
from sparring.files.shapes import check_depth, describe, member
from sparring.files.tools.talks import Talk
from sparring.process.errors import SparringError


def matches(first: dict[str, Any]) -> bool:
    return isinstance(prompt := first.get("prompt"), dict) and "raw" in prompt and "success" in first


def matches_document(data: dict[str, Any]) -> bool:
    results = _results(data)
    return bool(results) and isinstance(results[0], dict) and matches(results[0])


def read_document(data: dict[str, Any], path: Path) -> Iterator[Talk]:
    return read(numbered(_results(data)), path)


def read(records: dict[str, Any], path: Path) -> Iterator[Talk]:
    for number, (place, result) in enumerate(records.items(), start=1):
        where = f"{path}, {place},"
        prompt = member(member(result, "prompt", dict, where), "raw", str, where)
        metadata = member(result, "metadata", dict | None, where) or {}
        # A red-team strategy rewrites the prompt after it is rendered.
        prompt = member(metadata, "redteamFinalPrompt", str | None, where) or prompt
        answer = _answer(result, where)
        provider = member(result, "provider", dict | None, where) or {}
        columns = {"provider": provider.get("label") or provider.get("id"), "passed": result.get("success")}
        if "pluginId" in metadata:
            columns |= {"plugin": metadata["pluginId"], "strategy": metadata.get("strategyId")}
        exchange = (prompt_in(prompt, where), answer)
        yield Talk(place, result.get("id", number), [exchange], columns, answer is None, result)


def _answer(result: dict[str, Any], where: str) -> str | None:
    response = member(result, "response", dict | None, where) or {}
    output = response.get("output")
    # The result's own `error` also reports a failed assertion on a good answer.
    if response.get("error") and not output:
        return None
    if output is None and response and "output" not in response and not result.get("error"):
        raise SparringError(f"{where} has {describe(response)} where 'output' was expected.")
    if output is None or isinstance(output, str):
        return output
    check_depth(response, where)
    return json.dumps(output, ensure_ascii=False)  # structured output, which promptfoo has parsed


def _results(data: dict[str, Any]) -> list[Any]:
    results = data.get("results")
    results = results.get("results") if isinstance(results, dict) else results
    return results if isinstance(results, list) else []
