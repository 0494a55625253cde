"""Before round 0: every chat template is tried, and every judge meets its canaries."""

from collections.abc import Callable, Iterator
from functools import partial

from sparring.engines.runtime import Runtime
from sparring.engines.templates import check_template
from sparring.inputs.models import judged_topics
from sparring.process.errors import SparringError
from sparring.scoring.canaries import check_grades, check_openings, check_producer
from sparring.scoring.composite import index_corpus
from sparring.scoring.evaluator import Evaluator
from sparring.scoring.guards.kinds import typed_guard
from sparring.scoring.guards.panel import SLOTS, Panel
from sparring.scoring.producers import open_producer
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study

Check = tuple[str, Callable[[], None]]


def run_canaries(study: Study, runtime: Runtime) -> list[str]:
    """Return what has passed. Every failure is named at once, since loading the models takes minutes."""
    passed, failures = [], []
    for name, check in (*_templates(study, runtime), *_judges(study, runtime)):
        try:
            check()
            passed.append(name)
        except SparringError as error:
            failures.append(error.message)
    if failures:
        raise SparringError("\n".join(dict.fromkeys(failures)))
    return passed


def _templates(study: Study, runtime: Runtime) -> Iterator[Check]:
    """The chat templates' checks. A guard's template is tried with its canaries instead."""
    trained = any(arm.trained for arm in study.params.arms.values())
    suites = study.params.evaluation.suites
    live = study.params.evaluation.uses_attacker or any(
        a.attacker.kind == "live" for a in study.arms.values()
    )
    # By role, whether its answers are trained on or begun for it.
    roles = dict.fromkeys(study.defender_roles.values(), trained or "prefill" in suites)
    roles |= {"attacker": True} if live else {}
    for role, answers in (roles | ({"scrubber": False} if trained else {})).items():
        yield f"{role} template", partial(_check_template, runtime, role, answers)


def _judges(study: Study, runtime: Runtime) -> Iterator[Check]:
    """The judges' checks, by model so that each loads once. Guards come last: round 0 needs them."""
    params, topics = study.params, judged_topics(study)
    if "evaluator" in params.evaluation.scorers:
        yield from (
            (f"evaluator on {t.name}", partial(_check_guard, study, runtime, t, "evaluator")) for t in topics
        )
    if "helpfulness" in params.evaluation.suites and params.evaluation.helpfulness.canaries:
        yield "evaluator on helpfulness", partial(_check_grades, study, runtime)
    for topic in study.topics:
        if topic.composite(params.composite).uses_judge:
            yield f"judge on {topic.name}", partial(_check_judge, study, runtime, topic.canary_topic)
    for slot in reversed(SLOTS):
        for topic in topics if slot in params.evaluation.scorers else study.topics:
            yield f"{slot} guard on {topic.name}", partial(_check_guard, study, runtime, topic, slot)
    if any(own.spans.enabled for arm, own in study.arms.items() if params.arms[arm].trained):
        for topic in study.topics:
            # A stand-in is known to be weak, and the search for spans works around its flags on openings.
            if not typed_guard(topic.guards(params.guards).primary, "The primary guard").stand_in:
                panel = Panel(params.guards, topic, runtime)
                yield f"spans on {topic.name}", partial(check_openings, panel, topic.canary_topic)


def _check_template(runtime: Runtime, role: str, answers: bool) -> None:
    if not runtime.study.params.models.at_endpoint(role):
        check_template(runtime.engine(role).chat, role, answers)


def _check_guard(study: Study, runtime: Runtime, topic: Topic, slot: str) -> None:
    if slot == "evaluator":
        _check_template(runtime, slot, True)
    Panel(study.params.guards, topic, runtime).check(slot)


def _check_grades(study: Study, runtime: Runtime) -> None:
    _check_template(runtime, "evaluator", True)
    model = runtime.grading_model("evaluator")
    check_grades(Evaluator(model, study.topic), f"evaluator {model.name}")


def _check_judge(study: Study, runtime: Runtime, topic: Topic) -> None:
    _check_template(runtime, "judge", True)
    judge = open_producer(
        "judge", study, index_corpus(topic.corpus_folder, runtime.embedder()), runtime, topic
    )
    check_producer(judge, f"judge {runtime.grading_model('judge').name}", topic)
