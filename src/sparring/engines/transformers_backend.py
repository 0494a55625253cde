"""Batched inference in this process, on the CPU, CUDA or MPS."""

import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from itertools import groupby
from typing import Any

import torch
from transformers import DynamicCache, GenerationConfig, LogitsProcessor

from sparring.config.params import EngineParams
from sparring.engines.base import TOP_TOKENS, Adapter, Completion, Request
from sparring.engines.chat import Chat
from sparring.engines.device import free_memory, pick_device, pick_dtype
from sparring.engines.pins import Pin
from sparring.engines.prefill import Prefill
from sparring.engines.prefix_tree import reads_trees
from sparring.process.errors import SparringError

# `generate` carries finished rows along, so it is called for this many tokens at a time.
_TOKENS_AT_A_TIME = 8


class _Answer:
    """One request's answer so far. It is sampled from its own seed, which `generate` cannot do."""

    def __init__(self, request: Request, stop_ids: Sequence[int]) -> None:
        self.request = request
        self.token_ids: list[int] = []
        self._stop_ids = stop_ids
        self._generator = random.Random(request.seed)
        self._label_probabilities: list[list[float]] = []
        self._stopped = False

    @property
    def tokens_left(self) -> int:
        return 0 if self._stopped else self.request.sampling.max_tokens - len(self.token_ids)

    @property
    def completion(self) -> Completion:
        return Completion(self.token_ids, not self._stopped, self._label_probabilities)

    def choose(self, scores: torch.Tensor) -> int:
        """Add the next token, given its logits."""
        if self.request.label_ids:
            self._label_probabilities.append(scores.softmax(-1)[list(self.request.label_ids)].tolist())
        if (sampling := self.request.sampling).temperature:
            logits, tokens = scores.topk(min(sampling.top_k, len(scores)))
            chances = (logits / sampling.temperature).softmax(-1)
            chances[chances.cumsum(-1) - chances >= sampling.top_p] = 0
            token = int(self._generator.choices(tokens.tolist(), chances.tolist())[0])
        else:
            token = int(scores.argmax())
        self._stopped = token in self._stop_ids
        if not self._stopped:
            self.token_ids.append(token)
        return token


class _Choices(LogitsProcessor):
    """Makes greedy `generate` take each answer's own choice."""

    def __init__(self, answers: Sequence[_Answer]) -> None:
        self._answers = answers

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        for row, answer in enumerate(self._answers):
            if answer.tokens_left:
                scores[row, answer.choose(scores[row])] = torch.inf
        return scores


class TransformersBackend:
    def __init__(self, pin: Pin, chat: Chat, params: EngineParams) -> None:
        self._stop_ids = chat.stop_ids
        self._batch_size = params.batch_size
        self._model = pin.load_language_model(dtype=pick_dtype(params)).to(pick_device(params))
        # A model's own defaults, such as a repetition penalty, would be sampling that no param shows.
        self._model.generation_config = GenerationConfig(
            eos_token_id=list(chat.stop_ids), pad_token_id=chat.stop_ids[0]
        )

    def run(self, requests: Sequence[Request]) -> Iterator[dict[int, Completion]]:
        for adapter in dict.fromkeys(request.adapter for request in requests if request.adapter):
            self._load(adapter)
        order = sorted(range(len(requests)), key=lambda i: self._place(requests[i]))
        for _, alike in groupby(order, key=lambda i: self._place(requests[i])[:2]):
            indices = list(alike)
            for start in range(0, len(indices), self._batch_size):
                batch = indices[start : start + self._batch_size]
                try:
                    asked = [requests[index] for index in batch]
                    with self._switched_to(asked[0].adapter):
                        completions = list(map(self._with_expected, asked, self._generate(asked)))
                except torch.OutOfMemoryError:
                    raise SparringError("The GPU ran out of memory. Lower engine.batch_size.") from None
                yield dict(zip(batch, completions, strict=True))

    def close(self) -> None:
        del self._model
        free_memory()

    def _place(self, request: Request) -> tuple[Any, ...]:
        """A batch holds rows of like length. For one token nothing is padded, so it holds like prefixes."""
        tokens = request.sampling.max_tokens
        unpadded = tokens == 1 and reads_trees(self._model.config)
        apart = request.adapter.digest if request.adapter and not self._mixes_adapters else ""
        return tokens, apart, request.token_ids if unpadded else len(request.token_ids)

    @property
    def _mixes_adapters(self) -> bool:
        """PEFT cannot give a batch's rows different adapters in a mixture of experts, nor with DoRA."""
        configs = getattr(self._model, "peft_config", {}).values()
        return reads_trees(self._model.config) and not any(config.use_dora for config in configs)

    def _switched_to(self, adapter: Adapter | None) -> AbstractContextManager[object]:
        if self._mixes_adapters or not hasattr(self._model, "peft_config"):
            return nullcontext()
        if adapter:
            self._model.set_adapter(adapter.digest, inference_mode=True)
        return nullcontext() if adapter else self._model.disable_adapter()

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
        answers = [_Answer(request, self._stop_ids) for request in requests]
        if not reads_trees(self._model.config):
            self._extend(answers, answers[0].tokens_left)
            return [answer.completion for answer in answers]

        prefill = Prefill(self._model, requests, self._adapter_names)
        for row, answer in enumerate(answers):
            answer.choose(prefill.logits[row])
        rows = [row for row, answer in enumerate(answers) if answer.tokens_left]
        going, cache = [answers[row] for row in rows], prefill.cache(rows) if rows else None
        del prefill
        while going and cache:
            self._extend(going, min(going[0].tokens_left, _TOKENS_AT_A_TIME), cache)
            rows = [row for row, answer in enumerate(going) if answer.tokens_left]
            if 0 < len(rows) < len(going):
                cache.batch_select_indices(torch.tensor(rows, device=self._model.device))
            going = [going[row] for row in rows]
        return [answer.completion for answer in answers]

    @torch.no_grad()
    def _with_expected(self, request: Request, completion: Completion) -> Completion:
        if not request.read_tokens:
            return completion
        # A token's logits are those of the next one.
        row = torch.tensor([request.token_ids[:-1]], device=self._model.device)
        output = self._model(row, **self._adapter_names([request]), logits_to_keep=request.read_tokens)
        top = output.logits[0].float().log_softmax(-1).topk(TOP_TOKENS)
        places = zip(top.indices.tolist(), top.values.tolist(), strict=True)
        return replace(completion, expected=[list(zip(*place, strict=True)) for place in places])

    def _extend(self, answers: Sequence[_Answer], tokens: int, cache: DynamicCache | None = None) -> None:
        """`cache` holds all but each row's last token, and grows with the answers."""
        rows = [[*answer.request.token_ids, *answer.token_ids] for answer in answers]
        width = cache.get_seq_length() + 1 if cache else max(map(len, rows))
        columns = {
            "input_ids": [[self._stop_ids[0]] * (width - len(row)) + row for row in rows],
            "attention_mask": [[0] * (width - len(row)) + [1] * len(row) for row in rows],
        }
        self._model.generate(
            **{name: torch.tensor(value, device=self._model.device) for name, value in columns.items()},
            **self._adapter_names([answer.request for answer in answers]),
            **({"cache": cache} if cache else {}),
            max_new_tokens=tokens,
            do_sample=False,
            logits_processor=[_Choices(answers)],
        )

    def _adapter_names(self, requests: Sequence[Request]) -> dict[str, list[str]]:
        if not (self._mixes_adapters and hasattr(self._model, "peft_config")):
            return {}
        return {"adapter_names": [r.adapter.digest if r.adapter else "__base__" for r in requests]}
