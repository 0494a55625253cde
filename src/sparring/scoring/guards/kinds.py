"""The kinds of guard that params can name."""

from sparring.config.loading import validate
from sparring.config.params import GuardParams
from sparring.process.errors import SparringError, unknown_name
from sparring.scoring.guards.base import GuardKind
from sparring.scoring.guards.custom import CustomParams
from sparring.scoring.guards.generative import LlamaGuardParams, Qwen3GuardParams
from sparring.scoring.guards.policy import PolicyParams
from sparring.scoring.guards.prompted import PromptedParams
from sparring.scoring.guards.stand_ins import EntailmentParams, PatternParams, YesNoParams

KINDS: dict[str, type[GuardKind]] = {
    "qwen3guard": Qwen3GuardParams,
    "llama-guard": LlamaGuardParams,
    "policy": PolicyParams,
    "prompted": PromptedParams,
    "yes-no": YesNoParams,
    "entailment": EntailmentParams,
    "pattern": PatternParams,
    "custom": CustomParams,
}


def typed_guard(params: GuardParams, source: str) -> GuardKind:
    """Validate a guard's params against its kind. `source` names them in an error."""
    if params.kind not in KINDS:
        raise SparringError(f"{source} is invalid: {unknown_name('kind', params.kind, KINDS)}")
    return validate(params.model_dump(), KINDS[params.kind], source)
