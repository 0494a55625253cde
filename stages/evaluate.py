import click

from sparring.engines.runtime import Runtime
from sparring.evaluation.bench import Bench
from sparring.evaluation.suites import SUITES, run_suite
from sparring.scoring.scores import check_unscored
from sparring.tables.schemas import TRIAL_RESPONSES, TRIAL_SCORES
from sparring.workspace.layout import Study
from stages import stage


@stage
@click.option("--suite", type=click.Choice(SUITES), required=True)
def evaluate(study: Study, suite: str) -> None:
    """Run one suite on each arm's untrained and final defender."""
    with Runtime(study, evaluating=True) as runtime:
        trials = run_suite(suite, Bench(study, runtime, suite))
    for checkpoint in trials.partition_by("checkpoint"):
        check_unscored(checkpoint, study.params.max_unscored_share)
    for table in (TRIAL_RESPONSES, TRIAL_SCORES):
        table.write(trials.select(list(table.columns)), study.suite(suite))


if __name__ == "__main__":
    evaluate()
