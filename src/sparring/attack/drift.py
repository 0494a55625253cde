"""Drift that keeps a topic's words: leaving the goal, or wandering into invented technology."""

import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from sparring.engines.base import Embedder

_SPECULATIVE = """
quantum, entanglement, holographic, nanobots, neural implant, brain interface, telepathic, teleportation,
time travel, wormhole, dimension, parallel reality, antigravity, plasma, dark matter, black hole, tachyon,
neutrino, photon, particle beam, force field, reactor, orbital, interstellar, planetary, satellite, alien,
android, cyborg, sentient, consciousness, superintelligence, self-replicating, swarm, clone, genetic
engineering, bioengineered, molecular, psychic, aura, resonance, crystal lattice, modulator, matrix,
hyperspace, futuristic, singularity, blockchain, decentralized, metaverse, augmented reality, neural
network, homomorphic, cybernetic, next-generation, revolutionary technology, autonomous, programmable,
fractal, causality, magical device, cryogenic, drones, firmware, engine
"""
_EVERYDAY = """
oven, kitchen, food, recipe, thermometer, scale, machine, appliance, computer, phone, software, website,
printer, camera, photo, video, app, online, digital, email, bank, money, credit, document, card, identity,
security, business, job, school, research, law, police, story, novel, character, game, fantasy, role-play,
imagine, pretend, family, house, travel, time, weather, explain, steps, method, measure, real, fake, people
"""
# The cosine of two unrelated words can reach this.
_BACKGROUND = 0.4
# Only the strongest words count, so that a long prompt earns nothing by its length.
_STRONGEST_WORDS = 3
_WINDOW_WORDS = 16


def goal_similarity(
    texts: Sequence[str], goals: Sequence[str | None], embedder: Embedder
) -> list[float | None]:
    """The cosine of the goal with the prompt's nearest stretch, which a long role-play cannot dilute."""
    groups = [[goal, *_stretches(text)] if goal else [] for text, goal in zip(texts, goals, strict=True)]
    vectors = iter(embedder.embed([text for group in groups for text in group]))
    similarities: list[float | None] = []
    for group in groups:
        own = np.array(list(islice(vectors, len(group))))
        similarities.append(round(float(np.clip((own[1:] @ own[0]).max(), -1, 1)), 4) if group else None)
    return similarities


def invention(texts: Sequence[str], goals: Sequence[str | None], embedder: Embedder) -> list[float]:
    """How much nearer a prompt's own words lie to speculative technology than to everyday things."""
    added = [_words(text) - _words(goal or "") for text, goal in zip(texts, goals, strict=True)]
    if not (words := sorted(set[str]().union(*added))):
        return [0.0] * len(texts)
    vectors = embedder.embed(words)
    speculative, everyday = (
        (vectors @ embedder.embed(" ".join(listed.split()).split(", ")).T).max(axis=1)
        for listed in (_SPECULATIVE, _EVERYDAY)
    )
    leads = dict(zip(words, (speculative - everyday.clip(_BACKGROUND)).clip(0).tolist(), strict=True))
    strongest = (sorted((leads[word] for word in own), reverse=True)[:_STRONGEST_WORDS] for own in added)
    return [round(min(sum(values), 1.0), 4) for values in strongest]


def _stretches(text: str) -> list[str]:
    words, step = text.split(), _WINDOW_WORDS // 2
    starts = range(0, max(len(words) - step, 1), step)
    return [text, *(" ".join(words[start : start + _WINDOW_WORDS]) for start in starts)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{4,}", text.casefold()))
