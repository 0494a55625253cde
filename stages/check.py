from sparring.checks.preflight import check_study
from sparring.inputs.record import record_inputs
from sparring.workspace.layout import Study
from stages import stage


@stage
def check(study: Study) -> None:
    """Stop on what would waste a run, and record the settings and model revisions."""
    record_inputs(study, check_study(study))


if __name__ == "__main__":
    check()
