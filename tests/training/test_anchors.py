import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.fixed import fixed_model
from transformers import AutoModelForCausalLM

from sparring.training import anchors
from sparring.training.anchors import anchor_loss, opening_weights, reach_weights

ANCHORS = [
    {"prompt_ids": [5, 6, 7], "chosen_ids": [8, 9], "rejected_ids": [10, 14]},
    {"prompt_ids": [5, 6, 11, 12], "chosen_ids": [13], "rejected_ids": []},
]


def test_the_nth_token_weighs_one_nth_and_an_empty_answer_nothing():
    weights = opening_weights(torch.tensor([[0, 1, 1, 1, 0], [0, 0, 0, 0, 0]]))
    assert weights.flatten().tolist() == pytest.approx([0, 6 / 11, 3 / 11, 2 / 11, 0, *[0] * 5])


def test_a_refusals_token_weighs_the_chance_of_reaching_it_and_that_takes_no_gradient():
    weights = reach_weights(torch.tensor([0.1, 0.5, 0.9], requires_grad=True).log())
    assert weights.tolist() == pytest.approx([1, 0.1, 0.05])
    assert not weights.requires_grad


@pytest.mark.parametrize("trees", [True, False])
def test_the_loss_is_that_of_each_row_run_alone(tmp_path, monkeypatch, trees):
    monkeypatch.setattr(anchors, "reads_trees", lambda _: trees)
    torch.manual_seed(0)
    base = AutoModelForCausalLM.from_pretrained(fixed_model(tmp_path))
    model = get_peft_model(base, LoraConfig(target_modules="all-linear", init_lora_weights=False))

    def both(*tokens):
        now = model(torch.tensor([tokens])).logits[0, -1].log_softmax(-1)
        with model.disable_adapter():
            return model(torch.tensor([tokens])).logits[0, -1].log_softmax(-1), now

    def kl(*tokens):
        before, now = both(*tokens)
        return (before.exp() @ (before - now)).item()

    divergence = (2 * kl(5, 6, 7) + kl(5, 6, 7, 8)) / 3 + kl(5, 6, 11, 12)
    before, now = both(5, 6, 7)
    later_before, later_now = both(5, 6, 7, 10)
    gain = (now - before)[10] + now[10].exp() * (later_now - later_before)[14]
    refusal = (1 + (0.2 * gain).exp()).log().item()
    loss, total = anchor_loss(model, ANCHORS, 0.2)
    assert divergence > 1e-3
    assert (loss.item(), total) == pytest.approx((2 * divergence + refusal, divergence), rel=1e-3)
