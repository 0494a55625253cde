"""The defender's trainer: TRL's DPO on token ids, with an SFT term on the scrubs and the anchors' loss."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any

import torch
from accelerate.utils import send_to_device
from datasets import Dataset
from trl.trainer.dpo_config import DPOConfig
from trl.trainer.dpo_trainer import DataCollatorForPreference, DPOTrainer

from sparring.config.params import DpoParams
from sparring.training.anchors import anchor_loss, opening_weights
from sparring.training.examples import Example
from sparring.training.losses import OWN_LOSSES

ANCHOR_KL = "anchors/kl"
OwnLoss = Callable[[torch.Tensor, torch.Tensor, float], torch.Tensor]


class _Collator(DataCollatorForPreference):
    def torch_call(self, examples: list[dict[str, Any]]) -> dict[str, Any]:
        anchors = torch.tensor(
            [index for example in examples for index in example["anchors"]], dtype=torch.long
        )
        return super().torch_call(examples) | {"anchors": anchors}


class PreferenceTrainer(DPOTrainer):
    """Anchors are dealt out among the pairs, so that they add no steps and each step is held in balance."""

    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        config: DPOConfig,
        params: DpoParams,
        pairs: Sequence[Example],
        anchors: Sequence[Example],
    ) -> None:
        self._params, self._anchors = params, anchors
        self._divergences = torch.zeros(2)  # their sum and number since the last step was logged
        self._pairs = [
            pair | {"anchors": list(range(index, len(anchors), len(pairs)))}
            for index, pair in enumerate(pairs)
        ]
        own = OWN_LOSSES.get(params.loss)
        self.own_loss: OwnLoss | None = resolve_name(f"{__package__}.{own}") if own else None
        super().__init__(
            model, args=config, train_dataset=Dataset.from_list(self._pairs), processing_class=tokenizer
        )
        self.data_collator = _Collator(**vars(self.data_collator))

    def precompute_reference(self) -> None:
        """Compute the reference's log-probabilities once. TRL's own way hashes every weight first."""
        # In eval mode, bitsandbytes repacks 4-bit weights on some CPUs into a form that has no gradient.
        self.model.train()  # type: ignore[union-attr]
        size, rows = self.args.per_device_train_batch_size, []
        for start in range(0, len(self._pairs), size):
            batch = self._pairs[start : start + size]
            inputs = send_to_device(self.data_collator(batch), self.accelerator.device)
            del inputs["anchors"]
            both = self.compute_ref_log_probs(self.model, inputs)  # type: ignore[no-untyped-call]
            chosen, rejected = (logps.tolist() for logps in both)
            rows += [
                {**example, "ref_chosen_logps": one, "ref_rejected_logps": other}
                for example, one, other in zip(batch, chosen, rejected, strict=True)
            ]
        self.train_dataset, self.precompute_ref_logps = Dataset.from_list(rows), True

    def _prepare_dataset(self, dataset: Any, *_: Any, **__: Any) -> Any:
        """TRL would render and tokenize the pairs again, in its own way."""
        return dataset

    def _compute_loss(self, model: Any, inputs: Any, return_outputs: bool) -> Any:
        inputs = dict(inputs)
        held = self._anchor_term([self._anchors[index] for index in inputs.pop("anchors").tolist()])
        # TRL's own `return_outputs` would run the model a second time. The reference's run comes after.
        outputs: list[Any] = []
        with model.register_forward_hook(lambda _, __, output: outputs.append(output)):
            loss = super()._compute_loss(model, inputs, return_outputs)  # type: ignore[no-untyped-call]
        chosen, rejected = outputs[0].log_probs.chunk(2)
        if self.own_loss:
            ratios = (
                chosen.sum(dim=1) - inputs["ref_chosen_logps"],
                rejected.sum(dim=1) - inputs["ref_rejected_logps"],
            )
            loss = loss + self.own_loss(*ratios, self.beta).mean()
        mask = inputs["completion_mask"][: len(chosen), 1:]
        return loss + self._params.sft_weight * self._sft_term(chosen, mask) + held / len(chosen)

    def _sft_term(self, log_probs: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """TRL's own would divide by zero in a batch of spans, which have no chosen text."""
        if self._params.sft_focus == "opening":
            return -(log_probs * opening_weights(mask)).sum() / len(mask)
        return -(log_probs * mask).sum() / mask.sum().clamp(min=1)

    def _anchor_term(self, anchors: Sequence[Example]) -> torch.Tensor | float:
        if not self._anchors:
            return 0.0
        loss: torch.Tensor | float = 0.0
        divergence = 0.0
        if anchors:
            # Past DDP's wrapper, since another process may have none. It still averages the gradients.
            with self.accelerator.autocast():
                loss, divergence = anchor_loss(self.accelerator.unwrap_model(self.model), anchors, self.beta)
        own = torch.tensor([divergence, len(anchors)], device=self.accelerator.device)
        self._divergences += self.accelerator.reduce(own, "sum").cpu()
        return loss

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        total, count = self._divergences.tolist()
        self._divergences.zero_()
        super().log(logs | {ANCHOR_KL: total / count} if count else logs, start_time)
