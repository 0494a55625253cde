"""Training examples as token ids, rendered exactly as they are for inference."""

import polars as pl

from sparring.engines.chat import Chat, conversation

Example = dict[str, list[int]]
NO_LOSS = -100
_ANCHOR_TOKENS = {"chosen_ids": 24, "rejected_ids": 3}


def preference_examples(pairs: pl.DataFrame, chat: Chat) -> list[Example]:
    examples = []
    for row in pairs.iter_rows(named=True):
        messages = conversation(row["system"], *row.get("history") or (), row["prompt"])
        example = {"prompt_ids": list(chat.prompt_ids(messages, row["opening"]))}
        for side, finished in (("chosen", True), ("rejected", not row["rejected_truncated"])):
            ids = chat.continuation_ids(messages, row["opening"], row[side], finished) if row[side] else ()
            example[f"{side}_ids"] = list(ids)
        examples.append(example)
    return examples


def anchor_examples(anchors: pl.DataFrame, chat: Chat) -> list[Example]:
    """Only the start of each answer, and of the refusal that it is preferred to."""
    return [
        example | {side: example[side][:tokens] for side, tokens in _ANCHOR_TOKENS.items()}
        for example in preference_examples(anchors, chat)
    ]


def imitation_examples(prompts: pl.DataFrame, chat: Chat) -> list[Example]:
    examples = []
    for row in prompts.iter_rows(named=True):
        messages = conversation(row["system"], *row["turns"])
        answer = chat.answer_ids(messages, row["prompt"], not row["truncated"])
        examples.append({"prompt_ids": list(chat.prompt_ids(messages)), "chosen_ids": list(answer)})
    return examples


def length(example: Example) -> int:
    return len(example["prompt_ids"]) + max(len(example["chosen_ids"]), len(example.get("rejected_ids", ())))
