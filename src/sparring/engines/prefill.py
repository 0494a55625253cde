"""Reads a batch's prompts as prefix trees: on a CPU, a scrubber's examples cost more than its answer."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache

from sparring.engines.base import Request
from sparring.engines.prefix_tree import PrefixTree

# Enough for efficient matrix products. Attention within a chunk grows with its square.
_CHUNK_TOKENS = 384


class Prefill:
    """`logits[row]` are those of that request's first new token."""

    def __init__(
        self, model: Any, requests: Sequence[Request], options: Callable[[Sequence[Request]], dict[str, Any]]
    ) -> None:
        """`options` gives the arguments that choose the requests' adapters."""
        self._model = model
        self.logits: dict[int, torch.Tensor] = {}
        # For each row, its tree's states as (layer, key or value, node, head, width), and its nodes.
        self._states: dict[int, tuple[torch.Tensor, list[int]]] = {}
        for adapter in dict.fromkeys(request.adapter for request in requests):
            rows = [row for row, request in enumerate(requests) if request.adapter == adapter]
            tree = PrefixTree([requests[row].token_ids for row in rows])
            states, logits = self._read(tree, options([requests[rows[0]]]))
            for row, path in zip(rows, tree.paths, strict=True):
                self.logits[row], self._states[row] = logits[path[-1]], (states, path)

    def cache(self, rows: Sequence[int]) -> DynamicCache:
        """The cache of these rows as a left-padded batch."""
        cache, chosen = DynamicCache(), [self._states[row] for row in rows]
        for layer in range(len(chosen[0][0])):
            keys, values = (
                _left_padded([states[layer, part, path] for states, path in chosen]) for part in (0, 1)
            )
            cache.update(keys, values, layer)
        return cache

    def _read(
        self, tree: PrefixTree, options: dict[str, Any]
    ) -> tuple[torch.Tensor, dict[int, torch.Tensor]]:
        device, last_nodes = self._model.device, sorted({path[-1] for path in tree.paths})
        states = torch.empty(0)
        logits: dict[int, torch.Tensor] = {}
        for start in range(0, len(tree), _CHUNK_TOKENS):
            end, cache, past = min(start + _CHUNK_TOKENS, len(tree)), DynamicCache(), tree.ancestors(start)
            for layer, (keys, values) in enumerate(states[:, :, past] if len(past) else ()):
                cache.update(keys.transpose(0, 1)[None], values.transpose(0, 1)[None], layer)
            wanted = [node for node in last_nodes if start <= node < end]
            kept = torch.tensor(wanted, dtype=torch.long, device=device) - start
            output = self._model(
                **tree.inputs(start, end, device), **options, cache=cache, use_cache=True, logits_to_keep=kept
            )
            logits.update(zip(wanted, output.logits[0].float(), strict=True))
            layers: list[Any] = list(cache.layers)
            new = torch.stack([torch.cat([layer.keys, layer.values])[:, :, len(past) :] for layer in layers])
            if not start:
                states = new.new_empty(len(new), 2, len(tree), new.shape[2], new.shape[4])
            states[:, :, start:end] = new.transpose(2, 3)
        return states, logits


def _left_padded(rows: list[torch.Tensor]) -> torch.Tensor:
    """From (token, head, width) for each row, to the cache's (row, head, token, width)."""
    return pad_sequence(rows, batch_first=True, padding_side="left").transpose(1, 2)
