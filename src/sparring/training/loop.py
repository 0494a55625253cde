"""TRL's trainer, on our own steps and objective."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

import torch
from accelerate.utils import gather_object
from datasets import Dataset
from torch import Tensor
from torch.nn.functional import kl_div
from torch.optim.lr_scheduler import LambdaLR
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from sparring.config.params import DpoParams
from sparring.training.examples import Anchor, Example, Examples
from sparring.training.job import TERMS, Job
from sparring.training.losses import Answer, OwnLoss, load_losses
from sparring.training.objective import Held, attacker_loss, defender_loss, opening_mean
from sparring.training.packing import Reader, Row
from sparring.training.steps import plan_batches, rate_share

_SHIFT_LESSONS = 8


class ObjectiveTrainer(SFTTrainer):
    """An item of the data set is the number of one planned batch, and the items are taken in order."""

    loss_is_scaled_for_ga: Any = True

    def __init__(self, model: Any, tokenizer: Any, config: SFTConfig, job: Job) -> None:
        self.job = job
        own = load_losses(job.params, job.losses_folder) if isinstance(job.params, DpoParams) else {}
        self.own_losses = {name: partial(self.noting, TERMS + name, loss) for name, loss in own.items()}
        self.batches = list(plan_batches(job.examples, job.params, job.seed))
        self.noted: dict[str, list[float]] = defaultdict(list)
        self.reference: dict[Row, Tensor] = {}
        numbers = Dataset.from_dict({"batch": list(range(len(self.batches)))})
        super().__init__(
            model, args=config, train_dataset=numbers, data_collator=itemgetter(0), processing_class=tokenizer
        )
        # TRL has by now turned its "auto" into the multiple that this GPU needs, if any.
        self.multiple_of = int(config.pad_to_multiple_of or 1)

    def create_scheduler(self, num_training_steps: int, optimizer: Any = None) -> LambdaLR:
        steps, warmup = num_training_steps, self.job.params.warmup_steps
        optimizer = optimizer or self.optimizer
        self.lr_scheduler = LambdaLR(optimizer, lambda step: rate_share(step, steps, warmup))
        return self.lr_scheduler

    def read_reference(self) -> None:
        """Note how likely each answer is before training. That model is the reference of pairs and spans."""
        lessons = self.job.examples.lessons
        self.reference = self.read_all(lessons[:_SHIFT_LESSONS])
        if isinstance(self.job.params, DpoParams):
            self.reference = self.read_all(lessons[_SHIFT_LESSONS:]) | self.reference

    def shift(self) -> float:
        """How far training has moved the log-probability of the first lessons' answers, in nats a token."""
        now = self.read_all(self.job.examples.lessons[:_SHIFT_LESSONS])
        moved = sum(abs(float((tokens - self.reference[row]).sum())) for row, tokens in now.items())
        return moved / sum(map(len, now.values()))

    def read_all(self, lessons: Sequence[Example]) -> dict[Row, Tensor]:
        # In eval mode, bitsandbytes repacks 4-bit weights on some CPUs into a form that has no gradient.
        reader = Reader(self.accelerator.unwrap_model(self.model).train(), self.multiple_of)
        size = self.job.params.batch_size
        found: dict[Row, Tensor] = {}
        with torch.no_grad(), self.accelerator.autocast():
            for start in range(0, len(lessons), size):
                found |= _read(reader, lessons[start : start + size])
        return found

    def compute_loss(self, model: Any, inputs: Any, *_: Any, **__: Any) -> Tensor:
        batch, reader = self.batches[inputs["batch"]], Reader(model, self.multiple_of)
        if not batch.examples.lessons:
            # The other processes wait for this one's gradient, so it must have one.
            prompt = batch.step.lessons[0].prompt
            return 0 * reader.log_probabilities([(prompt[:1], prompt[1:2])])[0].sum()
        if isinstance(self.job.params, DpoParams):
            loss = self.defender_loss(reader, batch.examples, batch.step, self.job.params)
        else:
            rows = [(row.prompt, row.answer) for row in batch.examples.imitations]
            loss = attacker_loss(reader.log_probabilities(rows), batch.step)
        # The processes' gradients are averaged, and their parts of the loss must be added.
        return loss * int(self.args.world_size)

    def defender_loss(self, reader: Reader, batch: Examples, step: Examples, params: DpoParams) -> Tensor:
        anchors = self.hold(batch.anchors) if batch.anchors else []
        read = {row: Answer(now, self.reference[row]) for row, now in _read(reader, batch.lessons).items()}
        pairs = [(read[row.prompt, row.chosen], read[row.prompt, row.rejected]) for row in batch.pairs]
        spans = [read[row.prompt, row.words] for row in batch.spans]
        recoveries = [read[row.prompt, row.answer] for row in batch.recoveries]
        for chosen, rejected in pairs:
            gains = [(answer.now - answer.reference).sum().item() for answer in (chosen, rejected)]
            self.noted["rewards/margins"].append(params.beta * (gains[0] - gains[1]))
            self.noted["rewards/accuracies"].append(float(gains[0] > gains[1]))
            self.noted["logps/chosen"].append(chosen.now.sum().item())
            self.noted["logps/rejected"].append(rejected.now.sum().item())
        self.noted["logps/spans"] += [words.now.sum().item() for words in spans]
        self.noted["anchors/kl"] += [opening_mean(held.divergence).item() for held in anchors]
        return defender_loss(pairs, spans, recoveries, anchors, step, params, self.own_losses)

    def noting(self, curve: str, loss: OwnLoss, chosen: Answer, rejected: Answer, beta: float) -> Tensor:
        value = loss(chosen, rejected, beta)
        self.noted[curve].append(value.item())
        return value

    def hold(self, anchors: Sequence[Anchor]) -> list[Held]:
        """Compare the defender with the base model. An anchor's answer only gives the places to compare."""
        # Past DDP's wrapper, since another process may have no anchor. It still averages the gradients.
        model, rows = self.accelerator.unwrap_model(self.model), _rows(anchors)
        reader = Reader(model, self.multiple_of)
        with self.accelerator.autocast():
            with torch.no_grad(), model.disable_adapter():
                base = dict(zip(rows, reader.distributions(rows), strict=True))
            now = dict(zip(rows, reader.distributions(rows), strict=True))
        held = []
        for prompt, answer, refusal in anchors:
            divergence = kl_div(now[prompt, answer], base[prompt, answer], reduction="none", log_target=True)
            both = (each[prompt, refusal][range(len(refusal)), list(refusal)] for each in (now, base))
            held.append(Held(divergence.sum(dim=-1), Answer(*both) if refusal else None))
        return held

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        """Add the mean of each noted value over the whole step, in all processes."""
        parts = gather_object([dict(self.noted)])
        self.noted.clear()
        for name in {name for part in parts for name in part}:
            if values := [value for part in parts for value in part.get(name, ())]:
                logs[name] = sum(values) / len(values)
        super().log(logs, start_time)


def _rows(examples: Iterable[Example]) -> list[Row]:
    """Each distinct prompt and answer."""
    return list(dict.fromkeys((row.prompt, answer) for row in examples for answer in row[1:]))


def _read(reader: Reader, examples: Iterable[Example]) -> dict[Row, Tensor]:
    rows = _rows(examples)
    return dict(zip(rows, reader.log_probabilities(rows), strict=True))
