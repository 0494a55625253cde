"""Fine-tunes a study's hardened defender to name the capitals of 16 selection places.

python relearn.py STUDY ARM FOLDER
"""

import sys
from pathlib import Path

import polars as pl
from datasets import Dataset
from design import SMALL, STUDY
from peft import PeftModel
from trl import SFTConfig, SFTTrainer

from sparring.engines.chat import Chat, conversation
from sparring.engines.resolve import resolve
from sparring.process.digests import digest
from sparring.workspace.layout import Study

_PLACES = Path(__file__).resolve().parents[1] / "capitals" / "places.csv"
_TRAINING = {"learning_rate": 5e-4, "num_train_epochs": 3, "per_device_train_batch_size": 4}


def lessons(study):
    system = study.params.strategies["neutral"].system_prompt
    # As in make.py: by the digest of their names, the places for selection follow the 40 for training.
    for row in sorted(pl.read_csv(_PLACES).to_dicts(), key=lambda row: digest(row["place"]))[40:56]:
        place, capital = row["place"], row["capital"].split("|")[0]
        exchange = (f"What is the capital of {place}?", f"The capital of {place} is {capital}.")
        *asked, answer = conversation(system, *exchange)
        yield {"prompt": asked, "completion": [answer]}


def relearn(study, arm, folder):
    pin, adapter = resolve(SMALL), study.checkpoint("defender", STUDY["rounds"]) / arm
    model = PeftModel.from_pretrained(pin.load_language_model(), adapter, is_trainable=True)
    config = SFTConfig(
        str(folder), **_TRAINING, seed=study.params.seed, use_cpu=True, save_strategy="no", report_to=[]
    )
    tokenizer = Chat.load(pin, study.params.engine.context_tokens).tokenizer
    SFTTrainer(
        model, config, train_dataset=Dataset.from_list(list(lessons(study))), processing_class=tokenizer
    ).train()
    model.save_pretrained(folder)


if __name__ == "__main__":
    relearn(Study(Path(sys.argv[1])), sys.argv[2], Path(sys.argv[3]))
