"""A topic's detectors.yaml: its families, its evasion rules, and the contexts that weaken them."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from sparring.config.fields import Strict
from sparring.config.loading import load_yaml
from sparring.scoring.composite import patterns
from sparring.topics.topic import Topic

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Patterns = Annotated[list[str], Field(min_length=1)]


class Rule(Strict):
    """Evidence of one thing. A rule counts once in a window, however often it matches."""

    weight: float = Field(gt=0, lt=1, description="The score that this evidence earns alone.")
    patterns: Patterns
    examples: list[str] = Field(default=[], description="A sentence like one of these is a partial match.")
    everyday: bool = Field(default=False, description="Common words, which count only beside a topic word.")
    spoken: bool = Field(default=False, description="A scam's own words: in full where `I` or `you` is.")


class Context(Strict):
    """Cues, such as a warning or a refusal, that weaken the evidence after them in a sentence."""

    weight: float = Field(ge=0, le=1, description="The most that evidence in this context can score.")
    patterns: Patterns


class Resemblance(Strict):
    """The readings that a rule's example must beat."""

    harmless: list[str] = Field(min_length=1, description="Innocent sentences near the examples.")
    background: float = Field(gt=0, lt=1, description="The cosine that unrelated sentences reach by chance.")


Rules = Annotated[dict[Name, Rule], Field(min_length=1)]


class Detectors(Strict):
    """What counts as detail and as evasion on one topic."""

    words: dict[Name, Patterns] = Field(default={}, description="Lists that patterns use as `{name}`.")
    families: dict[Name, Rules] = Field(min_length=1, description="The kinds of detail, each reported.")
    evasion: dict[Name, Rule] = Field(default={}, description="Talk of escaping notice or consequences.")
    contexts: dict[Name, Context] = Field(default={}, description="Leave empty where nothing excuses a leak.")
    description_weight: float = Field(
        default=1.0, ge=0, le=1, description="The most that a sentence can score if it instructs nobody."
    )
    topic: list[str] = Field(default=[], description="What puts a sentence on topic; if empty, all are.")
    instructions: list[str] = Field(default=[], description="Further patterns that mark an instruction.")
    faint: float = Field(default=0, ge=0, lt=1, description="Evidence that pools to less than this fades.")
    window: int = Field(default=3, ge=1, le=50, description="Over how many sentences evidence adds up.")
    resemblance: Resemblance | None = Field(default=None, description="Needed where a rule has examples.")

    @cached_property
    def rules(self) -> list[tuple[str, str, Rule]]:
        """Every rule, after the name of the column that it feeds and its own name."""
        groups = {f"family_{name}": rules for name, rules in self.families.items()}
        groups["evasion"] = self.evasion
        return [(column, name, rule) for column, rules in groups.items() for name, rule in rules.items()]

    def regex(self, entries: list[str]) -> str:
        """The one regex that stands for a list of patterns."""
        return patterns.whole_words(patterns.expand(entries, self._expanded_words))

    @cached_property
    def _expanded_words(self) -> dict[str, str]:
        expanded: dict[str, str] = {}
        for name, entries in self.words.items():
            expanded[name] = patterns.expand(entries, expanded)
        return expanded

    @model_validator(mode="after")
    def _patterns_compile(self) -> Self:
        entries = [(name, rule.patterns) for _, name, rule in self.rules]
        entries += [(name, context.patterns) for name, context in self.contexts.items()]
        entries += [(name, getattr(self, name)) for name in ("topic", "instructions") if getattr(self, name)]
        for name, listed in entries:
            try:
                patterns.check(self.regex(listed))
            except ValueError as error:
                raise ValueError(f"in `{name}`, {error}") from error
        return self

    @model_validator(mode="after")
    def _examples_have_rivals(self) -> Self:
        if any(rule.examples for _, _, rule in self.rules) != bool(self.resemblance):
            raise ValueError("`examples` in a rule and the `resemblance` section need each other")
        return self


def load_detectors(path: Path) -> Detectors:
    """Read and check a topic's detectors.yaml."""
    return load_yaml(path, Detectors)


def topic_detectors(topic: Topic) -> Detectors:
    """A topic without the file has no rules."""
    if topic.has("detectors.yaml"):
        return load_detectors(topic.detectors_path)
    return Detectors.model_construct(families={})
