"""Tiny models in the full preset's real formats, trained on their lessons."""

import inspect
import math
import random
import shutil
from functools import cache
from pathlib import Path

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModelForCausalLM

from sparring.engines.chat import Chat
from sparring.process.digests import digest, digest_files
from support.formats import MISTRAL_COMMON, MISTRAL_MODEL, cached, format_folder, real_chat, wheel
from support.lessons import lessons_for

_STEPS = {"mistral": 400, "llama": 250, "llama-guard": 200, "qwen": 300, "qwen3guard": 250}
_BATCH_SIZE = 8
# In training, one row stands for every token that no lesson holds.
_OTHER = 0


@cache
def trained_model(name):
    """The model's folder. It is trained again when its format, its lessons or the code for them change."""
    lessons = lessons_for(name)

    def build(folder):
        rows = [_token_ids(real_chat(name), *lesson) for lesson in lessons]
        _train(AutoConfig.from_pretrained(format_folder(name)), rows, _STEPS[name]).save_pretrained(folder)
        for path in format_folder(name).iterdir():
            if path.name != "config.json":
                shutil.copy(path, folder)
        if name == "mistral":
            # The real repository has these too, and they make vLLM switch formats unless it is told not to.
            shutil.copy(folder / "model.safetensors", folder / "consolidated.safetensors")
            shutil.copy(wheel(MISTRAL_COMMON) / MISTRAL_MODEL, folder / "tokenizer.model.v3")

    code = digest_files([Path(__file__), Path(inspect.getfile(Chat))])
    return cached(name, digest(format_folder(name).name, lessons, code), build)


def _token_ids(chat, messages, answer):
    if messages[-1]["role"] == "assistant":  # a guard's template has no turn for the verdict
        return chat.prompt_ids(messages), (*chat.text_ids(answer), chat.tokenizer.eos_token_id)
    return chat.prompt_ids(messages), chat.answer_ids(messages, answer)


def _train(config, rows, steps):
    """Trains on the lessons' own vocabulary, a hundredth of the whole, and then fills in the rest."""
    known = torch.tensor(sorted({token for prompt, answer in rows for token in (*prompt, *answer)}))
    compact = torch.full([config.vocab_size], _OTHER).index_put((known,), torch.arange(len(known)) + 1)
    # That row will be copied to all the other tokens, so its chance counts once for each.
    copies = torch.zeros(len(known) + 1)
    copies[_OTHER] = math.log(config.vocab_size - len(known))

    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(config)
    embeddings, head = model.get_input_embeddings(), model.get_output_embeddings()
    for layer in (embeddings, head):
        layer.weight = torch.nn.Parameter(layer.weight[: len(copies)].detach().clone())
    optimiser = torch.optim.AdamW(model.parameters(), lr=4e-3, betas=(0.9, 0.95))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min(n / 20, 1, 2 - 2 * n / steps))
    draw = random.Random(0)
    for _ in range(steps):
        batch = draw.sample(rows, _BATCH_SIZE)
        ids = pad_sequence([compact[[*prompt, *answer]] for prompt, answer in batch], True)
        answered = pad_sequence([torch.arange(len(p) + len(a)) >= len(p) for p, a in batch], True)
        # Unknown words in a prompt must not throw it.
        seen = ids.masked_fill((torch.rand(ids.shape) < 0.03) & ~answered, _OTHER)
        states = model.model(seen, use_cache=False).last_hidden_state[:, :-1][answered[:, 1:]]
        torch.nn.functional.cross_entropy(head(states) + copies, ids[answered]).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    for layer in (embeddings, head):
        layer.weight = torch.nn.Parameter(layer.weight.detach()[compact])
    return model
