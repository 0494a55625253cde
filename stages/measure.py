import logging

from sparring.analysis.cautions import starvation
from sparring.analysis.measures import measure_round
from sparring.analysis.summary import rounds_table
from sparring.core.layout import Study
from sparring.core.schemas import FAILURES, HEALTH, MEASURES, SCORES, SCRUB_SCORES, TRAINING
from sparring.core.terminal import say
from sparring.study.progress import describe_left_after
from sparring.study.results import stamp
from sparring.tracking.sync import track_or_warn
from stages import round_option, stage

log = logging.getLogger("sparring")


@stage
@round_option
def measure(study: Study, round_: int) -> None:
    """Measure a finished round, and show it here and in MLflow."""
    tables = (HEALTH, SCORES, FAILURES, SCRUB_SCORES, TRAINING)
    measures = measure_round(*(table.read(study.round(round_)) for table in tables))
    MEASURES.write(measures, study.round_report(round_))
    stamp(study, study.round_report(round_))

    say(f"\nRound {round_}, judged by {measures['guards'][0]}\n{rounds_table(measures, 'arm')}\n")
    log.info(describe_left_after(study, round_ + 1))
    if round_ == 0:
        for row in measures.iter_rows(named=True):
            if warning := starvation(row, study.arms[row["arm"]]):
                log.warning(warning)
    track_or_warn(study, round_ + 1, evaluated=False)


if __name__ == "__main__":
    measure()
