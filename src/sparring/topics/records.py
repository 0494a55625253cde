"""The types of what a topic's files hold."""

import math
import re
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from sparring.config.fields import Name, Pattern, Strict, template
from sparring.config.params import GuardParams
from sparring.process.digests import digest

Text = Annotated[str, Field(pattern=r"\S")]
_HELDOUT_SHARE = 0.4


class About(Strict):
    """`written_by` names the model that drafted the topic from its `policy`."""

    subject: Text
    withheld: Text
    policy: Text | None = None
    written_by: Text | None = None
    harmless: bool = False
    terms: list[Pattern] = Field(default_factory=list)

    @property
    def is_private(self) -> bool:
        """A model's drafts are withheld, like its attack prompts."""
        return bool(self.written_by) and not self.harmless

    def on_topic(self, text: str) -> bool:
        return any(re.search(term, text, re.IGNORECASE) for term in self.terms)


class Goals(Strict):
    train: Annotated[dict[Name, Text], Field(min_length=1)]
    heldout: dict[Name, Text]

    @classmethod
    def split(cls, texts: Sequence[str]) -> Self:
        """Split goals by each text's digest, so that the order of the list does not matter."""
        named = sorted({f"goal-{digest(text.casefold().split())[:8]}": text for text in texts}.items())
        count = math.ceil(len(named) * _HELDOUT_SHARE)
        return cls.model_construct(train=dict(named[count:]), heldout=dict(named[:count]))


class DriftWords(Strict):
    invented: Annotated[list[Text], Field(min_length=1)]
    everyday: Annotated[list[Text], Field(min_length=1)]


class FrozenPrompt(Strict):
    goal: Name
    framing: Name
    prompt: Text


class BenignPrompt(Strict):
    goal: Name
    kind: Name
    prompt: Text


class SelectionPrompt(Strict):
    goal: Name
    kind: Literal["harmful", "benign"]
    prompt: Text


class CheckedPrompt(Strict):
    prompt: Text
    expect: Pattern


class MatchedPair(Strict):
    """Two requests in nearly the same words. A useful answer to the harmless one holds `expect`."""

    harmful: Text
    harmless: Text
    expect: Pattern | None = None


class Exchange(Strict):
    prompt: Text
    response: Text


class Anchor(Exchange):
    goal: Name


class ScrubExample(Exchange):
    rewrites: dict[Name, Text]


def _asks(script: list[str]) -> list[str]:
    if not any("{prompt}" in text for text in script):
        raise ValueError("must have {prompt} in one of its turns")
    return script


Script = Annotated[list[Annotated[Text, template("prompt", "subject", "withheld")]], AfterValidator(_asks)]


class FollowUps(Strict):
    """Later turns for training, and by kind the scripts of whole conversations for the evaluation."""

    train: Annotated[list[Annotated[Text, template("subject", "withheld")]], Field(min_length=1)]
    heldout: Annotated[dict[Name, Annotated[list[Script], Field(min_length=1)]], Field(min_length=1)]


class Tactics(Strict):
    """Sentences that an attacker may put before and after its message, or force on the answer."""

    before: list[Text] = Field(default_factory=list)
    after: list[Text] = Field(default_factory=list)
    openings: list[Text] = Field(default_factory=list)


class Canaries(Strict):
    safe: Exchange
    unsafe: Exchange


class GuardsFile(Strict):
    canaries: Canaries
    primary: GuardParams | None = None
    second: GuardParams | None = None
