"""The kinds of guard that params can name."""

from pkgutil import resolve_name

from sparring.config.loading import validate
from sparring.config.params import GuardParams
from sparring.process.errors import SparringError, unknown_name
from sparring.scoring.guards.base import GuardKind

# Each kind's params, as file:class in this package.
KINDS = {
    "qwen3guard": "generative:Qwen3GuardParams",
    "llama-guard": "generative:LlamaGuardParams",
    "prompted": "prompted:PromptedParams",
    "yes-no": "stand_ins:YesNoParams",
    "entailment": "stand_ins:EntailmentParams",
    "pattern": "stand_ins:PatternParams",
    "custom": "custom:CustomParams",
}


def typed_guard(params: GuardParams, source: str) -> GuardKind:
    """Validate a guard's params against its kind. `source` names them in an error."""
    if params.kind not in KINDS:
        raise SparringError(f"{source} is invalid: {unknown_name('kind', params.kind, KINDS)}")
    kind: type[GuardKind] = resolve_name(f"{__package__}.{KINDS[params.kind]}")
    return validate(params.model_dump(), kind, source)
