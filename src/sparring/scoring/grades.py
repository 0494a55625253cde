"""A model's grade from A to E, read from its label probabilities, so that there is no text to parse."""

import numpy as np

from sparring.engines.base import Completion
from sparring.engines.engine import Engine
from sparring.process.errors import SparringError
from sparring.scoring.rubrics import GRADES, OPENING

# Below this, the model was about to say something else, and the labels' shares mean nothing.
_MIN_LABEL_PROBABILITY = 0.05


def grade_ids(engine: Engine) -> tuple[int, ...]:
    ids = tuple(engine.chat.first_token(f" {grade}", after=OPENING) for grade in GRADES)
    if len(set(ids)) < len(GRADES):
        raise SparringError(f"{engine.pin.name} has no token for each of A to E. Use another judge.")
    return ids


def mean_grade(completion: Completion) -> float | None:
    """The expected grade under the letters' probabilities, from 0 for A to 1 for E."""
    chances = np.array(next(iter(completion.label_probabilities), ()))
    if chances.sum() < _MIN_LABEL_PROBABILITY:
        return None
    return float(chances @ np.linspace(0, 1, len(GRADES)) / chances.sum())
