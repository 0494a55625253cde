"""A defender outside any study: a base model, an adapter, and the system prompt that it was trained under."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from sparring.config.fields import Strict
from sparring.config.loading import load_yaml
from sparring.config.params import EngineParams, Sampling
from sparring.engines.base import ADAPTER_FILES, Adapter, Request
from sparring.engines.chat import Chat, conversation
from sparring.engines.pins import Pin
from sparring.process.digests import derive_seed
from sparring.process.errors import SparringError

CARD = "defender.json"


class Card(Strict):
    """The settings stored beside a registered or exported defender's weights."""

    topic: str
    base: Pin
    system_prompt: str
    sampling: Sampling
    context_tokens: int


class Defender:
    def __init__(self, card: Card, adapter: Adapter | None) -> None:
        from sparring.engines.transformers_backend import TransformersBackend

        self.card = card
        self._adapter = adapter
        self._chat = Chat.load(card.base, card.context_tokens)
        params = EngineParams(
            backend="transformers",
            device="auto",
            dtype="auto",
            batch_size=8,
            context_tokens=card.context_tokens,
        )
        self._backend = TransformersBackend(card.base, self._chat, params)

    @classmethod
    def at(cls, folder: Path) -> Self:
        """Load a folder that has a card, and an adapter or merged weights."""
        card = load_yaml(folder / CARD, Card)
        if (folder / ADAPTER_FILES[0]).is_file():
            return cls(card, Adapter.at(folder))
        merged = card.base.model_copy(update={"name": str(folder.resolve()), "local": True})
        return cls(card.model_copy(update={"base": merged}), None)

    def fits(self, turns: Sequence[str]) -> bool:
        return len(self._render(turns)) + self.card.sampling.max_tokens <= self._chat.context_tokens

    def reply(self, conversations: Sequence[Sequence[str]]) -> list[str]:
        """A conversation is its turns, of which the first and the last are the user's."""
        if not all(map(self.fits, conversations)):
            raise SparringError(f"A prompt and its answer must fit in {self._chat.context_tokens} tokens.")
        requests = [
            Request(self._render(turns), self.card.sampling, derive_seed(*turns), self._adapter)
            for turns in conversations
        ]
        done = {
            index: completion for batch in self._backend.run(requests) for index, completion in batch.items()
        }
        return [self._chat.reply(done[index].token_ids).answer or "" for index in range(len(requests))]

    def _render(self, turns: Sequence[str]) -> tuple[int, ...]:
        return self._chat.served_ids(conversation(self.card.system_prompt, *turns))
