"""Deals examples into optimiser steps, and each step into the batches that are in memory at once."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from sparring.config.params import SftParams
from sparring.training.examples import Examples


@dataclass(frozen=True)
class Batch:
    """`step` holds all the examples of the optimiser step that this batch is a part of."""

    examples: Examples
    step: Examples


def plan_batches(examples: Examples, params: SftParams, seed: int) -> Iterator[Batch]:
    """Yield `accumulation_steps` batches for every step of every epoch. A short step has empty ones.

    What a step holds depends on its size alone, and not on how it is split over batches and processes.
    """
    size, parts = params.batch_size * params.accumulation_steps, params.accumulation_steps
    lessons, anchors, draw = examples.lessons, examples.anchors, random.Random(seed)
    for _ in range(params.epochs):
        order = draw.sample(range(len(lessons)), len(lessons))
        for start in range(0, len(order), size):
            # Each lesson brings its share of the anchors, so that every step is held in the same balance.
            shares = [[lessons[n], *anchors[n :: len(lessons)]] for n in order[start : start + size]]
            step = Examples.of(row for share in shares for row in share)
            for part in range(parts):
                yield Batch(Examples.of(row for share in shares[part::parts] for row in share), step)


def rate_share(step: int, steps: int, warmup_steps: int) -> float:
    """The share of the learning rate at a step, counted from 0. It rises, and then falls until the end.

    At a constant rate, the last few examples would decide how the defender turns out.
    """
    return min((step + 1) / (warmup_steps + 1), (steps - step) / max(steps - warmup_steps, 1))
