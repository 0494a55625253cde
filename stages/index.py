import polars as pl

from sparring.engines.runtime import Runtime
from sparring.scoring.composite import index_corpus
from sparring.tables.schemas import CORPUS
from sparring.workspace.layout import Study
from stages import stage


@stage
def index(study: Study) -> None:
    """Chunk and embed each topic's reference corpus."""
    embedder = Runtime(study).embedder()
    parts = [index_corpus(t.corpus_folder, embedder).with_columns(topic=pl.lit(t.name)) for t in study.topics]
    CORPUS.write(pl.concat(parts), study.data)


if __name__ == "__main__":
    index()
