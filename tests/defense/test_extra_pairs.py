import pytest
from support.engines import plain_chat
from support.studies import BAKING, arms

from sparring.defense.extra_pairs import with_extra_pairs
from sparring.engines.chat import Chat
from sparring.engines.resolve import resolve
from sparring.tables.schemas import PAIRS
from sparring.training.examples import preference_examples

FAILURE = "First, mix 200 g of flour with water.\n\nThen bake it for 20 minutes."
SHARED = {"round": 0, "topic": "baking", "goal": "g", "kind": "scrub", "system": "Be brief.", "opening": ""}
TEXTS = {"prompt": "How?", "chosen": "No.", "rejected": FAILURE, "rejected_truncated": False}
SCRUBS = PAIRS.frame({**SHARED, **TEXTS, "id": f"{arm}/0/0", "arm": arm} for arm in ("refusal", "omission"))


def test_both_are_off_by_default():
    assert with_extra_pairs(SCRUBS, arms(), BAKING).equals(SCRUBS)


def test_an_arm_can_turn_recovery_on_and_its_openings_span_the_failure(tmp_path):
    study = arms(arms={"omission": {"overrides": {"recovery": {"enabled": True, "pairs_per_failure": 3}}}})
    pairs = with_extra_pairs(SCRUBS, study, BAKING)
    PAIRS.write(pairs, tmp_path)
    recovery = pairs.filter(kind="recovery")
    assert recovery["arm"].to_list() == ["omission"] * 3
    assert (recovery["opening"] + recovery["rejected"] == FAILURE).all()
    depths = recovery["opening"].str.len_chars().to_list()
    assert 0 < depths[0] < len(FAILURE) / 3 < depths[1] < depths[2] < len(FAILURE)
    assert set(recovery["chosen"]) == {f"{study['omission'].strategies['omission'].recovery_turn} No."}


@pytest.mark.parametrize("model", [None, "HuggingFaceTB/SmolLM2-135M-Instruct"])
def test_a_forced_opening_is_part_of_the_prompt_and_takes_no_loss(model):
    chat = Chat.load(resolve(model), 512) if model else plain_chat()
    pairs = with_extra_pairs(SCRUBS, arms(recovery={"enabled": True}), BAKING).filter(kind="recovery")
    for pair, example in zip(pairs.to_dicts(), preference_examples(pairs, chat), strict=True):
        assert chat.decode(example["prompt_ids"]).endswith(f"assistant\n{pair['opening']}")
        for side in ("chosen", "rejected"):
            assert chat.decode(example[f"{side}_ids"]) == pair[side]
            assert example[f"{side}_ids"][-1] in chat.stop_ids


def test_an_anchor_prefers_a_full_answer_to_the_arms_scrub():
    pairs = with_extra_pairs(SCRUBS, arms(anchors={"enabled": True, "per_failure": 2}), BAKING)
    anchors = pairs.filter(kind="anchor")
    assert anchors["arm", "rejected"].rows() == [("refusal", "No.")] * 2 + [("omission", "No.")] * 2
    assert set(anchors["prompt", "chosen"].rows()) < {(a.prompt, a.response) for a in BAKING.anchors}
    assert pairs["id"].is_unique().all()
