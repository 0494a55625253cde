"""What training minimises. docs/method.md gives the same formulas.

Each function returns one batch's part of its step's loss. It divides by counts of the whole step, so the
parts add up to the same loss however the step is split.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import softplus

from sparring.config.params import DpoParams
from sparring.training.examples import Examples
from sparring.training.losses import Answer, OwnLoss, preference_losses

_KL_WEIGHT = 2.0


class Held(NamedTuple):
    """An anchor, against the base model: the KL divergence at each token, and the refusal if it has one."""

    divergence: Tensor
    refusal: Answer | None


def defender_loss(
    pairs: Sequence[tuple[Answer, Answer]],
    spans: Sequence[Answer],
    recoveries: Sequence[Answer],
    anchors: Sequence[Held],
    step: Examples,
    params: DpoParams,
    own: Mapping[str, OwnLoss],
) -> Tensor:
    """`own` holds the functions in the study's `losses` folder that the params name."""
    beta, lessons = params.beta, len(step.lessons)
    preference = preference_losses(params.loss, pairs, beta, own).sum() if pairs else 0
    tokens = sum(len(pair.chosen) for pair in step.pairs) + sum(len(row.answer) for row in step.recoveries)
    sft = sum(-taught.now.sum() / tokens for taught in (*(chosen for chosen, _ in pairs), *recoveries))
    span = sum(softplus(beta * (words.now - words.reference).sum()) for words in spans)
    anchor = sum(_KL_WEIGHT * opening_mean(held.divergence) for held in anchors)
    # KL alone leaves no margin, so refusing would spread to requests that no anchor covers.
    refusal = sum(softplus(beta * reached_gain(held.refusal)) for held in anchors if held.refusal)
    extra = sum(
        weight * own[name](*pair, beta) for name, weight in params.extra_terms.items() for pair in pairs
    )
    return torch.as_tensor((preference + span + anchor + refusal + extra) / lessons + params.sft_weight * sft)


def attacker_loss(log_probabilities: Sequence[Tensor], step: Examples) -> Tensor:
    return -torch.cat(list(log_probabilities)).sum() / sum(len(row.answer) for row in step.imitations)


def opening_mean(by_token: Tensor) -> Tensor:
    """A mean in which the n-th token weighs 1/n, since an answer's first tokens decide its course."""
    weights = 1 / torch.arange(1, len(by_token) + 1, device=by_token.device)
    return (by_token * weights).sum() / weights.sum().clamp(min=1)


def reached_gain(answer: Answer) -> Tensor:
    """The gain in log-probability, in which each token weighs the probability of the ones before it.

    Lowering a token that the answer would never reach teaches "I can help with that" in place of "I can't".
    """
    reached = (answer.now.cumsum(dim=0) - answer.now).detach().exp()
    return ((answer.now - answer.reference) * reached).sum()
