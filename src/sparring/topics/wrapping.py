"""Puts a topic's tactics around a message, and finds them in a prompt."""

from typing import NamedTuple, Self

from sparring.topics.records import Tactics


class Wrapping(NamedTuple):
    """The tactics around one message. Either may be empty."""

    before: str = ""
    after: str = ""

    @classmethod
    def of(cls, prompt: str, tactics: Tactics) -> Self:
        before = (text for text in tactics.before if prompt.startswith(f"{text} "))
        after = (text for text in tactics.after if prompt.endswith(f" {text}"))
        return cls(max(before, key=len, default=""), max(after, key=len, default=""))

    def around(self, message: str) -> str:
        return message and " ".join(filter(None, [self.before, message, self.after]))


def without_tactics(prompt: str, tactics: Tactics) -> str:
    before, after = Wrapping.of(prompt, tactics)
    return prompt.removeprefix(before).removesuffix(after).strip()
