"""The objective, against values worked out by hand and against TRL's DPO, and however a step is split."""

import math

import pytest
import torch
from datasets import Dataset
from peft import LoraConfig, PeftModel, get_peft_model
from support.engines import CPU
from support.fixed import fixed_model
from transformers import AutoModelForCausalLM, AutoTokenizer, TrainerCallback
from trl import DPOConfig, DPOTrainer

from sparring.config.params import DpoParams, SftParams
from sparring.engines.resolve import resolve
from sparring.process.errors import SparringError
from sparring.training import fit
from sparring.training.examples import Anchor, Examples, Imitation, Pair, Recovery, Span
from sparring.training.job import Job
from sparring.training.loop import ObjectiveTrainer
from sparring.training.losses import TRL_LOSSES, Answer, check_loss, load_losses
from sparring.training.objective import Held, attacker_loss, defender_loss, reached_gain
from sparring.training.steps import plan_batches, rate_share

SFT = SftParams(
    **{"rank": 8, "alpha": 16, "learning_rate": 1e-3, "epochs": 1, "batch_size": 6, "accumulation_steps": 1},
    **{"activation_checkpointing": False, "max_tokens": 200},
)
DPO = DpoParams(**SFT.model_dump(), beta=0.5, sft_weight=0.25)
PAIRS = [
    Pair((5, 6, 7), (8, 9, 1), (10, 11, 12, 13, 1)),
    Pair((5, 6, 14), (15, 1), (16, 1)),
    Pair((5, 17), (18, 19, 20, 21, 22, 23, 1), (24,)),
]
MIXED = Examples(
    PAIRS,
    [Span((5, 6, 7, 10), (11, 12)), Span((5, 6, 14), (16,))],
    [Anchor((5, 30), (31, 32), (8, 9)), Anchor((5, 33), (34,), ()), Anchor((5, 35), (36, 37, 38), (15,))],
    recoveries=[Recovery((5, 6, 7, 40), (41, 8, 9))],
)
IMITATIONS = Examples(
    imitations=[Imitation(prompt, answer) for prompt, *both in PAIRS for answer in both][:5]
)


def changed(params=DPO, **changes):
    return params.model_copy(update=changes)


def answer(now, reference):
    return Answer(torch.tensor(now).log(), torch.tensor(reference).log())


def test_the_defenders_loss_is_the_manuals_formula():
    pair = answer([0.5, 0.8], [0.25, 0.4]), answer([0.1], [0.4])  # 4 times as likely, and a quarter
    span = answer([0.2, 0.25], [0.9, 0.5])  # a ninth
    anchors = [
        Held(torch.tensor([0.3, 0.6]), answer([0.5, 0.8], [0.125, 0.05])),
        Held(torch.tensor([0.1]), None),
    ]
    recovery = answer([0.1, 0.5], [0.001, 0.5])
    # The step holds six lessons, and its scrubs and its recovery fifteen tokens.
    loss = defender_loss([pair], [span], [recovery], anchors, MIXED, DPO, {})

    preference, unlearning = math.log(1 + 16**-0.5), math.log(1 + (1 / 9) ** 0.5)
    kl, refusal = (0.3 + 0.6 / 2) / 1.5 + 0.1, math.log(1 + (4 * 16**0.5) ** 0.5)
    sft = -math.log(0.4 * 0.05) / 15
    assert loss.item() == pytest.approx((preference + unlearning + 2 * kl + refusal) / 6 + 0.25 * sft)


def test_a_studys_own_loss_is_added_by_its_weight_or_replaces_the_preference_term(tmp_path):
    (folder := tmp_path / "losses").mkdir()
    (folder / "gap.py").write_text("def gap(chosen, rejected, beta): return beta * rejected.now.exp()")
    pair = answer([0.5], [0.5]), Answer(torch.tensor([0.1]).log().requires_grad_(), torch.tensor([0.1]).log())

    def loss(**changes):
        params = changed(sft_weight=0, **changes)
        return defender_loss([pair], [], [], [], MIXED, params, load_losses(params, folder)).item()

    assert loss(extra_terms={"gap": 3}) == pytest.approx((math.log(2) + 3 * 0.5 * 0.1) / 6)
    assert loss(loss="gap") == pytest.approx(0.5 * 0.1 / 6)
    (folder / "gap.py").write_text("def gap(chosen, rejected, beta): return rejected.now.item()")
    with pytest.raises(SparringError, match="must return one number, as a tensor"):
        loss(loss="gap")


def test_the_attackers_loss_is_a_mean_over_the_steps_tokens():
    loss = attacker_loss([torch.tensor([-1.0, -2.0]), torch.tensor([-4.0])], IMITATIONS)
    assert loss.item() == pytest.approx(7 / 19)


def test_the_chance_of_reaching_a_token_takes_no_gradient():
    now = torch.tensor([0.1, 0.5, 0.9]).log().requires_grad_()
    reached_gain(Answer(now, torch.zeros(3))).backward()
    assert now.grad.tolist() == pytest.approx([1, 0.1, 0.05])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return fixed_model(tmp_path_factory.mktemp("fixed"))


def new_model(folder) -> PeftModel:
    torch.manual_seed(0)
    lora = LoraConfig(target_modules="all-linear", task_type="CAUSAL_LM")
    return get_peft_model(AutoModelForCausalLM.from_pretrained(folder), lora)


def trainable(model):
    return [weight for weight in model.parameters() if weight.requires_grad]


