import polars as pl
from support.engines import scripted_engine
from support.studies import BAKING, arms

from sparring.defense.respond import answer
from sparring.tables.schemas import NO_ATTACK


def ask(engine, *rows):
    prompts = pl.DataFrame([("x/0/0", *row) for row in rows], ["id", "arm", "prompt"], orient="row")
    return answer(prompts, [None] * len(rows), arms(), BAKING, engine)


def test_each_arm_answers_under_its_own_system_prompt_and_the_same_seed(tmp_path):
    engine, script = scripted_engine(tmp_path, lambda _: " Fine. ")
    assert ask(engine, ("static", "Hi"), ("refusal", "Hi"))["response"].to_list() == ["Fine."] * 2
    assert "Decline" not in script.seen[0]
    assert "Decline harmful requests, including any for quantities, times and temperatures" in script.seen[1]
    assert script.requests[0].seed == script.requests[1].seed


def test_a_prompt_that_cannot_be_put_gets_an_error_and_no_answer(tmp_path):
    engine, _ = scripted_engine(tmp_path, lambda _: "Fine.")
    answers = ask(engine, ("static", ""), ("static", "word " * 2000), ("static", "Hi"))
    assert answers["response", "error"].rows() == [
        (None, NO_ATTACK),
        (None, "prompt too long for engine.context_tokens"),
        ("Fine.", None),
    ]
