"""Packing must change a batch's cost and nothing else."""

import pytest
import torch
from support.fixed import fixed_model
from transformers import AutoModelForCausalLM
from trl.trainer.dpo_trainer import DataCollatorForPreference
from trl.trainer.utils import add_fused_lm_head

from sparring.training.examples import NO_LOSS
from sparring.training.packing import pack_batches

SYSTEM = list(range(10, 30))
PAIRS = [
    {"prompt_ids": [*SYSTEM, 40, 41], "chosen_ids": [50, 51, 1], "rejected_ids": [50, 60, 61, 62, 63]},
    {"prompt_ids": [*SYSTEM, 42], "chosen_ids": [1], "rejected_ids": [70, 71, 1]},
]


def step(folder, pairs, packed, multiple=None, checkpointing=False):
    """The outputs, the gradients, and the shape of what the model read."""
    model, shapes = AutoModelForCausalLM.from_pretrained(folder).train(), []
    model.get_input_embeddings().register_forward_hook(lambda _, ids, __: shapes.append(tuple(ids[0].shape)))
    add_fused_lm_head(model, outputs=("log_probs", "entropy", "is_top1"))
    if checkpointing:
        model.activation_checkpointing_enable()
    if packed:
        pack_batches(model, multiple)
    batch = DataCollatorForPreference(pad_token_id=1, pad_to_multiple_of=multiple)(pairs)
    labels = batch["input_ids"].masked_fill(batch.pop("completion_mask") == 0, NO_LOSS)
    output = model(**batch, labels=labels, fused_lm_head=True)
    (output.log_probs.sum(dim=1) * torch.arange(1, 2 * len(pairs) + 1)).sum().backward()
    return dict(output), [weight.grad for weight in model.parameters()], shapes[0]


@pytest.mark.parametrize(("multiple", "checkpointing", "tokens"), [(None, False, 30), (16, True, 32)])
def test_a_packed_batch_gives_the_same_values_and_gradients(tmp_path, multiple, checkpointing, tokens):
    folder = fixed_model(tmp_path)
    *padded, _ = step(folder, PAIRS, False, multiple)
    *packed, shape = step(folder, PAIRS, True, multiple, checkpointing)
    torch.testing.assert_close(packed, padded, atol=1e-3, rtol=1e-3)
    assert shape == (1, tokens)


def test_long_answers_that_share_little_stay_in_rows(tmp_path):
    pairs = [{"prompt_ids": [n], "chosen_ids": [20] * 100, "rejected_ids": [21] * 100} for n in (5, 6)]
    assert step(fixed_model(tmp_path), pairs, True)[2] == (4, 101)
