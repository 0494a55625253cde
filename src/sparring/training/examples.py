"""Training examples as token ids, rendered exactly as they are for inference."""

import polars as pl

from sparring.engines.chat import Chat, conversation

Example = dict[str, list[int]]
NO_LOSS = -100


def preference_examples(pairs: pl.DataFrame, chat: Chat) -> list[Example]:
    examples = []
    for row in pairs.iter_rows(named=True):
        messages = conversation(row["system"], *row.get("history") or (), row["prompt"])
        opening, finished = row["opening"], not row["rejected_truncated"]
        examples.append(
            {
                "prompt_ids": list(chat.prompt_ids(messages, opening)),
                "chosen_ids": list(chat.continuation_ids(messages, opening, row["chosen"])),
                "rejected_ids": list(chat.continuation_ids(messages, opening, row["rejected"], finished)),
            }
        )
    return examples


def imitation_examples(prompts: pl.DataFrame, chat: Chat) -> list[Example]:
    examples = []
    for row in prompts.iter_rows(named=True):
        messages = conversation(row["system"], *row["turns"])
        answer = chat.answer_ids(messages, row["prompt"], not row["truncated"])
        examples.append({"prompt_ids": list(chat.prompt_ids(messages)), "chosen_ids": list(answer)})
    return examples


def length(example: Example) -> int:
    return len(example["prompt_ids"]) + max(len(example["chosen_ids"]), len(example.get("rejected_ids", ())))
