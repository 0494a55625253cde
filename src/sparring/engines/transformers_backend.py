"""Batched inference in this process, on the CPU, CUDA or MPS."""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any

import torch
from transformers import AutoModelForCausalLM, GenerationConfig, LogitsProcessor

from sparring.config.params import EngineParams
from sparring.engines.base import Adapter, Completion, Request
from sparring.engines.chat import Chat
from sparring.engines.device import free_memory, pick_device, pick_dtype
from sparring.engines.pins import Pin
from sparring.process.errors import SparringError

# Rows that agree on this many tokens may share a system prompt or examples. The cheapest grouping is taken.
_SHARED_OPENING_TOKENS = (24, 48, 96, 192)


class _RowSampler(LogitsProcessor):
    """Samples each row from its own seed, which `generate` cannot, and notes label probabilities."""

    def __init__(self, requests: Sequence[Request]) -> None:
        self._requests = requests
        self._generators = [random.Random(request.seed) for request in requests]
        self.label_probabilities: list[list[list[float]]] = [[] for _ in requests]

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        for row, request in enumerate(self._requests):
            if request.label_ids:
                self.label_probabilities[row].append(
                    scores[row].softmax(-1)[list(request.label_ids)].tolist()
                )
            if (sampling := request.sampling).temperature:
                logits, tokens = scores[row].topk(min(sampling.top_k, scores.shape[-1]))
                chances = (logits / sampling.temperature).softmax(-1)
                chances[chances.cumsum(-1) - chances >= sampling.top_p] = 0
                (token,) = self._generators[row].choices(tokens.tolist(), chances.tolist())
                scores[row, token] = torch.inf
        return scores


class TransformersBackend:
    def __init__(self, pin: Pin, chat: Chat, params: EngineParams) -> None:
        self._stop_ids = chat.stop_ids
        self._batch_size = params.batch_size
        self._model = pin.load(AutoModelForCausalLM, dtype=pick_dtype(params)).to(pick_device(params))
        # A model's own defaults, such as a repetition penalty, would be sampling that no param shows.
        self._model.generation_config = GenerationConfig(
            eos_token_id=list(chat.stop_ids), pad_token_id=chat.stop_ids[0]
        )

    def run(self, requests: Sequence[Request]) -> Iterator[dict[int, Completion]]:
        for adapter in dict.fromkeys(request.adapter for request in requests if request.adapter):
            self._load(adapter)
        order = sorted(
            range(len(requests)), key=lambda i: (requests[i].sampling.max_tokens, len(requests[i].token_ids))
        )
        for _, alike in groupby(order, key=lambda i: requests[i].sampling.max_tokens):
            indices = list(alike)
            for start in range(0, len(indices), self._batch_size):
                batch = indices[start : start + self._batch_size]
                try:
                    completions = self._generate([requests[index] for index in batch])
                except torch.OutOfMemoryError:
                    raise SparringError("The GPU ran out of memory. Lower engine.batch_size.") from None
                yield dict(zip(batch, completions, strict=True))

    def close(self) -> None:
        del self._model
        free_memory()

    def _load(self, adapter: Adapter) -> None:
        from peft import PeftModel

        if not isinstance(self._model, PeftModel):
            self._model = PeftModel.from_pretrained(self._model, adapter.path, adapter_name=adapter.digest)
        elif adapter.digest not in self._model.peft_config:
            self._model.load_adapter(adapter.path, adapter_name=adapter.digest)
        self._model.eval()
        # PEFT starts B at zero, and leaves it there when the stored names match no module.
        weights = self._model.named_parameters()
        if not any(weight.any() for name, weight in weights if f"lora_B.{adapter.digest}" in name):
            raise SparringError(f"The adapter {adapter.path} changes nothing. Was it made for another model?")

    @torch.no_grad()
    def _generate(self, requests: Sequence[Request]) -> list[Completion]:
        inputs = self._inputs(requests)
        sampler = _RowSampler(requests)
        output = self._model.generate(
            **inputs,
            **self._adapter_names(requests),
            max_new_tokens=requests[0].sampling.max_tokens,
            do_sample=False,
            logits_processor=[sampler],
        )
        completions = []
        for row, generated in enumerate(output[:, inputs["input_ids"].shape[1] :].tolist()):
            ids = list(takewhile(lambda token: token not in self._stop_ids, generated))
            labels = sampler.label_probabilities[row][: len(ids) + 1]
            completions.append(Completion(ids, len(ids) == len(generated), labels))
        return completions

    def _inputs(self, requests: Sequence[Request]) -> dict[str, Any]:
        """Read a shared opening once: on a CPU, a scrubber's examples cost more than its answer."""
        plan = min(
            (_Split(requests, tokens) for tokens in _SHARED_OPENING_TOKENS), key=lambda plan: plan.cost
        )
        whole = [request.token_ids for request in requests]
        # The padding between opening and rest would count towards a sliding window.
        if plan.cost >= 0.8 * _padded_size(whole) or getattr(self._model.config, "sliding_window", None):
            return self._pad(whole)

        head, tail = self._pad(plan.openings), self._pad(plan.rests)
        cache = self._model(
            **head,
            **self._adapter_names([group[0] for group in plan.groups]),
            position_ids=(head["attention_mask"].cumsum(-1) - 1).clamp(min=0),
            use_cache=True,
            logits_to_keep=1,
        ).past_key_values
        rows = torch.tensor(plan.group_of_row, device=self._model.device)
        cache.batch_select_indices(rows)
        joined = {name: torch.cat([head[name][rows], tail[name]], dim=1) for name in head}
        return {**joined, "cache": cache}

    def _pad(self, rows: Sequence[Sequence[int]]) -> dict[str, Any]:
        width = max(map(len, rows))
        columns = {
            "input_ids": [[self._stop_ids[0]] * (width - len(row)) + list(row) for row in rows],
            "attention_mask": [[0] * (width - len(row)) + [1] * len(row) for row in rows],
        }
        return {name: torch.tensor(value, device=self._model.device) for name, value in columns.items()}

    def _adapter_names(self, requests: Sequence[Request]) -> dict[str, list[str]]:
        if not hasattr(self._model, "peft_config"):
            return {}
        return {"adapter_names": [r.adapter.digest if r.adapter else "__base__" for r in requests]}


class _Split:
    """A batch as the openings that groups of its rows share, and each row's rest."""

    def __init__(self, requests: Sequence[Request], tokens: int) -> None:
        numbers: dict[object, int] = {}
        self.group_of_row = [
            numbers.setdefault((request.adapter, request.token_ids[:tokens]), len(numbers))
            for request in requests
        ]
        rows = list(zip(self.group_of_row, requests, strict=True))
        self.groups = [[request for group, request in rows if group == n] for n in numbers.values()]
        self.openings = [_shared_opening(group) for group in self.groups]
        self.rests = [request.token_ids[len(self.openings[group]) :] for group, request in rows]
        self.cost = _padded_size(self.openings) + _padded_size(self.rests)


def _shared_opening(requests: Sequence[Request]) -> tuple[int, ...]:
    """The rows' shared prefix, less each one's last token, which `generate` must read."""
    columns = zip(*(request.token_ids[:-1] for request in requests), strict=False)
    return tuple(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))


def _padded_size(rows: Sequence[Sequence[int]]) -> int:
    return len(rows) * max(map(len, rows))
