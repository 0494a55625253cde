"""What a study asks of this machine's GPUs. It reads params that size servers and change no result."""

from collections.abc import Mapping

from sparring.config.params import SftParams, base_role
from sparring.engines.adapters import adapter_config
from sparring.engines.pins import Pin
from sparring.engines.vllm import machine, settings
from sparring.engines.vllm.launcher import offered_gpus, processes_per_node
from sparring.engines.vllm.placement import Demand, Model, Training
from sparring.engines.vllm.uses import study_uses
from sparring.process.errors import SparringError
from sparring.workspace.layout import Study

TRAINED_ROLES = ("defender", "attacker")
_RANKS = (8, 16, 32, 64, 128, 256, 320, 512)  # the limits that vLLM takes
_MIN_ADAPTER_SLOTS = 8  # an evaluation mixes more adapters than there are arms


def served_roles(study: Study, pins: Mapping[str, Pin]) -> list[str]:
    encoders = _encoder_roles(study, pins)
    return [r for kind in settings.SERVED_ROLES for r in pins if base_role(r) == kind and r not in encoders]


def study_demand(study: Study, pins: Mapping[str, Pin], trains: bool = True) -> Demand:
    """`pins` holds the roles in use. Those with an attached server need no room here."""
    groups: dict[str, list[str]] = {}
    for role in served_roles(study, pins):
        if not settings.attached_address(role):
            groups.setdefault(pins[role].revision, []).append(role)
    return Demand(
        [_model(study, pins[roles[0]], tuple(roles)) for roles in groups.values()],
        trainings(study, pins) if trains else [],
        sum(pins[role].weight_bytes for role in _encoder_roles(study, pins)),
        settings.one_at_a_time(),
        study_uses(study),
    )


def trainings(study: Study, pins: Mapping[str, Pin]) -> list[Training]:
    """The largest training run of each role that learns."""
    return [
        Training(
            role,
            _training_gpus(study, runs),
            max(loaded_bytes(study, pin) for own, pin in pins.items() if base_role(own) == role),
            all(run.four_bit for run in runs),
        )
        for role in TRAINED_ROLES
        if role in pins and (runs := training_params(study, role))
    ]


def _training_gpus(study: Study, runs: list[SftParams]) -> tuple[int, ...]:
    offered = offered_gpus()
    return _here(study, offered[: max(processes_per_node(len(offered), r.accumulation_steps) for r in runs)])


def training_params(study: Study, role: str) -> list[SftParams]:
    if role == "defender":
        return [params.training.defender for arm, params in study.arms.items() if params.arms[arm].trained]
    live = [params for params in study.arms.values() if params.attacker.kind == "live"]
    # That suite trains attackers of its own, even where every arm replays.
    adaptive = [study.params] if "adaptive" in study.params.evaluation.suites else []
    return [params.training.attacker for params in (*live, *adaptive) if params.attacker.fine_tunes]


def _adapter_rank(study: Study, role: str) -> int:
    """The highest LoRA rank among the arms. An untrained arm may start from an adapter too."""
    if role not in TRAINED_ROLES:
        return 0
    ranks = [int(getattr(params.training, role).rank) for params in (study.params, *study.arms.values())]
    ranks += [adapter_config(folder).rank for folder in study.checkpoint(role, 0).glob("[!.]*/")]
    return next((rank for rank in _RANKS if rank >= max(ranks)), max(ranks))


def loaded_bytes(study: Study, pin: Pin) -> int:
    """Language models are published at two bytes a weight."""
    return pin.weight_bytes * (2 if study.params.engine.dtype == "float32" else 1)


def _model(study: Study, pin: Pin, roles: tuple[str, ...]) -> Model:
    assigned = settings.assigned_gpus()
    gpus = {assigned[role] for role in map(base_role, roles) if role in assigned} or {(0,)}
    if len(gpus) > 1:
        raise SparringError(
            f"The roles {', '.join(roles)} share one server for {pin.name}, but SPARRING_GPUS gives them "
            "different GPUs. Name only one of them."
        )
    rank = max(_adapter_rank(study, base_role(role)) for role in roles)
    if rank and study.params.engine.dtype == "float32" and machine.uses_gpus(study.params.engine):
        raise SparringError(
            f"On a GPU, vLLM runs adapters only in 16 bits, and {pin.name} takes adapters. Set engine.dtype "
            "to auto or bfloat16, or engine.backend to transformers."
        )
    slots = max(len(study.arms), _MIN_ADAPTER_SLOTS) if rank else 0
    (gpu,) = _here(study, gpus.pop())
    return Model(pin, roles, gpu, loaded_bytes(study, pin), study.params.engine.context_tokens, rank, slots)


def _here(study: Study, gpus: tuple[int, ...]) -> tuple[int, ...]:
    return (0,) if study.params.engine.device == "cpu" else gpus


def _encoder_roles(study: Study, pins: Mapping[str, Pin]) -> list[str]:
    """A transfer set may be judged by the params' guards where the topics bring their own."""
    guards = study.params.guards
    panels = [guards, *(topic.guards(guards) for topic in study.topics)]
    encoders = {guard.model for panel in panels for _, guard in panel if guard.kind == "entailment"}
    return [slot for slot, _ in guards if slot in pins and pins[slot].requested in encoders]
