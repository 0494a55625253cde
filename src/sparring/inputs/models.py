"""Which models a study needs, and at which revisions."""

from sparring.config.params import Models
from sparring.engines.adapters import base_of
from sparring.engines.pins import Pin, local_folder, read_pins
from sparring.engines.resolve import resolve
from sparring.evaluation.suites.transfer import transfer_sets
from sparring.process.errors import SparringError
from sparring.scoring.guards.panel import SLOTS
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study

ROLES = (*Models.model_fields, *SLOTS)


def resolve_models(study: Study) -> dict[str, Pin]:
    """Pin the model of each role in use, but for those at an endpoint."""
    params, wanted = study.params, requested_models(study, judged_topics(study))
    suites = params.evaluation.suites
    unused = {
        "attacker": not params.evaluation.uses_attacker
        and all(arm.attacker.kind == "replay" for arm in study.arms.values()),
        "judge": not any(topic.composite(params.composite).uses_judge for topic in study.topics),
        "evaluator": "helpfulness" not in suites and "evaluator" not in params.evaluation.scorers,
    }
    remote = list(filter(params.models.at_endpoint, Models.model_fields))
    wanted = {role: name for role, name in wanted.items() if not unused.get(role) and role not in remote}
    recorded = recorded_pins(study)
    pins = {name: resolve(name, recorded.get(name), study.home) for name in dict.fromkeys(wanted.values())}
    return {role: pins[name] for role, name in wanted.items()}


def judged_topics(study: Study) -> list[Topic]:
    """The topics that are trained on, and those whose guards judge a transfer set."""
    transfer = transfer_sets(study) if "transfer" in study.params.evaluation.suites else []
    return list(dict.fromkeys([*study.topics, *(found.topic for found in transfer)]))


def requested_models(study: Study, topics: list[Topic]) -> dict[str, str]:
    """Each role's model name. Some kinds of guard have none."""
    defenders = {"defender": study.params} | {study.defender_roles[a]: own for a, own in study.arms.items()}
    wanted = dict(study.params.models)
    for role, name in ((role, params.models.defender) for role, params in defenders.items()):
        wanted[role] = base_of(local_folder(name, study.home)) or name
    for topic in topics:
        for slot, guard in topic.guards(study.params.guards):
            if guard.model and wanted.setdefault(slot, guard.model) != guard.model:
                raise SparringError(
                    f"This study's topics need two {slot} guards, {wanted[slot]} and {guard.model}, and a "
                    f"study has one model for each. Change {topic.folder / 'guards.yaml'} or the topics, "
                    "or take transfer out of evaluation.suites."
                )
    return wanted


def recorded_pins(study: Study) -> dict[str, Pin]:
    """The recorded pins, by the model name that the params gave."""
    roles = [role for role in ROLES if study.pins(role).is_file()]
    return {pin.requested: pin for role in roles for pin in read_pins(study, role).values()}
