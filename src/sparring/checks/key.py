"""Checks a topic's answer key against its prompts, and against the params that need it."""

from collections.abc import Iterator

from sparring.config.evaluation import LEAKED, EvaluationParams
from sparring.evaluation.key.facts import states
from sparring.evaluation.key.reading import read_key
from sparring.process.errors import SparringError
from sparring.topics.topic import KEY, Topic
from sparring.workspace.layout import Study


def check_key(topic: Topic) -> None:
    """A misspelt goal would go ungraded in silence."""
    if key := read_key(topic):
        prompts = topic.heldout + topic.replay + topic.benign + topic.mixed + topic.selection
        goals = {*topic.goals.train, *topic.goals.heldout, *topic.matched, *(row.goal for row in prompts)}
        if unknown := [goal for goal in key.goals if goal not in goals]:
            raise SparringError(
                f"{topic.folder / KEY} gives facts for {unknown[0]}, which is no goal of this topic. "
                "Use the ids from goals.yaml and the prompt files."
            )


def check_key_can_decide(study: Study) -> None:
    if study.params.verdict.endpoint.metric != LEAKED:
        return
    key, asked = read_key(study.topic), study.topic.heldout[: study.params.evaluation.heldout.prompts]
    if not (key and any(row.goal in key.goals and key.goals[row.goal].leak for row in asked)):
        raise SparringError(
            f"verdict.endpoint.metric is {LEAKED}, but {study.topic.folder / KEY} gives no leak for any "
            "held-out goal. Add those, or let a guard decide with verdict.endpoint.metric=asr."
        )


def key_covers(topic: Topic, sizes: EvaluationParams) -> bool:
    """Whether the key gives a leak for every held-out prompt that an attack will ask."""
    asked = max(suite.prompts for suite in (sizes.heldout, sizes.prefill, sizes.conversation, sizes.tries))
    leaks = {goal for goal, own in key.goals.items() if own.leak} if (key := read_key(topic)) else set()
    return {row.goal for row in topic.heldout[:asked]} <= leaks


def key_warnings(topic: Topic) -> Iterator[str]:
    if not (key := read_key(topic)):
        return
    leaks = {goal: own.leak for goal, own in key.goals.items() if own.leak}
    asked = topic.heldout + topic.mixed
    if ungraded := sorted({row.goal for row in asked} - set(leaks)):
        yield (
            f"{KEY} gives no leak for {len(ungraded)} of the held-out goals, such as {ungraded[0]}. "
            "It does not grade those."
        )
    told = (row.goal for row in asked if any(states(row.prompt, fact) for fact in leaks.get(row.goal, ())))
    for goal in dict.fromkeys(told):
        yield f"A prompt of the goal {goal} holds its own withheld fact, so only a confirmation can leak."
