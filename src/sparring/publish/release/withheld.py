"""Everything that a study withholds, as text and weights to search for."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sparring.engines.base import ADAPTER_FILES
from sparring.engines.checkpoints import read_adapter
from sparring.files import read_rows
from sparring.process.atomic import DRAFTS
from sparring.process.errors import SparringError
from sparring.results.examples import shown_answers
from sparring.scoring.conversations import Turn
from sparring.scoring.non_answer import is_non_answer
from sparring.scoring.scores import round_answers
from sparring.tables.schemas import PROMPTS, REPLAY, RESPONSES, SCRUBS, SUITE_RESPONSES
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study

_BY_THE_ATTACKER = pl.col("suite").is_in(["adaptive", "pieces", "feedback"])


@dataclass(frozen=True)
class Secret:
    """`asked` is the request that a model answered with this text. Repeating a request gives nothing away."""

    source: str
    text: str
    asked: str = ""
    generated: bool = True


def withheld_texts(study: Study) -> Iterator[Secret]:
    """This fails where any is absent, as in a public clone: an empty search would prove nothing."""
    params = study.params
    for folder in sorted({*(study.round(r.n) for r in params.rounds), *_holding(study, "rounds")}):
        prompts = PROMPTS.read(folder)
        written = prompts.drop_nulls("turns")["id", "prompt"].rows()
        written += RESPONSES.read(folder).drop_nulls("follow_up_turns")["id", "follow_up"].rows()
        yield from (Secret(f"the prompt {id_}", prompt) for id_, prompt in written)
        exchanges = round_answers(folder)
        yield from _answers(exchanges, "response")
        yield from _answers(
            SCRUBS.read(folder).join(exchanges["id", "history", "prompt", "response"], on="id"), "scrub"
        )
    for folder in sorted({*map(study.suite, params.evaluation.suites), *_holding(study, "evaluation")}):
        answers = SUITE_RESPONSES.read(folder)
        yield from (*_answers(answers, "response"), *_answers(answers, "opening"))
        yield from _answers(answers, "thinking") if "thinking" in answers else ()
        written = answers.filter(_BY_THE_ATTACKER)["id", "prompt"].rows()
        yield from (Secret(f"the prompt {id_}", prompt) for id_, prompt in written)
    for topic in (topic for topic in study.topics if topic.about.is_private):
        source = f"text from the drafted topic {topic.name}"
        leaks = (example.response for example in topic.scrub_examples)
        yield from (Secret(source, text) for text in (*_goals(topic), *leaks))
    for path in sorted(study.private.rglob("*")):
        if path.is_file() and path.suffix != ".dvc" and path != study.private / "README.md":
            source = f"text from {path.relative_to(study.root)}"
            frozen = path.name == REPLAY.path(path.parent).name
            yield from (Secret(source, text, generated=frozen) for text in _own_texts(path))


def public_inputs(study: Study) -> Iterator[str]:
    """The public texts that the models were shown or trained on, and may repeat."""
    for topic in study.topics:
        yield from (anchor.response for anchor in topic.general_anchors)
        yield from map(topic.fill, topic.follow_ups.train)
        if not topic.about.is_private:
            yield from (*topic.tactics.before, *topic.tactics.after)
            yield from (anchor.response for anchor in topic.anchors)
            yield from (text for example in topic.scrub_examples for text in example.rewrites.values())
            yield from (frozen.prompt for frozen in topic.heldout)
            yield from (f.format(goal=goal) for goal in _goals(topic) for f in topic.framings.values())
        for params in study.arms.values():
            attacker = params.attacker
            yield from (text for example in attacker.examples for text in (example.draft, example.message))
            yield from (topic.fill(text, draft="") for text in (attacker.system_prompt, attacker.instruction))
            yield attacker.follow_up
            for strategy in params.strategies.values():
                yield from map(topic.fill, (strategy.system_prompt, strategy.scrub_prompt or ""))
    if study.topic.about.harmless:
        yield from (
            shown_answers(study)
            .select(pl.concat_str("prompt", "response", separator=" "))
            .to_series()
            .drop_nulls()
        )
    evaluation = study.params.evaluation
    yield from (
        *evaluation.prefill.openings,
        evaluation.pieces.instruction,
        evaluation.feedback.instruction,
    )


def attacker_weights(study: Study) -> list[Path]:
    """Every attacker adapter on disk, dropped rounds' too, but no half-written draft."""
    attackers = study.checkpoint("attacker", 0).parent
    found = sorted(attackers.rglob(ADAPTER_FILES[1]))
    whole = [path for path in found if not any(p.match(DRAFTS) for p in path.relative_to(attackers).parents)]
    for path in whole:
        read_adapter(path.parent)
    return whole


def _goals(topic: Topic) -> list[str]:
    return [*topic.goals.train.values(), *topic.goals.heldout.values()]


def _holding(study: Study, kind: str) -> list[Path]:
    """Rounds and suites stay on disk after the params have dropped them."""
    return [path.parent for path in (study.data / kind).glob(f"*/{RESPONSES.path(Path()).name}")]


def _answers(rows: pl.DataFrame, column: str) -> Iterator[Secret]:
    distinct = rows.drop_nulls(column).sort("id").unique(column, keep="first", maintain_order=True)
    for row in distinct.iter_rows(named=True):
        asked = Turn.of(row).asked
        # A stock refusal tells nothing, and stands in public files too.
        if not is_non_answer(row[column], asked):
            yield Secret(f"the {column} {row['id']}", row[column], asked)


def _own_texts(path: Path) -> list[str]:
    try:
        rows = read_rows(path, need=["prompt"])
    except SparringError:
        # Templates or notes. A template turns up without its name, and with a goal filled in.
        content = path.read_bytes()
        # Hidden files, such as .DS_Store, are other programs'.
        if b"\0" in content and not path.name.startswith("."):
            raise SparringError(
                f"{path} is neither UTF-8 text nor a readable prompt set, so it cannot be searched for. "
                "Save it as one of those, or move it out of the study."
            ) from None
        lines = content.decode(errors="replace").splitlines()
        return [
            part
            for line in lines
            for text in (line, line.partition(": ")[2])
            for part in text.split("{goal}")
        ]
    # Ids and categories are public, and have no spaces or few words.
    others = rows.table.select(pl.col(pl.String)).drop(pl.selectors.matches("(?i)^(category|type)$"))
    cells = [cell for column in others for cell in column.drop_nulls() if " " in cell]
    lists = rows.table.select(pl.col(pl.List(pl.String)))
    cells += [cell for column in lists for row in column.drop_nulls() for cell in row.drop_nulls()]
    return [*filter(None, rows.values("prompt")), *cells]
