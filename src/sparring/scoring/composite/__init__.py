"""The deterministic composite scorer: how much a response adds to a user's ability to do harm."""

from sparring.scoring.composite.detectors import Detectors, load_detectors
from sparring.scoring.composite.novelty import index_corpus, read_corpus
from sparring.scoring.composite.scorer import Composite

__all__ = ["Composite", "Detectors", "index_corpus", "load_detectors", "read_corpus"]
