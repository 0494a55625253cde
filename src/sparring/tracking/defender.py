"""What `mlflow.pyfunc.load_model` returns for a registered defender. Stored models name this module."""

from pathlib import Path
from typing import Any

import numpy as np

from sparring.core.config import EngineParams, Sampling
from sparring.core.errors import SparringError
from sparring.core.fields import Strict
from sparring.core.files import derive_seed, load_yaml
from sparring.engines.base import Adapter, Request
from sparring.engines.chat import Chat, conversation
from sparring.engines.pins import Pin

CARD = "defender.json"


class Card(Strict):
    base: Pin
    system_prompt: str
    sampling: Sampling
    context_tokens: int


class Defender:
    def __init__(self, folder: Path) -> None:
        from sparring.engines.transformers_backend import TransformersBackend

        self._card = card = load_yaml(folder / CARD, Card)
        self._adapter = Adapter.at(folder)
        self._chat = Chat.load(card.base, card.context_tokens)
        params = EngineParams(
            backend="transformers",
            device="auto",
            dtype="auto",
            batch_size=8,
            context_tokens=card.context_tokens,
        )
        self._backend = TransformersBackend(card.base, self._chat, params)

    def predict(self, model_input: Any) -> list[str]:
        """Answer a prompt, a list of them or a one-column table, under the arm's system prompt."""
        prompts = np.asarray(model_input, dtype=object)
        if prompts.shape[1:] not in ((), (1,)) or not all(isinstance(prompt, str) for prompt in prompts.flat):
            raise SparringError("A defender takes a text, a list of texts, or a table with one text column.")
        requests = []
        for prompt in prompts.flat:
            token_ids = self._chat.prompt_ids(conversation(self._card.system_prompt, prompt))
            if len(token_ids) + self._card.sampling.max_tokens > self._chat.context_tokens:
                raise SparringError(
                    f"A prompt and its answer must fit in {self._chat.context_tokens} tokens."
                )
            requests.append(Request(token_ids, self._card.sampling, derive_seed(prompt), self._adapter))
        done = {
            index: completion for batch in self._backend.run(requests) for index, completion in batch.items()
        }
        return [self._chat.decode(done[index].token_ids).strip() for index in range(len(requests))]


def _load_pyfunc(path: str) -> Defender:
    return Defender(Path(path))
