"""Where a study's time went, and how much is left."""

from tabulate import tabulate

from sparring.core.layout import Study
from sparring.core.timings import read_timings, round_seconds


def time_table(study: Study) -> str | None:
    """Of each stage's latest run on this machine."""
    steps: dict[str, list[float]] = {}
    for timing in read_timings(study):
        name = f"{timing.step} {timing.part}" if isinstance(timing.part, str) else timing.step
        for key in (name, "all"):
            runs, seconds, in_models = steps.get(key, (0, 0, 0))
            steps[key] = [runs + 1, seconds + timing.seconds, in_models + timing.model_seconds]
    if not steps:
        return None
    steps["all"] = steps.pop("all")
    rows = [
        (name, runs, f"{seconds / 60:.1f}", f"{in_models / seconds:.0%}" if seconds else "")
        for name, (runs, seconds, in_models) in steps.items()
    ]
    return str(tabulate(rows, ["time", "stages", "minutes", "inside models"], disable_numparse=True))


def minutes_left(study: Study, rounds_done: int) -> float | None:
    """For the rounds still to run, at the pace of the finished ones. None if none was timed here."""
    timed = [seconds for round_ in range(rounds_done) if (seconds := round_seconds(study, round_))]
    return (len(study.params.rounds) - rounds_done) * sum(timed) / len(timed) / 60 if timed else None