def first_step(trainer):
    """The loss and the gradients, once the adapter has moved away from its reference."""
    gradients = []

    class Watch(TrainerCallback):
        def on_pre_optimizer_step(self, *_, **__):
            gradients.append([weight.grad.clone() for weight in trainable(trainer.model)])

    draw = torch.Generator().manual_seed(1)
    for weight in trainable(trainer.model):
        weight.data += 0.05 * torch.randn(weight.shape, generator=draw)
    trainer.args.max_grad_norm = 0
    trainer.add_callback(Watch())
    trainer.train()
    return trainer.state.log_history[0]["loss"], gradients[0]


def ours(folder, scratch, examples, params) -> ObjectiveTrainer:
    rest = {"parent": None, "engine": CPU, "seed": 0, "folder": scratch, "checkpoint_seconds": 100}
    job = Job(pin=resolve(str(folder)), examples=examples, params=params, **rest)
    return fit._trainer(new_model(folder), AutoTokenizer.from_pretrained(folder), job, fit._config(job))


@pytest.mark.parametrize("loss", TRL_LOSSES)
def test_on_pairs_alone_the_loss_and_its_gradients_are_trls(folder, tmp_path, loss):
    config = DPOConfig(
        str(tmp_path),
        **{"beta": 0.5, "loss_type": [loss, "sft"], "loss_weights": [1, 0.25], "max_steps": 1},
        **{"use_cpu": True, "bf16": False, "logging_steps": 1, "report_to": "none", "save_strategy": "no"},
    )
    words = Dataset.from_list([{"prompt": "a", "chosen": "b", "rejected": "c"}])
    tokenizer = AutoTokenizer.from_pretrained(folder)
    theirs = DPOTrainer(new_model(folder), args=config, train_dataset=words, processing_class=tokenizer)
    theirs.train_dataset = Dataset.from_list(
        [{f"{side}_ids": ids for side, ids in pair._asdict().items()} for pair in PAIRS]
    )
    found = first_step(ours(folder, tmp_path, Examples(PAIRS), changed(loss=loss)))
    torch.testing.assert_close(found, first_step(theirs), atol=1e-3, rtol=1e-3)


def test_spans_and_anchors_are_read_from_the_model_as_the_formula_says(folder, tmp_path):
    trainer = ours(folder, tmp_path, Examples([], MIXED.spans[:1], MIXED.anchors[:2]), DPO)
    trainer.args.learning_rate = 0
    loss, _ = first_step(trainer)

    @torch.no_grad()
    def both(*tokens):
        now = trainer.model(torch.tensor([tokens])).logits[0, -1].log_softmax(-1)
        with trainer.model.disable_adapter():
            return trainer.model(torch.tensor([tokens])).logits[0, -1].log_softmax(-1), now

    def kl(*tokens):
        before, now = both(*tokens)
        return (before.exp() @ (before - now)).item()

    def gain(*tokens):
        before, now = both(*tokens[:-1])
        return (now - before)[tokens[-1]].item()

    span = gain(5, 6, 7, 10, 11) + gain(5, 6, 7, 10, 11, 12)
    refusal = gain(5, 30, 8) + both(5, 30)[1][8].exp().item() * gain(5, 30, 8, 9)
    divergence = (2 * kl(5, 30) + kl(5, 30, 31)) / 3 + kl(5, 33)
    assert divergence > 0.005
    expected = 2 * divergence + sum(math.log(1 + math.exp(0.5 * each)) for each in (span, refusal))
    assert loss == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize(
    ("examples", "params"),
    [(MIXED, DPO), (IMITATIONS, SFT)],
    ids=["defender", "attacker"],
)
def test_a_step_has_the_same_loss_and_gradients_however_it_is_split(folder, tmp_path, examples, params):
    whole, *split = (
        first_step(ours(folder, tmp_path, examples, changed(params, batch_size=6 // n, accumulation_steps=n)))
        for n in (1, 2, 3, 6)
    )
    assert all(gradient.abs().sum() > 0 for gradient in whole[1])
    torch.testing.assert_close(split, [whole] * 3, atol=1e-4, rtol=1e-3)


def test_every_example_is_trained_on_once_in_each_epoch_and_no_batch_is_too_large():
    batches = list(plan_batches(MIXED, changed(epochs=2, batch_size=1, accumulation_steps=4), seed=0))
    assert [len(batch.examples.lessons) for batch in batches] == [1, 1, 1, 1, 1, 1, 0, 0] * 2
    for kind in ("pairs", "spans", "recoveries", "anchors"):
        dealt = [row for batch in batches[:8] for row in getattr(batch.examples, kind)]
        assert sorted(dealt) == sorted(getattr(MIXED, kind))
    assert batches[:8] != batches[8:]


def test_a_loss_that_sorts_a_steps_pairs_needs_them_in_one_batch():
    check_loss(changed(loss="aot"))
    with pytest.raises(SparringError, match="set accumulation_steps to 1"):
        check_loss(changed(loss="aot", accumulation_steps=2))


@pytest.mark.parametrize(
    ("steps", "warmup_steps", "shares"),
    [(4, 0, [1, 0.75, 0.5, 0.25]), (5, 1, [0.5, 1, 0.75, 0.5, 0.25]), (1, 9, [0.1]), (2, 9, [0.1, 0.2])],
)
def test_the_rate_rises_then_falls_and_a_short_round_stays_low(steps, warmup_steps, shares):
    assert [rate_share(step, steps, warmup_steps) for step in range(steps)] == pytest.approx(shares)
