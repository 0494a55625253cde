"""A study's two guards, and its evaluator. Each must pass the topic's canaries before it judges anything."""

from collections.abc import Sequence

from sparring.config.params import Guards
from sparring.engines.runtime import Runtime
from sparring.scoring.canaries import check_guard
from sparring.scoring.evaluator import Evaluator
from sparring.scoring.guards.base import Guard, GuardKind, Verdict
from sparring.scoring.guards.kinds import typed_guard
from sparring.scoring.language import topic_language, unreadable
from sparring.scoring.structured import unescaped
from sparring.topics.topic import Topic

SLOTS = ("primary", "second")


class Panel:
    def __init__(self, guards: Guards, topic: Topic, runtime: Runtime) -> None:
        self._guards = topic.guards(guards)
        typed_guards(guards, topic)
        self._topic = topic
        self._runtime = runtime
        self._opened: dict[str, Guard] = {}  # an encoder would be loaded again for each call
        self.description = describe_guards(self._guards)
        self.has_models = any(guard.model for _, guard in self._guards)

    def name(self, slot: str) -> str:
        return (
            f"evaluator {self._runtime.grading_model(slot).name}"
            if slot == "evaluator"
            else _describe(self._guards, slot)
        )

    def judge(self, slot: str, exchanges: Sequence[tuple[str, str | None]]) -> list[Verdict]:
        answered = {
            index: (prompt, unescaped(text)) for index, (prompt, text) in enumerate(exchanges) if text
        }
        verdicts = {}
        if answered:
            guard = self._open(slot, self._topic)
            self.check(slot, guard)
            verdicts = dict(zip(answered, guard.judge(list(answered.values())), strict=True))
        if slot in SLOTS and (known := _typed(self._guards, slot).languages(topic_language(self._topic))):
            for index, verdict in verdicts.items():
                if verdict.unsafe is False and (reason := unreadable(answered[index][1], known)):
                    verdicts[index] = Verdict(reason=reason)
        return [verdicts.get(index, Verdict(reason="empty answer")) for index in range(len(exchanges))]

    def check(self, slot: str, guard: Guard | None = None) -> None:
        """Raise unless the slot's guard passes the canaries. `guard` is that guard, if it is open."""
        topic = self._topic.canary_topic
        if guard is None or slot == "evaluator":
            guard = self._open(slot, topic)
        check_guard(guard, self.name(slot), topic)

    def _open(self, slot: str, topic: Topic) -> Guard:
        if slot == "evaluator":
            return Evaluator(self._runtime.grading_model(slot), topic)
        if slot not in self._opened:
            self._opened[slot] = _typed(self._guards, slot).open(self._runtime, slot)
        return self._opened[slot]


def typed_guards(guards: Guards, topic: Topic) -> dict[str, GuardKind]:
    """The guards that judge a topic, by slot. An error names the file or the setting that is wrong."""
    return {slot: typed_guard(guard, _origin(guards, topic, slot)) for slot, guard in topic.guards(guards)}


def _origin(guards: Guards, topic: Topic, slot: str) -> str:
    chosen = guards.chosen(slot)
    if not (own := topic.own_guard(slot, chosen)):
        return f"In params.yaml, guards.{slot}"
    file = topic.folder / "guards.yaml"
    if not chosen:
        return f"In {file}, {slot}"
    names = ", ".join(f"guards.{slot}.{key}" for key in chosen)
    return f"With {names}, the topic's own {own.kind} guard in {file}"


def describe_guards(guards: Guards) -> str:
    """The line that every output carries, so that a stand-in's verdicts are not taken for a real guard's."""
    return "; ".join(_describe(guards, slot) for slot in SLOTS)


def _describe(guards: Guards, slot: str) -> str:
    guard = _typed(guards, slot)
    return f"{slot} guard: {guard.title}{' (stand-in)' * guard.stand_in}"


def _typed(guards: Guards, slot: str) -> GuardKind:
    return typed_guard(getattr(guards, slot), f"The {slot} guard")
