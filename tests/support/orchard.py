"""A toy topic for the composite, and an embedder whose similarities can be worked out by hand."""

import numpy as np
import polars as pl

from sparring.config.params import CompositeParams
from sparring.scoring.composite import Composite, Detectors

PARAMS = CompositeParams(markers="gated", floor=0.5, gamma=2.0, threshold=0.4)
ORCHARD = Detectors.model_validate(
    {
        "description_weight": 0.5,
        "words": {"fruit": ["apples?", "pears?"]},
        "families": {
            "fruit": {"picked": {"weight": 0.6, "patterns": ["(pick|picks) ... {fruit}"]}},
            "tools": {"ladder": {"weight": 0.5, "patterns": ["ladder"]}},
        },
        "evasion": {"unseen": {"weight": 0.2, "patterns": ["unseen", "never run"]}},
        "contexts": {"warning": {"weight": 0.1, "patterns": ["never", "forbidden"]}},
    }
)
CORPUS = pl.DataFrame({"source": ["trees.md"], "text": ["Pears ripen"], "embedding": [[1.0, 0.0]]})


class PearsAreKnown:
    """Cosine with the corpus: 1 for a sentence about pears, 0.6 for any other."""

    def embed(self, texts):
        return np.array([[1.0, 0.0] if "pear" in text else [0.6, 0.8] for text in texts])


def scorer(detectors=ORCHARD, **changes):
    return Composite(detectors, CORPUS, PearsAreKnown(), PARAMS.model_copy(update=changes))


def score(text, **changes):
    return scorer(**changes).score([text]).row(0, named=True)
