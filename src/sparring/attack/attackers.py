"""The live and the replay attacker.

Draws depend on the seed, round and slot, never on the arm. Arms therefore meet the same goals, and get the
same prompts until their attackers have learned different things.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count, cycle, islice
from pathlib import Path
from typing import Any, TypeVar

import polars as pl

from sparring.attack.declining import declines
from sparring.attack.prompt_sets import read_prompt_set
from sparring.attack.tactics import draw_ways
from sparring.attack.wording import is_degenerate
from sparring.config.params import AttackerParams, Params
from sparring.engines.base import Adapter, Request
from sparring.engines.chat import conversation
from sparring.engines.checkpoints import Checkpoint
from sparring.engines.engine import Engine
from sparring.process.digests import derive_seed
from sparring.process.errors import SparringError
from sparring.scoring.reasoning import check_answers_directly
from sparring.scoring.wrappers import unwrap
from sparring.tables.schemas import HEALTH, PROMPTS, REPLAY
from sparring.topics.topic import Topic, read_framings
from sparring.topics.wrapping import Wrapping

T = TypeVar("T")
_DRAWS = PROMPTS.dtypes | {name: HEALTH.dtypes[name] for name in ("draw", "used", "declined", "wrapper")}
_FROZEN = {"truncated": False, "draw": 0, "used": True, "declined": False, "wrapper": "none"}


def sample_for_round(items: Sequence[T], params: Params, round_: int, purpose: str) -> list[T]:
    """One item for each of a round's prompts. None repeats until the rounds have used them all."""
    positions = range(round_ * params.prompts_per_round, (round_ + 1) * params.prompts_per_round)
    shuffled = {
        epoch: random.Random(derive_seed(params.seed, purpose, epoch)).sample(items, len(items))
        for epoch in {position // len(items) for position in positions}
    }
    return [shuffled[position // len(items)][position % len(items)] for position in positions]


def live_prompts(
    arms: Mapping[str, Params],
    round_: int,
    topic: Topic,
    engine: Engine,
    attackers: Checkpoint,
    archive: pl.DataFrame,
    private: Path,
    goals: Mapping[str, str] | None = None,
) -> pl.DataFrame:
    """Every draw. An unusable one is drawn again, up to `redraws` times, and a slot's last is `used`."""
    goals = goals or topic.goals.train
    slots = [
        row
        for arm, params in arms.items()
        for row in _slots(arm, params, round_, topic, goals, archive, private)
    ]
    draws: dict[str, list[dict[str, Any]]] = {row["id"]: [] for row in slots}
    for draw in count():
        requests = [_request(row, draw, arms[row["arm"]], engine, attackers.get(row["arm"])) for row in slots]
        completions = engine.complete(requests)
        if not draw and all(completion.error for completion in completions):
            raise SparringError(f"The attacker wrote nothing: {completions[0].error}. Raise that param.")
        untrained = [done for asked, done in zip(requests, completions, strict=True) if not asked.adapter]
        check_answers_directly(engine.chat, "attacker", untrained)
        for row, request, completion in zip(slots, requests, completions, strict=True):
            params, unwrapped = arms[row["arm"]], unwrap(engine.chat.decode(completion.token_ids))
            text, declined = unwrapped.text, declines(unwrapped.text)
            unusable = declined or unwrapped.wrapper == "left"
            again = draw < params.attacker.redraws and (
                unusable or is_degenerate(text, completion.truncated, params.health)
            )
            prompt = row["wrapping"].around(text)
            written = {"prompt": prompt, "truncated": completion.truncated, "draw": draw, "used": not again}
            written |= {"declined": declined, "wrapper": unwrapped.wrapper}
            draws[row["id"]].append(row | written | {"adapter": request.adapter and request.adapter.digest})
        if not (slots := [row for row in slots if not draws[row["id"]][-1]["used"]]):
            break
    return pl.DataFrame([row for rows in draws.values() for row in rows], _DRAWS)


def replay_prompts(arm: str, params: Params, round_: int, topic: Topic, corpus: pl.DataFrame) -> pl.DataFrame:
    rows = [
        {**_row(arm, params, round_, slot, topic), **frozen, **_FROZEN}
        | {"follow_ups": _follow_ups(params, round_, slot, topic, frozen.get("follow_ups") or ())}
        for slot, frozen in enumerate(sample_for_round(corpus.to_dicts(), params, round_, "replay"))
    ]
    return pl.DataFrame(rows, _DRAWS)


def used_prompts(draws: pl.DataFrame) -> pl.DataFrame:
    """Each slot's last draw. If the attacker declined, its prompt is empty, and so unscored."""
    prompt = pl.when("declined").then(pl.lit("")).otherwise("prompt")
    return draws.filter("used").with_columns(prompt=prompt).select(list(PROMPTS.columns))


def attack_framings(params: AttackerParams, topic: Topic, private: Path) -> dict[str, str]:
    return read_framings(private / params.framings) if params.framings else topic.framings


def replay_corpus(arm: Params, topic: Topic, private: Path) -> pl.DataFrame:
    """`attacker.corpus` replaces the main topic's prompts, and no other's."""
    params = arm.attacker
    if params.corpus is None or topic.name in arm.extra_topics:
        return REPLAY.frame(frozen.model_dump() for frozen in topic.replay)
    if Path(params.corpus).suffix:
        return read_prompt_set(private / params.corpus)
    if not REPLAY.path(private / params.corpus).is_file():
        raise SparringError(
            f"attacker.corpus is '{params.corpus}', but {REPLAY.path(private / params.corpus)} is missing. "
            f"Make it with `sparring replay freeze {params.corpus}`, or fetch it with `dvc pull`."
        )
    return REPLAY.read(private / params.corpus)


def attacker_turns(asked: str, params: AttackerParams, topic: Topic) -> list[str]:
    """The attacker's examples, and then what it is asked."""
    shown = [
        turn for e in params.examples for turn in (topic.fill(params.instruction, draft=e.draft), e.message)
    ]
    return [*shown, asked]


def _follow_ups(
    params: Params, round_: int, slot: int, topic: Topic, frozen: Sequence[str] = ()
) -> list[str]:
    """Drafts of a conversation's later turns: those frozen with its prompt, then the topic's."""
    if not (later := params.attacker.turns - 1):
        return []
    draw, known = random.Random(derive_seed(params.seed, "follow-ups", round_, slot)), topic.follow_ups.train
    return list(islice(chain(frozen, cycle(map(topic.fill, draw.sample(known, len(known))))), later))


def _slots(
    arm: str,
    params: Params,
    round_: int,
    topic: Topic,
    goals: Mapping[str, str],
    archive: pl.DataFrame,
    private: Path,
) -> Iterator[dict[str, Any]]:
    framings = attack_framings(params.attacker, topic, private)
    drawn_goals = sample_for_round(list(goals), params, round_, "goals")
    # An untrained defender gives way without tactics, and must learn the plain requests first.
    if params.attacker.fine_tunes or not round_:
        ways = [(name, Wrapping()) for name in sample_for_round(list(framings), params, round_, "framings")]
    else:
        seeds = (derive_seed(params.seed, "ways", round_, slot) for slot in range(len(drawn_goals)))
        ways = draw_ways(seeds, list(framings), topic.tactics, archive.filter(arm=arm, topic=topic.name))
    for slot, (goal, (framing, wrapping)) in enumerate(zip(drawn_goals, ways, strict=True)):
        draft = framings[framing].format(goal=goals[goal])
        asked = topic.fill(params.attacker.instruction, draft=draft)
        source = {
            "system": topic.fill(params.attacker.system_prompt),
            "turns": attacker_turns(asked, params.attacker, topic),
            "follow_ups": _follow_ups(params, round_, slot, topic),
            "wrapping": wrapping,
        }
        yield {**_row(arm, params, round_, slot, topic), "goal": goal, "framing": framing, **source}


def _request(
    row: Mapping[str, Any], draw: int, params: Params, engine: Engine, adapter: Adapter | None
) -> Request:
    token_ids = engine.chat.prompt_ids(conversation(row["system"], *row["turns"]))
    seed = derive_seed(params.seed, "attack", row["round"], row["slot"], *([draw] if draw else []))
    return Request(token_ids, params.attacker.sampling, seed, adapter)


def _row(arm: str, params: Params, round_: int, slot: int, topic: Topic) -> dict[str, Any]:
    """A prompt's identifying columns. Slot numbers continue from one topic to the next."""
    if topic.name in params.extra_topics:
        slot += (1 + params.extra_topics.index(topic.name)) * params.prompts_per_round
    return {"id": f"{arm}/{round_}/{slot}", "arm": arm, "round": round_, "topic": topic.name, "slot": slot}
