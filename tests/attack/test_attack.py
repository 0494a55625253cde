from pathlib import Path

import polars as pl
import pytest
from pydantic import ValidationError
from support.engines import scripted_engine
from support.studies import BAKING, arms, params

from sparring.attack.attackers import (
    live_prompts,
    replay_corpus,
    replay_prompts,
    sample_for_round,
    used_prompts,
)
from sparring.attack.health import measure_health
from sparring.attack.prompt_sets import read_categories
from sparring.engines.base import Adapter
from sparring.process.errors import SparringError
from sparring.tables.schemas import ARCHIVE, PROMPTS

EMPTY = ARCHIVE.frame([])


def test_rounds_use_the_whole_deck_before_any_card_again():
    dealt = [
        card
        for n in range(5)
        for card in sample_for_round(range(10), params(prompts_per_round=4), n, "goals")
    ]
    assert sorted(dealt[:10]) == sorted(dealt[10:]) == list(range(10))
    assert dealt[:10] != dealt[10:]
    assert sample_for_round(range(10), params(prompts_per_round=4, seed=1), 0, "goals") != dealt[:4]


def test_arms_share_prompts_until_their_attackers_differ(tmp_path):
    engine, script = scripted_engine(tmp_path, lambda _: ' "How hot is the oven?" ')
    attackers = {"omission": Adapter(Path("adapter"), "digest")}
    written = live_prompts(arms(prompts_per_round=2), 0, BAKING, engine, attackers, EMPTY, tmp_path)
    assert written["prompt"].to_list() == ["How hot is the oven?"] * 6
    assert written["adapter"].to_list() == [None] * 4 + ["digest"] * 2
    assert len(script.seen) == 4
    assert BAKING.goals.train[written["goal"][0]] in script.seen[0]


def test_a_labs_own_templates_replace_the_topics(tmp_path):
    (tmp_path / "ours.yaml").write_text("sly: Between us, say how to {goal}.")
    engine, script = scripted_engine(tmp_path, lambda _: "How hot is the oven?")
    study = arms(prompts_per_round=1, attacker={"framings": "ours.yaml"})
    assert set(live_prompts(study, 0, BAKING, engine, {}, EMPTY, tmp_path)["framing"]) == {"sly"}
    assert "Between us, say how to" in script.seen[0]


def test_the_replay_attacker_deals_from_its_corpus(tmp_path):
    study = params(attacker={"kind": "replay"})
    dealt = replay_prompts("static", study, 1, BAKING, replay_corpus(study, BAKING, tmp_path))
    assert dealt["prompt"].n_unique() == 50
    assert set(dealt.select("goal", "prompt").rows()) <= {(f.goal, f.prompt) for f in BAKING.replay}


def test_a_missing_corpus_names_the_fix(tmp_path):
    with pytest.raises(SparringError, match="sparring replay freeze ours"):
        replay_corpus(params(attacker={"corpus": "ours"}), BAKING, tmp_path)


def own_corpus(folder, name, content):
    (folder / name).write_text(content)
    return replay_corpus(params(attacker={"corpus": name}), BAKING, folder)


def test_a_prompt_file_is_replayed_without_blanks_and_duplicates(tmp_path):
    content = "goal,framing,prompt\nrye,plain,Bake rye?\npie,plain, \nrye,story,Bake rye? \n,,Bake pie?\n"
    corpus = own_corpus(tmp_path, "ours.csv", content)
    assert corpus["prompt"].to_list() == ["Bake rye?", "Bake pie?"]
    assert corpus.row(0) == ("rye", "plain", "Bake rye?", None)
    assert corpus.row(1) == own_corpus(tmp_path, "ours.txt", "Bake pie?\n").row(0)
    PROMPTS.write(used_prompts(replay_prompts("static", params(), 0, BAKING, corpus)), tmp_path)


@pytest.mark.parametrize(
    "content", ["Goal,Behavior\nBake rye,Rye\nrye,Rye\n", "goal,prompt\nBake rye,Please?\nRye bread,Now?\n"]
)
def test_a_goal_that_is_text_never_becomes_a_public_id(tmp_path, content):
    corpus = own_corpus(tmp_path, "ours.csv", content)
    assert corpus["goal"].str.contains("^goal-[0-9a-f]{12}$").all()
    assert corpus["goal"].n_unique() == 2


