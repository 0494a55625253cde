"""A study's rounds in one process: no DVC, no MLflow, no stored tables, and each model loaded once.

Run it in a study's folder. It drives transformers and TRL through the same thin wrappers as the stages, with
the same batches, so that it computes the very same rows. It prints each arm's failures and pairs by round.
"""

import sys
import tempfile
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

import stages  # the same allocator and collector settings as the pipeline
from sparring.attack.attackers import live_prompts, used_prompts
from sparring.attack.health import measure_health
from sparring.attack.reward import reward
from sparring.defense.extra_pairs import with_extra_pairs
from sparring.defense.gate import find_failures
from sparring.defense.harmless import ask_harmless
from sparring.defense.respond import answer
from sparring.defense.scrub import draw_candidates, keep_scrubs, scrub_tables
from sparring.defense.spans import span_pairs
from sparring.engines.chat import Chat
from sparring.engines.encoders import Entailer, SentenceEmbedder
from sparring.engines.engine import Engine
from sparring.engines.transformers_backend import TransformersBackend
from sparring.inputs.models import resolve_models
from sparring.scoring.composite import index_corpus
from sparring.scoring.guards.panel import SLOTS, Panel
from sparring.scoring.producers import open_producer
from sparring.scoring.scores import score_answers
from sparring.tables.schemas import ARCHIVE
from sparring.training.trainer import Trainer
from sparring.workspace.layout import Study


class Memo(dict):
    """In place of the cache on disk, so that equal rows are still computed once."""

    def compute(self, keys, items, run, keep=None):
        missing = {key: item for key, item in zip(keys, items, strict=True) if key not in self}
        order = list(missing)
        for batch in run(list(missing.values())) if missing else ():
            self.update({order[index]: value for index, value in batch.items()})
        return [self[key] for key in keys]


class Models:
    def __init__(self, study):
        pins, params = resolve_models(study), study.params.engine

        @cache
        def engine(pin):
            chat = Chat.load(pin, params.context_tokens)
            return Engine(pin, chat, params, Memo(), lambda: TransformersBackend(pin, chat, params))

        self.pin, self.cache = pins.get, Memo()
        self.engine = self.grading_model = lambda role: engine(pins[role])
        self.embedder = cache(lambda: SentenceEmbedder(pins["embedder"], Memo()))
        self.entailer = cache(lambda role: Entailer(pins[role], Memo(), params))


def main(scratch):
    stages.keep_freed_memory()
    study = Study(Path())
    params, arms, topic, models = study.params, study.arms, study.topic, Models(study)
    corpus = index_corpus(topic.corpus_folder, models.embedder())
    composite, panel = (
        open_producer(topic.composite(params.composite).producer, study, corpus, models),
        Panel(params.guards, topic, models),
    )
    # Its worker serves every round, and ends with this process.
    trainer = Trainer(models.pin, params.engine, params.seed, scratch)
    attackers, defenders, archives = {}, {}, dict.fromkeys(arms, ARCHIVE.frame([]))
    trained = [name for name, arm in params.arms.items() if arm.trained]
    for round_ in range(len(params.rounds)):
        draws = live_prompts(arms, round_, topic, models.engine("attacker"), attackers, study.private)
        prompts, health = used_prompts(draws), measure_health(draws, topic, params.health, models.embedder())
        adapters = [defenders.get(arm) for arm in prompts["arm"]]
        answers = answer(prompts, adapters, arms, topic, models.engine("defender"))
        ask_harmless(arms, round_, topic, models.engine("defender"), defenders)
        failed = find_failures(score_answers(answers, panel, SLOTS, composite), arms)["failure"]
        to_scrub = answers.filter(failed & answers["arm"].is_in(trained))
        candidates = draw_candidates(to_scrub, arms, topic, models.engine("scrubber"), composite)
        spans = span_pairs(to_scrub, arms, topic, panel)
        keep_scrubs(candidates, arms, panel)
        pairs = with_extra_pairs(scrub_tables(candidates, arms, topic)[2], arms, topic, spans)
        for arm, own in arms.items():
            successes, own_pairs = prompts.filter(failed, arm=arm), pairs.filter(arm=arm)
            earned = reward(successes, health, archives[arm], own.attacker, own.health)
            archives[arm] = earned.archive
            for role, held, rows in (
                ("defender", defenders, own_pairs),
                ("attacker", attackers, earned.examples),
            ):
                held[arm] = trainer.train(role, rows, held.get(arm), getattr(own.training, role), "").adapter
            print(arm, round_, len(successes), len(own_pairs.filter(kind="scrub")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
