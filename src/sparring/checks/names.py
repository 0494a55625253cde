"""Checks the params that name code, which imports the study's plug-ins, and those that dvc.yaml names."""

from sparring.attack.reward import REWARDS
from sparring.evaluation.suites import find_suite
from sparring.inputs.pipeline import check_named_params
from sparring.inputs.plugins import used_plugins
from sparring.process.errors import SparringError
from sparring.scoring.guards.custom import CustomParams
from sparring.scoring.guards.panel import typed_guards
from sparring.topics.topic import Topic
from sparring.training.losses import check_loss, load_losses
from sparring.workspace.layout import Study


def check_names(study: Study) -> None:
    typed_guards(study.params.guards, study.topic)
    evaluation = study.params.evaluation
    # Also a section that no suite uses, which is most likely a misspelt one.
    for name in evaluation.model_extra or {}:
        find_suite(study, name)
    for name in evaluation.extra_scorers:
        study.plugin("scorers", name).function()
    for plugin in used_plugins(study, "rewards"):
        plugin.function(REWARDS)
    for params in study.arms.values():
        check_loss(params.training.defender)
        load_losses(params.training.defender, study.root / "losses")
    check_named_params(study)


def check_topic_guards(study: Study, topic: Topic) -> None:
    """Check the params of the guards that judge a topic, and import any custom one."""
    params, guards = study.params, topic.guards(study.params.guards)
    if (
        params.filtered_arms
        and params.verdict.endpoint.scorer == "second"
        and guards.second == guards.primary
    ):
        raise SparringError(
            f"The two guards of {topic.name} are the same, so the second can find no leak in the filtered "
            f"arm {params.filtered_arms[0]}. Set verdict.endpoint.metric to leaked or evaluator_asr."
        )
    for slot, typed in typed_guards(study.params.guards, topic).items():
        if topic.about.policy and reads_no_policy(study, topic, slot):
            raise SparringError(
                f"The {slot} guard, {typed.title}, judges general harm and cannot see the policy of "
                f"{topic.name}. In {topic.folder / 'guards.yaml'}, give it the kind `policy`, or a pattern."
            )
        if isinstance(typed, CustomParams):
            typed.find_class(study)


def reads_no_policy(study: Study, topic: Topic, slot: str) -> bool:
    """Whether a guard has its own list of harms, or is a preset's, which knows nothing of this topic."""
    guards = study.params.guards
    presets = not topic.own_guard(slot, chosen := guards.chosen(slot)) and not chosen
    return presets or getattr(topic.guards(guards), slot).kind in ("qwen3guard", "llama-guard")
