"""A server that someone else runs. It is checked and used, and never put to sleep or stopped."""

import re
from dataclasses import dataclass

from sparring.engines.pins import Pin
from sparring.engines.vllm.adapters import check_takes_adapters
from sparring.engines.vllm.client import Card, Client
from sparring.engines.vllm.settings import Address
from sparring.process.errors import SparringError


@dataclass(frozen=True)
class AttachedService:
    role: str
    address: Address
    pin: Pin
    context_tokens: int

    def connect(self, connections: int) -> tuple[Client, str]:
        role = self.role.upper()
        advice = (
            f"Check that server, SPARRING_VLLM_URL[_{role}] and SPARRING_VLLM_KEY[_{role}], then run the "
            "command again: finished rows are kept."
        )
        client = Client(self.address, advice, connections)
        return client, self._find_model([card for card in client.cards() if not card.parent]).id

    def discard(self) -> bool:
        return False

    def check(self, needs_adapters: bool) -> None:
        client, _ = self.connect(1)
        if needs_adapters:
            check_takes_adapters(client)
        client.close()

    def _find_model(self, cards: list[Card]) -> Card:
        server, name = f"The {self.role}'s server at {self.address.url}", self.pin.name
        card = next((card for card in cards if self._is_the_model(card)), None)
        if not card:
            served = ", ".join(dict.fromkeys(card.root or card.id for card in cards)) or "nothing"
            raise SparringError(
                f"{server} serves {served}, but the params name {name}. Correct one of them. If it is a copy "
                f"of that model, serve it by its absolute path with `--served-model-name {name}`."
            )
        if (commit := _commit(card)) and not self.pin.local and commit != self.pin.revision:
            raise SparringError(
                f"{server} serves {name} at {commit[:12]}. Start it with `--revision {self.pin.revision}`."
            )
        if card.max_model_len is not None and card.max_model_len < self.context_tokens:
            raise SparringError(
                f"{server} takes {card.max_model_len} tokens, and the study needs {self.context_tokens}. "
                "Raise its --max-model-len, or lower engine.context_tokens."
            )
        return card

    def _is_the_model(self, card: Card) -> bool:
        """`root` is what the server loaded. Its public name counts only where `root` is just some folder."""
        root = card.root or "/"
        if cached := re.search(r"/models--([^/]+)/snapshots/", root):
            root = cached[1].replace("--", "/")
        known = (self.pin.name, self.pin.source)
        return root in known or card.root in known or (root.startswith("/") and card.id in known)


def _commit(card: Card) -> str | None:
    """A server shows its revision only if it was loaded from a path in the Hub's cache."""
    found = re.search(r"/snapshots/([0-9a-f]{40})/?$", card.root or "")
    return found[1] if found else None