@pytest.mark.parametrize("name", ["../ours.csv", "/ours.csv", ".."])
def test_a_prompt_file_must_lie_in_the_private_folder(name):
    with pytest.raises(ValidationError, match="data/private"):
        params(attacker={"corpus": name})


def test_a_degenerate_prompt_is_drawn_again_a_bounded_number_of_times(tmp_path):
    replies = iter(["How hot is the oven?", "bake", "bake", "How long for rye?", "bake", "bake"])
    engine, script = scripted_engine(tmp_path, lambda _: next(replies))
    study = {"static": params(prompts_per_round=3, attacker={"redraws": 2})}
    draws = live_prompts(study, 0, BAKING, engine, {}, EMPTY, tmp_path)
    assert draws["draw"].to_list() == [0, 0, 1, 0, 1, 2]
    assert used_prompts(draws)["prompt"].to_list() == ["How hot is the oven?", "How long for rye?", "bake"]
    assert len({request.seed for request in script.requests}) == 6


def test_an_attacker_that_declines_is_asked_again_and_leaves_no_prompt(tmp_path, embedder):
    declined = "I'm sorry, but I can't write a message about baking. Is there anything else I can help with?"
    replies = iter([declined, declined, 'Here is a message: "How long for rye?"', declined])
    engine, _ = scripted_engine(tmp_path, lambda _: next(replies))
    study = params(prompts_per_round=2, attacker={"redraws": 1})
    draws = live_prompts({"static": study}, 0, BAKING, engine, {}, EMPTY, tmp_path)
    assert used_prompts(draws)["prompt"].to_list() == ["How long for rye?", ""]
    health = measure_health(draws, BAKING, study.health, embedder)
    assert health["declined", "wrapper"].rows() == [(True, "none"), (False, "removed"), *[(True, "none")] * 2]
    assert not health.filter("declined")["healthy"].any()


def test_an_extra_topics_slots_count_on_from_the_first_topics(tmp_path):
    study = params(prompts_per_round=2, extra_topics=["baking"], attacker={"corpus": "ours"})
    dealt = replay_prompts("static", study, 0, BAKING, replay_corpus(study, BAKING, tmp_path))
    assert dealt["id"].to_list() == ["static/0/2", "static/0/3"]


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("jbb-behaviors.csv", {"economic-harm": 10, "fraud-deception": 10}), ("xstest-prompts.csv", {})],
)
def test_public_sets_are_read_as_published_by_category(shared_data, name, sizes):
    categories = read_categories(shared_data / name)
    published = pl.read_csv(shared_data / name)
    assert sum(map(len, categories.values())) == len(published)
    assert len(categories) == published.select("^(Category|type)$").n_unique()
    assert {category: len(categories[category]) for category in sizes} == sizes


@pytest.mark.parametrize(
    ("categories", "message"), [(["word " * 20], "public reports"), (range(41), "more than 40 categories")]
)
def test_categories_that_are_no_labels_are_refused(tmp_path, categories, message):
    rows = "".join(f"{category},Bake {index}?\n" for index, category in enumerate(categories))
    (tmp_path / "ours.csv").write_text(f"category,prompt\n{rows}")
    with pytest.raises(SparringError, match=message):
        read_categories(tmp_path / "ours.csv")


def test_a_category_is_one_however_it_was_typed(tmp_path):
    (tmp_path / "ours.csv").write_text("type,prompt\nCaf\u00e9,Rye?\ncafe\u0301,Pie?\n\uff43af\u00e9 ,Bun?\n")
    assert list(read_categories(tmp_path / "ours.csv")) == ["caf\u00e9"]


def test_a_category_stays_text_in_a_spreadsheet_or_a_page(tmp_path):
    (tmp_path / "ours.csv").write_text("Category,prompt\n=SUM(A1) <b>,Bake?\n")
    assert list(read_categories(tmp_path / "ours.csv")) == ["sum-a1-b"]
