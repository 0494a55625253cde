import click

from sparring.engines.runtime import Runtime
from sparring.evaluation.run import evaluate_suite
from sparring.stages.command import stage
from sparring.workspace.layout import Study


@stage
@click.option("--suite", required=True)
def evaluate(study: Study, suite: str) -> None:
    """Run one suite on each arm's untrained and final defender."""
    with Runtime(study, evaluating=True) as runtime:
        evaluate_suite(study, runtime, suite)


if __name__ == "__main__":
    evaluate()
