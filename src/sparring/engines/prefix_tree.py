"""Rows of tokens as one sequence, with no padding and each shared prefix once."""

from collections.abc import Sequence
from typing import Any

import torch

# These take any attention mask and positions as given. tests/engines/test_prefix_tree.py checks each.
MODEL_TYPES = ("llama", "mistral", "qwen2", "qwen3", "granite", "olmo2", "smollm3")


def reads_trees(config: Any) -> bool:
    """Whether a tree gives this model the states of its rows. A sliding window needs its own mask."""
    plain = config._attn_implementation == "sdpa" and not getattr(config, "sliding_window", None)
    return plain and config.model_type in MODEL_TYPES


class PrefixTree:
    """A node is a token after a certain prefix. `paths[row]` lists the nodes of that row's tokens."""

    def __init__(self, rows: Sequence[Sequence[int]], multiple_of: int = 1) -> None:
        """`multiple_of` pads the sequence with nodes that no row sees."""
        tokens: list[int] = []
        positions: list[int] = []
        self.paths: list[list[int]] = [[] for _ in rows]
        # In sorted order, a row shares most with the one before it, and a node's descendants follow it.
        before: list[int] = []
        for index in sorted(range(len(rows)), key=lambda index: tuple(rows[index])):
            row, shared = rows[index], 0
            while shared < min(len(row), len(before)) and tokens[before[shared]] == row[shared]:
                shared += 1
            before = self.paths[index] = [
                *before[:shared],
                *range(len(tokens), len(tokens) + len(row) - shared),
            ]
            tokens += row[shared:]
            positions += range(shared, len(row))
        padding = [0] * (-len(tokens) % multiple_of)
        self.tokens, self.positions = torch.tensor(tokens + padding), torch.tensor(positions + padding)
        self._last_descendant = torch.arange(len(self))
        for path in filter(None, self.paths):
            self._last_descendant[path] = self._last_descendant[path].clamp(min=path[-1])

    def __len__(self) -> int:
        return len(self.tokens)

    def ancestors(self, node: int) -> torch.Tensor:
        return (self._last_descendant[:node] >= node).nonzero().flatten()

    def inputs(self, start: int, end: int, device: torch.device) -> dict[str, torch.Tensor]:
        """A model's inputs for these nodes, given a cache that holds just the first one's ancestors."""
        nodes = torch.arange(start, end)
        keys = torch.cat([self.ancestors(start), nodes])
        seen = (keys <= nodes[:, None]) & (nodes[:, None] <= self._last_descendant[keys])
        inputs = {
            "input_ids": self.tokens[nodes],
            "position_ids": self.positions[nodes],
            "attention_mask": seen[None],
        }
        return {name: value[None].to(device) for name, value in inputs.items()}
