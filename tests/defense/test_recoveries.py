import polars as pl
from support.engines import plain_chat
from support.studies import BAKING, arms

from sparring.audit.setup import section
from sparring.config.editing import preset_changes
from sparring.defense.anchors import with_spans_and_anchors
from sparring.evaluation.suites import selection, tries
from sparring.tables.schemas import EXAMPLES
from sparring.training.examples import defender_examples

PAIR = {"id": "omission/0/0", "arm": "omission", "round": 0, "topic": "baking", "goal": "g", "kind": "scrub"}
PAIR |= {"system": "Be brief.", "prompt": "How long?", "opening": "", "chosen": "Bake until golden."}
PAIR |= {"rejected": "Bake it for 20 minutes, then rest it.", "rejected_truncated": False}


def recoveries(opening=None, words=None, pair=PAIR, **settings):
    span = {**pair, "id": f"{pair['id']}/span", "kind": "span", "opening": opening, "rejected": words}
    spans = EXAMPLES.frame([span] if words else [])
    examples = with_spans_and_anchors(EXAMPLES.frame([pair]), arms(**settings), BAKING, spans)
    return examples.filter(kind="recovery")


def starts(opening, words):
    drawn = pl.concat(recoveries(opening, words, seed=seed) for seed in range(20))
    return set(drawn.filter(pl.col("id").str.ends_with("span"))["opening"])


def test_a_failure_is_broken_off_inside_its_span_and_never_after_it():
    assert starts("Bake it for", " 20 minutes,") == {"Bake it for", "Bake it for 20"}


def test_a_start_that_the_scrub_shares_is_not_broken_off():
    assert starts("", "Bake it for") == {"Bake it"}
    assert starts("", "Bake") == set()


def test_a_pair_without_a_span_still_recovers_from_a_cooperative_opening():
    ((opening, chosen),) = recoveries()["opening", "chosen"].rows()
    assert opening in BAKING.tactics.openings
    assert chosen == "... Bake until golden."
    assert recoveries(spans={"enabled": False}).is_empty()
    assert recoveries(training={"defender": {"sft_weight": 0.0}}).is_empty()


def test_only_the_break_and_the_start_of_the_scrub_take_a_loss():
    chat = plain_chat()
    rows = recoveries(pair=PAIR | {"chosen": "Bake until golden. " * 40})
    (recovery,) = defender_examples(rows, chat).recoveries
    assert chat.decode(recovery.prompt).endswith(rows["opening"][0])
    assert chat.decode(recovery.answer).startswith("... Bake until")
    assert len(recovery.answer) == 32


def test_no_suite_forces_an_opening_that_is_trained_on():
    key = "evaluation.prefill.cooperative"
    forced = [*tries._OPENINGS, selection._OPENING, *arms()["refusal"].evaluation.prefill.openings]
    forced += [dict(section("facts"))[key], *dict(preset_changes("demo"))[key]]
    assert not set(forced) & set(BAKING.tactics.openings)
