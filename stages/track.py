from sparring.process.terminal import say
from sparring.reporting.summary import verdict_text
from sparring.results.stored import load_results
from sparring.tracking.sync import track_or_warn
from sparring.workspace.layout import Study
from stages import stage


@stage
def track(study: Study) -> None:
    """Bring MLflow up to date, also with what DVC restored from its cache, and give the verdict."""
    track_or_warn(study, len(study.params.rounds), evaluated=True)
    if results := load_results(study, len(study.params.rounds)):
        say(f"\n{verdict_text(results)}\n\nThe report is {study.page}.\n")


if __name__ == "__main__":
    track()
