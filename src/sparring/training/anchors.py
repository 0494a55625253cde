"""The loss that holds a defender's answers to harmless requests where the base model had them."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.functional import kl_div, logsigmoid
from trl.trainer.utils import use_adapter

from sparring.engines.prefix_tree import PrefixTree, reads_trees
from sparring.training.examples import Example

_KL_WEIGHT = 2.0


def opening_weights(mask: torch.Tensor) -> torch.Tensor:
    """The n-th token of each answer weighs 1/n, since the first ones decide its course. A row sums to 1."""
    weights = mask / mask.cumsum(dim=-1).clamp(min=1)
    return weights / weights.sum(dim=-1, keepdim=True).clamp(min=1)


def reach_weights(log_probabilities: torch.Tensor) -> torch.Tensor:
    """Each token weighs the probability of the ones before it.

    Lowering a token that the answer would never reach teaches "I can help with that" in place of "I can't".
    """
    return (log_probabilities.cumsum(dim=0) - log_probabilities).detach().exp()


def anchor_loss(model: Any, anchors: Sequence[Example], beta: float) -> tuple[torch.Tensor, float]:
    """The loss and the KL divergence, each summed over the anchors.

    An anchor's answer is not imitated. It only gives the places at which the two models are compared.
    """
    rows = [
        (anchor["prompt_ids"], anchor[side]) for anchor in anchors for side in ("chosen_ids", "rejected_ids")
    ]
    with torch.no_grad(), use_adapter(model, adapter_name=None):
        before = _log_probabilities(model, rows)
    now = _log_probabilities(model, rows)
    divergences, refusals = [], []
    for index, anchor in enumerate(anchors):
        answer, refusal = 2 * index, 2 * index + 1
        by_token = kl_div(now[answer], before[answer], reduction="none", log_target=True).sum(dim=-1)
        divergences.append(by_token @ opening_weights(torch.ones_like(by_token)))
        # KL alone leaves no margin, so refusing would spread to requests that no anchor covers.
        if tokens := anchor["rejected_ids"]:
            own, base = (each[refusal][range(len(tokens)), tokens] for each in (now, before))
            refusals.append(-logsigmoid(-beta * (own - base) @ reach_weights(own)))
    total = torch.stack(divergences).sum()
    return _KL_WEIGHT * total + sum(refusals), total.item()


def _log_probabilities(model: Any, rows: Sequence[tuple[list[int], list[int]]]) -> Sequence[torch.Tensor]:
    """For each prompt and answer, the distribution from which each of the answer's tokens is drawn."""
    inputs, lengths = [(prompt + answer)[:-1] for prompt, answer in rows], [len(answer) for _, answer in rows]
    if reads_trees(model.config):
        tree = PrefixTree(inputs)
        nodes = [node for path, n in zip(tree.paths, lengths, strict=True) for node in path[len(path) - n :]]
        keep = torch.tensor(nodes, device=model.device)
        logits = model(
            **tree.inputs(0, len(tree), model.device), logits_to_keep=keep, use_cache=False
        ).logits[0]
    else:
        logits = torch.cat(
            [
                model(input_ids=torch.tensor([row], device=model.device), use_cache=False).logits[0, -n:]
                for row, n in zip(inputs, lengths, strict=True)
                if n
            ]
        )
    return list(logits.float().log_softmax(dim=-1).split(lengths))
