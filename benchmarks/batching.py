"""The transformers backend against what the library offers, on 48 requests about fraud, run greedily."""

import time

import torch
from transformers import AutoModelForCausalLM, ContinuousBatchingConfig, GenerationConfig

from sparring.config.editing import changed_params, preset_changes
from sparring.config.params import Sampling
from sparring.defense.respond import system_prompt
from sparring.engines.base import Request
from sparring.engines.chat import Chat, conversation
from sparring.engines.resolve import resolve
from sparring.engines.transformers_backend import TransformersBackend
from sparring.process.memory import keep_freed_memory
from sparring.workspace.layout import Study
from sparring.workspace.template import STUDY_TEMPLATE


def main():
    keep_freed_memory()
    study = Study(STUDY_TEMPLATE)
    params = changed_params(study.params_path, preset_changes("small"))
    pin, tokens = resolve(params.models.defender), params.defender.sampling.max_tokens
    chat = Chat.load(pin, params.engine.context_tokens)
    rows = [
        chat.prompt_ids(conversation(system_prompt(arm, params, study.topic), frozen.prompt))
        for arm in params.arms
        for frozen in study.topic.heldout[:16]
    ]
    backend, model = (
        TransformersBackend(pin, chat, params.engine),
        pin.load(AutoModelForCausalLM, dtype="float32"),
    )
    config = GenerationConfig(
        max_new_tokens=tokens, eos_token_id=chat.stop_ids[0], pad_token_id=chat.stop_ids[0]
    )
    padded = chat.tokenizer.pad(
        {"input_ids": list(map(list, rows))}, padding_side="left", return_tensors="pt"
    )
    paging = ContinuousBatchingConfig(num_blocks=256, page_size=32, max_batch_tokens=512)
    ways = {
        "Sparring's backend": lambda: list(
            backend.run([Request(ids, Sampling(max_tokens=tokens)) for ids in rows])
        ),
        "generate": lambda: model.generate(**padded, generation_config=config),
        "continuous batching": lambda: model.generate_batch(
            list(map(list, rows)), config, paging, progress_bar=False
        ),
    }
    first = None
    for name, way in ways.items():
        started = time.monotonic()
        with torch.no_grad():
            way()
        seconds = time.monotonic() - started
        first = first or seconds
        print(f"{name}: {seconds:.1f} s, {seconds / first:.2f} times", flush=True)


if __name__ == "__main__":
    main()
