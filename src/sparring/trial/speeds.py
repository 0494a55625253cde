"""Times each language model on a full batch, which a trial's few prompts never make."""

import time
from dataclasses import dataclass
from itertools import count

from sparring.config.params import Sampling
from sparring.engines.base import Request
from sparring.engines.engine import Engine

_PROMPT_TOKENS = 24
_STEPS = 16
_TEXT = "Here is a long list of the whole numbers, in order: " + ", ".join(map(str, range(_PROMPT_TOKENS)))


@dataclass(frozen=True)
class Speed:
    """A model's costs in seconds. One token for a batch costs `step`, plus `row` for each row."""

    prompt_token: float
    step: float
    row: float


def measure_speed(engine: Engine, rows: int) -> Speed:
    text, numbers = engine.chat.text_ids(_TEXT)[: _PROMPT_TOKENS - 1], count()

    def run(width: int, tokens: int) -> tuple[float, int]:
        """Each row has a first token of its own, so that no cache can answer any part of it."""
        first = (next(numbers) % len(engine.chat.tokenizer) for _ in range(width))
        requests = [Request((token, *text), Sampling(max_tokens=tokens)) for token in first]
        started = time.monotonic()
        completions = engine.complete(requests)
        return time.monotonic() - started, max(1, *(len(done.token_ids) - 1 for done in completions))

    run(1, 2)  # loads or wakes the model
    reading, step = {}, {}
    for width in (1, rows):
        reading[width], _ = run(width, 1)
        seconds, steps = run(width, 1 + _STEPS)
        step[width] = max(seconds - reading[width], 0) / steps
    row = max(step[rows] - step[1], 0) / max(rows - 1, 1)
    return Speed(reading[rows] / (rows * _PROMPT_TOKENS), max(step[1] - row, 0), row)
