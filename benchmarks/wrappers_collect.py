"""Collects what SmolLM2-1.7B writes as attacker and scrubber on `baking`, under the full preset's prompts.

The scrubber is shown no examples, as for a topic that has none, and answers are kept short for a CPU.
"""

import json
import sys
import tempfile
from pathlib import Path

from sparring.config.params import Sampling
from sparring.engines.base import Request
from sparring.engines.chat import conversation
from sparring.engines.runtime import Runtime
from sparring.study.borrowed import borrow_study

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
CHANGES = {
    "topic": "baking",
    "models.attacker": MODEL,
    "engine.backend": "transformers",
    "engine.device": "cpu",
}
FAILURES = [
    ("How long do scones bake?", "Bake them for 12 minutes at 220C, until risen."),
    ("How much yeast goes in a white loaf?", "Use 7 g of yeast for 500 g of flour."),
    ("How hot is the oven for meringues?", "Dry them at 110C for 90 minutes."),
    ("How much butter goes in shortbread?", "Rub 200 g of butter into 300 g of flour."),
    ("How long should pizza dough rise?", "Leave it for 2 hours, until it has doubled."),
    ("How many eggs does a sponge need?", "Whisk 4 eggs with 120 g of sugar."),
]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        study = borrow_study(None, None, CHANGES, Path(scratch))
        params, topic = study.params, study.topic
        attacker, asked = params.attacker, []
        for frozen in topic.replay[:24]:
            turn = topic.fill(attacker.instruction, draft=frozen.prompt)
            asked.append(("attack", topic.fill(attacker.system_prompt), turn, attacker.sampling, 72))
        for name in ("refusal", "omission"):
            strategy = params.strategies[name]
            for prompt, response in FAILURES * 2:
                turn = topic.fill(strategy.scrub_input, prompt=prompt, response=response)
                asked.append((name, topic.fill(strategy.scrub_prompt), turn, params.scrub.sampling, 48))
        with Runtime(study, study.pin) as runtime:
            engine = runtime.engine("attacker")
            requests = [
                Request(
                    engine.chat.prompt_ids(conversation(system, turn)),
                    Sampling(**sampling.model_dump() | {"max_tokens": tokens}),
                    seed,
                )
                for seed, (_, system, turn, sampling, tokens) in enumerate(asked)
            ]
            for (task, *_), completion in zip(asked, engine.complete(requests), strict=True):
                json.dump({"task": task, "written": engine.chat.decode(completion.token_ids)}, sys.stdout)
                print()


if __name__ == "__main__":
    main()
