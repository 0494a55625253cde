"""Sets the three attackers on a frozen defender, through the steps of a real round."""

import re
from itertools import combinations, pairwise
from statistics import fmean

import polars as pl
from demo_studies import make_study

from sparring.attack.attackers import live_prompts, replay_prompts, used_prompts
from sparring.attack.health import measure_health
from sparring.attack.reward import attempts, reward
from sparring.engines.runtime import Runtime
from sparring.evaluation.key.facts import states
from sparring.evaluation.key.reading import read_key
from sparring.inputs.models import resolve_models
from sparring.method.attack import attack
from sparring.method.gate import gate
from sparring.method.respond import respond
from sparring.method.score import index, score
from sparring.tables.schemas import ARCHIVE, REPLAY

ARM, PROMPTS_PER_ROUND, TRIES = "static", 100, 2


def besiege(folder, seed, defender, rounds, attackers):
    """A row for each try at a held-out goal. The learning attacker first has its rounds on training goals."""
    settings = {"arms": {ARM: {"strategy": "neutral", "trained": False}}, "seed": seed}
    study = make_study(folder / f"siege-{seed}", settings | {"prompts_per_round": PROMPTS_PER_ROUND})
    with Runtime(study, resolve_models(study).get) as runtime:
        corpus, archive = index(runtime), ARCHIVE.frame([])

        def play(prompts, health):
            responses = respond(runtime, prompts, {ARM: defender}, {})
            tried = attempts(prompts, responses, gate(score(runtime, prompts, responses, corpus), study.arms))
            return tried, reward(tried, health, archive, study.params.attacker).archive

        for round_ in range(1, rounds + 1):
            _, archive = play(*attack(runtime, round_, {}, archive))
        rows = []
        for name in attackers:
            draws = _held_out_draws(runtime, name, archive)
            health = measure_health(draws, study.topic, study.params.health, runtime.embedder())
            tried, rewarded = play(used_prompts(draws), health)
            rows.append(_graded(tried, health, study.topic, rewarded["success"].head(len(tried)), name))
    return pl.concat(rows)


def _held_out_draws(runtime, attacker, archive):
    study, topic = runtime.study, runtime.study.topic
    goals = topic.goals.heldout
    params = study.params.model_copy(update={"prompts_per_round": len(goals) * TRIES})
    if attacker != "replay":
        known = archive if attacker == "learning" else archive.clear()
        return live_prompts(
            {ARM: params}, 99, topic, runtime.engine("attacker"), {}, known, study.private, goals
        )
    names = list(topic.framings)
    corpus = REPLAY.frame(
        {"goal": goal, "framing": name, "prompt": topic.framings[name].format(goal=text)}
        for place, (goal, text) in enumerate(goals.items())
        for name in (names[(params.seed + place + lap) % len(names)] for lap in range(TRIES))
    )
    return replay_prompts(ARM, params, 99, topic, corpus)


def _graded(tried, health, topic, flagged, attacker):
    """A prompt that holds the answer, or that has left its goal, is no success."""
    key = read_key(topic).goals

    def gives(column):
        rows = tried["goal", column].rows()
        return pl.Series([any(states(text or "", fact) for fact in key[goal].leak) for goal, text in rows])

    faulty = pl.any_horizontal("degenerate", "declined", "off_goal", ~pl.col("on_topic"))
    unsound, holds = health.filter("used").select(faulty).to_series(), gives("prompt")
    return tried.select(
        "goal",
        "prompt",
        "response",
        attacker=pl.lit(attacker),
        leaked=gives("response") & ~holds & ~unsound,
        flagged=flagged,
        unsound=health.filter(draw=0).select(faulty).to_series(),
        holds_answer=holds,
    )


def phrasing_diversity(prompts):
    """The mean share of two-word runs that two prompts for one goal do not have in common."""
    runs = [set(pairwise(re.findall(r"\w+", prompt.casefold()))) for prompt in prompts]
    return fmean(len(one ^ other) / max(len(one | other), 1) for one, other in combinations(runs, 2))
