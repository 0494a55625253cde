"""Runs a padded training batch as a prefix tree, so that a pair's prompt is computed once.

TRL's losses get the same values in the same places. Logits are computed only where there is a label.
"""

from dataclasses import replace
from functools import wraps
from typing import Any

import torch

from sparring.engines.prefix_tree import PrefixTree, reads_trees
from sparring.training.examples import NO_LOSS

# A token's matrix products cost about as much as attending to this many tokens for each hidden dimension.
_KEYS_PER_DIMENSION = 6


def pack_batches(model: Any, multiple_of: int | None) -> None:
    """Wrap the forward method that TRL has given this causal model. Its batches are padded on the right."""
    padded = model.forward

    def cost(tokens: int) -> int:
        return int(tokens * (tokens + _KEYS_PER_DIMENSION * model.config.hidden_size))

    def forward(input_ids: Any, attention_mask: Any, labels: Any = None, **options: Any) -> Any:
        if labels is None:
            return padded(input_ids=input_ids, attention_mask=attention_mask, **options)
        lengths = attention_mask.sum(dim=1).tolist()
        # A row's last token predicts nothing.
        rows = [row[: length - 1] for row, length in zip(input_ids.tolist(), lengths, strict=True)]
        tree = PrefixTree(rows, multiple_of or 1)
        if cost(len(tree)) > len(rows) * cost(input_ids.shape[1]):
            return padded(input_ids=input_ids, attention_mask=attention_mask, labels=labels, **options)

        scored = labels[:, 1:] != NO_LOSS
        nodes = [tree.paths[row][position] for row, position in scored.nonzero().tolist()]
        index = torch.tensor(nodes, device=input_ids.device)

        def keep_scored(_: Any, __: Any, output: Any) -> None:
            output.last_hidden_state = output.last_hidden_state.index_select(1, index)

        with model.base_model.register_forward_hook(keep_scored):
            inputs = tree.inputs(0, len(tree), input_ids.device)
            output = padded(**inputs, shift_labels=labels[:, 1:][scored][None], **options)
        by_token = {
            name: values.new_zeros(scored.shape).masked_scatter(scored, values)
            for name, values in output.items()
            if values.shape == (1, len(nodes))
        }
        return replace(output, **by_token)

    if reads_trees(model.config):
        model.forward = wraps(padded)(forward)
