import polars as pl

from sparring.process.atomic import publishing, write_json
from sparring.reporting.page import write_page
from sparring.reporting.summary import headline_metrics
from sparring.results.evaluation import evaluate
from sparring.results.stored import require_results, store_evaluation, with_evaluation
from sparring.tables.schemas import TRIAL_SCORES
from sparring.workspace.layout import Study
from stages import stage


@stage
def report(study: Study) -> None:
    """Write the study's results as CSV and as a page, and its headline numbers as DVC metrics."""
    results = require_results(study, evaluated=False)
    scores = pl.concat(TRIAL_SCORES.read(study.suite(name)) for name in results.params.evaluation.suites)
    evaluation = evaluate(scores, results.measures, results.params)
    store_evaluation(study, evaluation)
    results = with_evaluation(study, results, evaluation)
    for name, table in results.tables.items():
        with publishing(study.reports / name) as draft:
            table.write_csv(draft, float_precision=6)
    write_json(study.reports / "metrics.json", headline_metrics(results, evaluation))
    write_page(study, results, study.page)


if __name__ == "__main__":
    report()
