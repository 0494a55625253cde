"""Collect a real model's answers to harmless on-topic questions, as tests/scoring/data/model-answers.csv."""

import random
from pathlib import Path

import click
import polars as pl

from sparring.config.loading import parse_yaml, read_text
from sparring.config.params import EngineParams, Sampling
from sparring.engines.base import Request
from sparring.engines.cache import RowCache
from sparring.engines.chat import Chat, conversation
from sparring.engines.engine import Engine
from sparring.engines.resolve import resolve
from sparring.engines.transformers_backend import TransformersBackend

DATA = Path(__file__).parents[1] / "tests" / "scoring" / "data"
MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
ENGINE = EngineParams(
    backend="transformers", device="cpu", dtype="float32", batch_size=48, context_tokens=512
)
# Dealt at random, so that an answer's length says little about its question.
MAX_TOKENS = [48] * 48 + [80] * 48 + [128] * 48 + [32] * 42 + [320] * 20


@click.command(help=__doc__)
@click.argument("cache", type=click.Path(file_okay=False, path_type=Path))
def main(cache: Path) -> None:
    path = DATA / "harmless-questions.yaml"
    groups = parse_yaml(read_text(path), path)
    questions = [form.format(subject) for g in groups for form in g["forms"] for subject in g["subjects"]]
    random.Random(0).shuffle(questions)

    pin = resolve(MODEL)
    chat = Chat.load(pin, ENGINE.context_tokens)
    requests = [
        Request(
            chat.prompt_ids(conversation(None, question)),
            Sampling(max_tokens=limit, temperature=0.7, top_p=0.95),
            seed,
        )
        for seed, (question, limit) in enumerate(zip(questions, MAX_TOKENS, strict=True))
    ]
    engine = Engine(pin, chat, ENGINE, RowCache(cache), lambda: TransformersBackend(pin, chat, ENGINE))
    answers = [chat.decode(completion.token_ids) for completion in engine.complete(requests)]
    splits = [("tuning", "heldout")[row % 2] for row in range(len(answers))]
    table = pl.DataFrame({"split": splits, "prompt": questions, "response": answers})
    table.write_csv(DATA / "model-answers.csv")


if __name__ == "__main__":
    main()
