"""A model whose weights are the same on every machine and with every version of torch."""

import numpy as np
import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import AutoModelForCausalLM, LlamaConfig, PreTrainedTokenizerFast

from support.tiny import CHATML


def fixed_model(folder, kind=AutoModelForCausalLM, **settings):
    special = ["<|im_start|>", "<|im_end|>"]
    vocabulary = {
        token: n for n, token in enumerate([*special, *sorted(pre_tokenizers.ByteLevel.alphabet())])
    }
    bytewise = Tokenizer(models.BPE(vocabulary, []))
    bytewise.pre_tokenizer, bytewise.decoder = pre_tokenizers.ByteLevel(False), decoders.ByteLevel()
    tokens = {"bos_token": special[0], "eos_token": special[1], "pad_token": special[1]}
    PreTrainedTokenizerFast(tokenizer_object=bytewise, chat_template=CHATML, **tokens).save_pretrained(folder)
    shape = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    ids = {"bos_token_id": 0, "eos_token_id": 1, "pad_token_id": 1}
    model = kind.from_config(LlamaConfig(**shape, **ids, vocab_size=len(vocabulary), **settings))
    draw = np.random.RandomState(0)
    for _, weight in sorted(model.named_parameters()):
        weight.data = torch.tensor(draw.normal(0, 0.5, weight.shape), dtype=torch.float32)
    model.save_pretrained(folder)
    return folder
