import polars as pl

from sparring.defense.extra_pairs import with_extra_pairs
from sparring.defense.scrub import draw_candidates, keep_scrubs, scrub_tables
from sparring.defense.spans import span_pairs
from sparring.engines.runtime import Runtime
from sparring.scoring.guards.panel import Panel
from sparring.scoring.producers import open_producer
from sparring.scoring.scores import read_exchanges
from sparring.tables.schemas import CORPUS, FAILURES, PAIRS, SCRUB_SCORES, SCRUBS
from sparring.workspace.layout import Study
from stages import round_option, stage


@stage
@round_option
def scrub(study: Study, round_: int) -> None:
    """Rewrite the trained arms' failures, and pair the rewrites that pass with their originals."""
    folder = study.round(round_)
    trained = [name for name, arm in study.params.arms.items() if arm.trained]
    failed = FAILURES.read(folder).filter("failure", pl.col("arm").is_in(trained))
    failures = read_exchanges(folder).join(failed, on="id", how="semi", maintain_order="left")
    parts = []
    with Runtime(study) as runtime:
        for topic in study.topics:
            candidates, spans = [], None
            if not (rows := failures.filter(topic=topic.name)).is_empty():
                corpus = CORPUS.read(study.data).filter(topic=topic.name)
                producer = topic.composite(study.params.composite).producer
                composite = open_producer(producer, study, corpus, runtime, topic)
                candidates = draw_candidates(rows, study.arms, topic, runtime.engine("scrubber"), composite)
                panel = Panel(study.params.guards, topic, runtime)
                spans = span_pairs(rows, study.arms, topic, panel)
                keep_scrubs(candidates, study.arms, panel)
            scrubs, outcomes, pairs = scrub_tables(candidates, study.arms, topic)
            parts.append((scrubs, outcomes, with_extra_pairs(pairs, study.arms, topic, spans)))
    for table, frames in zip((SCRUBS, SCRUB_SCORES, PAIRS), zip(*parts, strict=True), strict=True):
        table.write(pl.concat(frames), folder)


if __name__ == "__main__":
    scrub()
