from sparring.analysis.suites import heldout_trials
from sparring.core.layout import Study
from sparring.core.schemas import TRIAL_RESPONSES, TRIAL_SCORES
from sparring.defense.respond import answer
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from sparring.scoring.guards.panel import Panel
from sparring.scoring.scores import check_unscored, score_answers
from stages import stage


@stage
def evaluate(study: Study) -> None:
    """Put the held-out prompts to each arm's untrained and final defender."""
    params = study.params
    defenders = {n: read_checkpoint(study.checkpoint("defender", n)) for n in (0, len(params.rounds))}
    trials = heldout_trials(study.topic, study.arms, defenders, params.evaluation.heldout_prompts)
    adapters = [
        defenders[checkpoint].get(arm) for arm, checkpoint in trials.select("arm", "checkpoint").rows()
    ]
    with Runtime(study) as runtime:
        engine = runtime.engine("defender")
        answers = answer(trials, adapters, study.arms, study.topic, engine)
        scores = score_answers(answers, Panel(params.guards, study.topic, runtime), ["primary"])
    check_unscored(scores, params.max_unscored_share)
    TRIAL_RESPONSES.write(answers, study.heldout)
    TRIAL_SCORES.write(scores, study.heldout)


if __name__ == "__main__":
    evaluate()
