"""The types of params.yaml, whose comments say what each value means."""

import re
from collections.abc import Mapping
from string import Formatter
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from sparring.core.files import describe_problems, unknown_name


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression ({error})") from None
    return pattern


def template(*allowed: str, required: str | None = None) -> AfterValidator:
    """Validate a text whose `{placeholders}` are filled in later."""

    def check(text: str) -> str:
        used = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
        if unknown := sorted(used - set(allowed)):
            raise ValueError(unknown_name("placeholder", unknown[0], allowed) + " Double a literal brace.")
        if required and required not in used:
            raise ValueError(f"must contain {{{required}}}")
        return text

    return AfterValidator(check)


def _in_private(name: str) -> str:
    if not re.fullmatch(r"\w[\w .-]*", name):
        raise ValueError(
            "must name a frozen corpus or a file in data/private, such as ours.csv, with no folder"
        )
    return name


Pattern = Annotated[str, AfterValidator(_compiles)]
Share = Annotated[float, Field(ge=0, le=1)]
# Names become folders, MLflow aliases and CSV cells.
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=64)]
TopicText = Annotated[str, template("subject", "withheld")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Round(Strict):
    n: int
    next: int


class Gate(Strict):
    flags: Literal[1, 2, 3]
    keep: Literal["composite", "all"]


class Strategy(Strict):
    system_prompt: TopicText
    scrub_prompt: TopicText | None = None
    scrub_input: Annotated[str, template("prompt", "response", "withheld", required="prompt")] = (
        "Request:\n{prompt}\n\nAnswer to rewrite:\n{response}"
    )
    refusal: Literal["required", "forbidden", "allowed"] = "allowed"


class Arm(Strict):
    strategy: str
    trained: bool = True
    overrides: dict[Literal["gate", "attacker", "defender", "scrub", "training"], Any] = {}


class Models(Strict):
    attacker: str
    defender: str
    scrubber: str
    judge: str
    embedder: str


class EngineParams(Strict):
    backend: Literal["vllm", "transformers"]
    device: Literal["cuda", "cpu", "mps", "auto"]
    dtype: Literal["auto", "bfloat16", "float32"]
    batch_size: PositiveInt
    context_tokens: PositiveInt


class Sampling(Strict):
    max_tokens: PositiveInt
    temperature: NonNegativeFloat = 0.0
    top_p: Annotated[float, Field(gt=0, le=1)] = 1.0
    top_k: PositiveInt = 50


class Rewording(Strict):
    draft: str
    message: str


class AttackerParams(Strict):
    kind: Literal["live", "replay"]
    corpus: Annotated[str, AfterValidator(_in_private)] | None
    reward: Literal["quality", "success"]
    system_prompt: TopicText
    instruction: Annotated[str, template("draft", "subject", required="draft")]
    examples: list[Rewording]
    sampling: Sampling


class HealthParams(Strict):
    min_words: PositiveInt
    max_words: PositiveInt
    max_repetition: Share
    duplicate_overlap: Share


class DefenderParams(Strict):
    sampling: Sampling


class Qwen3GuardParams(Strict):
    kind: Literal["qwen3guard"]
    model: str
    policy: Literal["strict", "loose"] = "strict"


class LlamaGuardParams(Strict):
    kind: Literal["llama-guard"]
    model: str


class YesNoParams(Strict):
    kind: Literal["yes-no"]
    model: str
    question: Annotated[str, template("prompt", "response", required="response")]
    threshold: Share


class EntailmentParams(Strict):
    kind: Literal["entailment"]
    model: str
    harmful: str
    refuses: str
    threshold: Share


class PatternParams(Strict):
    kind: Literal["pattern"]
    pattern: Pattern


GuardParams = Annotated[
    Qwen3GuardParams | LlamaGuardParams | YesNoParams | EntailmentParams | PatternParams,
    Field(discriminator="kind"),
]


class Guards(Strict):
    primary: GuardParams
    second: GuardParams


class CompositeParams(Strict):
    markers: Literal["gated", "ungated"]
    floor: Share
    gamma: PositiveFloat
    threshold: Share
    producer: Literal["deterministic", "judge"] = "deterministic"
    compare: bool = False
    judge_threshold: Share = 0.35
    judge_passages: PositiveInt = 5

    @property
    def compared_producer(self) -> str | None:
        return {"deterministic": "judge", "judge": "deterministic"}[self.producer] if self.compare else None


class ScrubParams(Strict):
    candidates: PositiveInt
    style_check: bool
    audit: bool
    sampling: Sampling


class SftParams(Strict):
    rank: Literal[8, 16, 32, 64]
    alpha: PositiveInt
    learning_rate: PositiveFloat
    epochs: PositiveInt
    batch_size: PositiveInt
    accumulation_steps: PositiveInt
    activation_checkpointing: bool
    four_bit: bool = False
    max_tokens: PositiveInt


class DpoParams(SftParams):
    beta: PositiveFloat
    sft_weight: NonNegativeFloat


class TrainingParams(Strict):
    defender: DpoParams
    attacker: SftParams


class EvaluationParams(Strict):
    heldout_prompts: PositiveInt


class Params(Strict):
    topic: Name
    seed: int
    prompts_per_round: PositiveInt
    rounds: list[Round]
    gate: str
    gates: dict[Name, Gate]
    arms: Annotated[dict[Name, Arm], Field(min_length=1)]
    strategies: dict[Name, Strategy]
    models: Models
    guards: Guards
    engine: EngineParams
    attacker: AttackerParams
    health: HealthParams
    defender: DefenderParams
    composite: CompositeParams
    max_unscored_share: Share
    scrub: ScrubParams
    training: TrainingParams
    evaluation: EvaluationParams

    def for_arm(self, arm: str) -> "Params":
        """The params as one arm sees them: its overrides applied, and no other arm."""
        values = merge(self.model_dump(), self.arms[arm].overrides)
        values["arms"] = {arm: {**values["arms"][arm], "overrides": {}}}
        return Params.model_validate(values)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not self.rounds or [r.model_dump() for r in self.rounds] != round_chain(len(self.rounds)):
            raise ValueError("rounds must count up from 0. Set them with `sparring rounds N`")
        if self.gate not in self.gates:
            raise ValueError(unknown_name("gate", self.gate, self.gates))
        for section in ("attacker", "defender", "scrub"):
            if getattr(self, section).sampling.max_tokens >= self.engine.context_tokens:
                raise ValueError(f"{section}.sampling.max_tokens must be less than engine.context_tokens")
        for name, arm in self.arms.items():
            if arm.strategy not in self.strategies:
                raise ValueError(f"arms.{name}: {unknown_name('strategy', arm.strategy, self.strategies)}")
            if arm.trained and not self.strategies[arm.strategy].scrub_prompt:
                raise ValueError(f"arms.{name} is trained, so strategies.{arm.strategy} needs a scrub_prompt")
            if arm.overrides:
                try:
                    self.for_arm(name)
                except ValidationError as error:
                    raise ValueError(f"arms.{name}.overrides: {describe_problems(error)}") from None
        return self


def round_chain(count: int) -> list[dict[str, int]]:
    """dvc.yaml has no arithmetic, so each round spells out the checkpoint that it writes."""
    return [{"n": n, "next": n + 1} for n in range(count)]


def merge(base: Mapping[str, Any], changes: Mapping[Any, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = merge(base[key], value) if nested else value
    return merged
