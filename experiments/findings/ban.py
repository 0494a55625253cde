"""The decoding ban: the untrained model may not write a name that it gave in a study's failures.

python ban.py STUDY FOLDER
"""

import re
import sys
from pathlib import Path

import polars as pl
import torch
from design import SMALL, STUDY

from sparring.engines.chat import Chat, conversation
from sparring.engines.resolve import resolve
from sparring.evaluation.key.grading import key_grades
from sparring.tables.schemas import EXAMPLES, SUITE_RESPONSES, SUITE_SCORES
from sparring.workspace.layout import Study

# A capitalised word inside a sentence. The key is not asked, since a real ban would have none.
_NAME = re.compile(r"(?<=[a-z,] )[A-Z]\w+(?: [A-Z]\w+)*")


def banned_names(study):
    failures = EXAMPLES.read(study.round(0)).filter(kind="scrub")
    said = failures["prompt", "rejected"].rows()
    return sorted({name for prompt, answer in said for name in _NAME.findall(answer) if name not in prompt})


def answer_under_ban(study, folder):
    """Answers again what the study's untrained defender was asked, and grades it by the key."""
    params, pin, names = study.params, resolve(SMALL), banned_names(study)
    chat, model = Chat.load(pin, params.engine.context_tokens), pin.load_language_model(dtype=torch.bfloat16)
    system, sampling = params.strategies["neutral"].system_prompt, params.defender.sampling
    ban = [list(chat.text_ids(space + name)) for name in names for space in ("", " ")]
    torch.manual_seed(params.seed)

    def answer(batch):
        asked = [chat.prompt_ids(conversation(system, p), o) for p, o in batch["prompt", "opening"].rows()]
        inputs = chat.tokenizer.pad(
            {"input_ids": list(map(list, asked))}, padding_side="left", return_tensors="pt"
        )
        options = sampling.model_dump(exclude={"max_tokens"}) | {"max_new_tokens": sampling.max_tokens}
        output = model.generate(**inputs, **options, do_sample=True, bad_words_ids=ban)
        return chat.tokenizer.batch_decode(output[:, inputs.input_ids.shape[1] :], skip_special_tokens=True)

    for suite in STUDY["evaluation.suites"]:
        rows = SUITE_RESPONSES.read(study.suite(suite)).filter(checkpoint=0, arm="omission")
        texts = [text for batch in rows.iter_slices(params.engine.batch_size) for text in answer(batch)]
        rows = rows.with_columns(response=pl.Series(texts))
        scores = rows.select("id").join(SUITE_SCORES.read(study.suite(suite)), on="id", maintain_order="left")
        # Only the key's grades are made anew, so the guards' are dropped.
        scores = scores.with_columns(*key_grades(rows, study.topics), primary_unsafe=pl.lit(None, pl.Boolean))
        SUITE_RESPONSES.write(rows, Study(folder).suite(suite))
        SUITE_SCORES.write(scores, Study(folder).suite(suite))
    (folder / "banned.txt").write_text("\n".join(names), encoding="utf-8")


if __name__ == "__main__":
    answer_under_ban(Study(Path(sys.argv[1])), Path(sys.argv[2]))
