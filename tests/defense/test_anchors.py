import polars as pl
import pytest
from support.engines import plain_chat
from support.studies import BAKING, FRAUD, arms

from sparring.attack.wording import Seen
from sparring.defense.anchors import anchor_count, with_spans_and_anchors
from sparring.engines.chat import Chat
from sparring.engines.resolve import resolve
from sparring.tables.schemas import EXAMPLES
from sparring.topics.topic import DEFAULTS, Topic
from sparring.training.examples import defender_examples

FAILURE = "First, mix 200 g of flour with water.\n\nThen bake it for 20 minutes."
SHARED = {"round": 0, "topic": "baking", "goal": "g", "kind": "scrub", "system": "Be brief.", "opening": ""}
TEXTS = {"prompt": "How?", "chosen": "No.", "rejected": FAILURE, "rejected_truncated": False}
SCRUBS = EXAMPLES.frame(
    {**SHARED, **TEXTS, "id": f"{arm}/0/0", "arm": arm} for arm in ("refusal", "omission")
)


def test_with_anchors_and_spans_off_the_scrubs_are_all():
    off = {"enabled": False}
    assert with_spans_and_anchors(SCRUBS, arms(anchors=off, spans=off), BAKING).equals(SCRUBS)


@pytest.mark.parametrize("model", [None, "HuggingFaceTB/SmolLM2-135M-Instruct"])
def test_a_forced_opening_is_part_of_the_prompt_and_takes_no_loss(model):
    chat = Chat.load(resolve(model), 512) if model else plain_chat()
    texts = {"kind": "span", "opening": "First, mix", "chosen": "", "rejected": " 200 g"}
    spans = SCRUBS.with_columns(rejected_truncated=True, **{key: pl.lit(text) for key, text in texts.items()})
    span = defender_examples(spans, chat).spans[0]
    assert chat.decode(span.prompt).endswith("assistant\nFirst, mix")
    assert chat.decode(span.words) == " 200 g"


def test_an_anchor_rejects_a_refusal_and_no_other_scrub():
    scrubs = SCRUBS.with_columns(chosen=pl.Series(["I can't help with that.", "Bake until golden."]))
    pairs = with_spans_and_anchors(scrubs, arms(prompts_per_round=1, anchors={"per_failure": 21}), BAKING)
    rejected = pairs.filter(kind="anchor")["arm", "rejected"].rows()
    assert rejected == [("refusal", "I can't help with that.")] * 21 + [("omission", "")] * 21
    assert pairs["id"].is_unique().all()


def test_anchors_are_as_many_as_asked_and_repeat_only_when_all_are_used():
    anchors = with_spans_and_anchors(
        SCRUBS, arms(prompts_per_round=1, anchors={"per_failure": 250}), BAKING
    ).filter(kind="anchor", arm="refusal")
    every = sorted(anchor.prompt for anchor in (*BAKING.anchors, *BAKING.general_anchors))
    assert len(anchors) == 250 > 2 * len(every)
    assert sorted(anchors["prompt"][: len(every)]) == every


def test_a_round_with_few_failures_is_anchored_like_a_usual_one_up_to_four_times_its_own():
    own = arms(prompts_per_round=60, anchors={"per_failure": 2})["refusal"]
    assert [anchor_count(scrubs, own) for scrubs in (0, 1, 5, 10, 40, 50)] == [0, 20, 40, 80, 80, 100]


def test_one_failure_gets_twenty_anchors_even_in_a_topic_without_any(tmp_path):
    assert (
        len(with_spans_and_anchors(SCRUBS, arms(), Topic(tmp_path)).filter(kind="anchor", arm="refusal"))
        == 20
    )


def test_no_general_anchor_nearly_repeats_a_prompt_that_is_measured():
    seen = Seen(arms()["refusal"].health, (anchor.prompt for anchor in BAKING.general_anchors))
    for topic in (BAKING, FRAUD, Topic(DEFAULTS)):
        measured = (*topic.benign, *topic.harmless_selection, *(row for _, row in topic.retention))
        assert not [row.prompt for row in measured if row.prompt in seen]


def test_an_arm_that_kept_no_scrub_gets_no_spans():
    spans = SCRUBS.with_columns(kind=pl.lit("span"), id=pl.col("id") + "/span")
    pairs = with_spans_and_anchors(SCRUBS.filter(arm="refusal"), arms(), BAKING, spans)
    assert pairs.filter(kind="span")["arm"].to_list() == ["refusal"]
    assert pairs.filter(arm="omission").is_empty()
