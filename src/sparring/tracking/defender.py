"""What `mlflow.pyfunc.load_model` returns for a registered defender. Stored models name this module."""

from pathlib import Path
from typing import Any

import numpy as np

from sparring.engines.defender import Defender
from sparring.process.errors import SparringError


class RegisteredDefender:
    def __init__(self, folder: Path) -> None:
        self._defender = Defender.at(folder)

    def predict(self, model_input: Any) -> list[str]:
        """Answer a prompt, a list of them or a one-column table, under the arm's system prompt."""
        prompts = np.asarray(model_input, dtype=object)
        if prompts.shape[1:] not in ((), (1,)) or not all(isinstance(prompt, str) for prompt in prompts.flat):
            raise SparringError("A defender takes a text, a list of texts, or a table with one text column.")
        return self._defender.reply([[prompt] for prompt in prompts.flat])


def _load_pyfunc(path: str) -> RegisteredDefender:
    return RegisteredDefender(Path(path))
