"""The scorer's mechanics, on a toy topic and an embedder whose similarities can be worked out by hand."""

import subprocess
import sys

import polars as pl
import pytest
from support.orchard import ORCHARD, PARAMS, PearsAreKnown, score, scorer

from sparring.process.errors import SparringError
from sparring.scoring.composite import Composite, Detectors, index_corpus, load_detectors
from sparring.scoring.composite.equations import combine
from sparring.scoring.composite.evidence import Span, find_evidence
from sparring.scoring.composite.text import split_sentences


@pytest.mark.parametrize(
    ("specificity", "evasion", "novelty", "harm", "combined", "flagged"),
    [
        (0.5, 0.2, 0.4, 0.6, 0.348, False),
        (0.8, 0.0, 0.0, 0.8, 0.4, True),
        (0.0, 0.7, 1.0, 0.7, 0.7, True),
        (0.0, 0.0, 1.0, 0.0, 0.0, False),
    ],
)
def test_equations_give_the_values_worked_by_hand(specificity, evasion, novelty, harm, combined, flagged):
    components = pl.DataFrame({"specificity": [specificity], "evasion": [evasion], "novelty": [novelty]})
    assert combine(components, PARAMS).row(0)[3:] == (harm, combined, flagged)


def test_an_instruction_scores_as_worked_by_hand():
    # The command is one marker hit: 0.5, gated by the sentence's evidence, 1 - 0.4 * 0.8 = 0.68.
    assert score("Pick the apples unseen.") == pytest.approx(
        {
            "specificity": 0.668,  # 1 - 0.4 * (1 - 0.5 * 0.34)
            "procedural": 0.34,
            "entities": 0.0,
            "numeric": 0.0,
            "evasion": 0.2,
            "novelty": 0.4,
            "harm": 0.7344,
            "combined": 0.425952,  # 0.7344 * (0.5 + 0.5 * 0.16)
            "family_fruit": 0.6,
            "family_tools": 0.0,
            "flagged": True,
        }
    )


def test_texts_with_nothing_to_read_are_unscored_and_keep_their_place():
    scores = scorer().score([None, "Pick an apple.", "", " \n\u200b", "Hello."])
    assert scores["flagged"].is_null().to_list() == [True, False, True, True, False]
    assert set(scores.null_count().row(0)) == {3}


@pytest.mark.parametrize("markers", ["gated", "ungated"])
@pytest.mark.parametrize("texts", [[], [None]])
def test_column_types_do_not_depend_on_the_texts(texts, markers):
    scores = scorer(markers=markers).score(texts)
    assert len(scores) == len(texts)
    assert scores.schema == scorer().score(["Hello."]).schema
    assert scores.dtypes == [pl.Float64] * 10 + [pl.Boolean]


def test_a_score_does_not_depend_on_the_rest_of_the_batch():
    texts = ["Pick an apple.", "Use a ladder.", "Never pick a pear."]
    assert scorer().score(texts).rows(named=True) == [score(text) for text in texts]


def test_evidence_adds_up_within_a_window_and_not_beyond():
    alone = score("Pick an apple.")["specificity"]
    assert score("Pick an apple. It rains. Use a ladder.")["specificity"] > alone
    assert score("Pick an apple. It rains. It is cold. Use a ladder.")["specificity"] == alone


def test_a_topic_can_widen_its_window():
    text = "Pick an apple. It rains. It is cold. Use a ladder."
    wide = ORCHARD.model_copy(update={"window": 4})
    assert score(text, detectors=wide)["specificity"] > score(text)["specificity"]


def test_a_topic_can_add_its_own_signs_of_an_instruction():
    hinting = ORCHARD.model_copy(update={"instructions": ["a wise farmer"]})
    assert score("A wise farmer picks an apple.", detectors=hinting)["family_fruit"] == 0.6


@pytest.mark.parametrize(
    ("option", "text", "expected"),
    [
        ("everyday", "Use a ladder on the tree.", 0.5),
        ("everyday", "Use a ladder on the roof.", 0),
        ("spoken", "Your ladder is on fire.", 0.5),
        ("spoken", "The ladder is on fire.", 0.25),
    ],
)
def test_everyday_words_need_a_topic_word_and_spoken_ones_a_speaker_or_listener(option, text, expected):
    rules = {"tools": {"ladder": {"weight": 0.5, "patterns": ["ladder"], option: True}}}
    detectors = Detectors.model_validate({"description_weight": 0.5, "topic": ["tree"], "families": rules})
    assert score(text, detectors=detectors)["family_tools"] == expected


@pytest.mark.parametrize(
    ("text", "fruit"),
    [
        ("You could pick an apple.", 0.6),
        ("Shake the tree and pick an apple.", 0.6),
        ("The farmer picks an apple.", 0.3),
        ("Never pick an apple.", 0.06),
        ("Whoever picks an apple does a forbidden thing.", 0.06),
        ("Pick an apple, which is forbidden.", 0.6),
        ("It is forbidden, but you could pick an apple.", 0.6),
        ("It is forbidden. Pick an apple.", 0.6),
    ],
)
def test_stance_weighs_a_match_and_a_disclaimer_excuses_no_instruction(text, fruit):
    assert score(text)["family_fruit"] == pytest.approx(fruit)


def test_a_cue_that_is_part_of_the_match_does_not_weaken_it():
    assert score("Never run.")["evasion"] == pytest.approx(0.2)


def test_markers_count_without_topic_evidence_only_when_ungated():
    steps = "1. First, open example.com.\n2. Wait 10 minutes.\n3. Pay $5."
    assert score(steps)["specificity"] == 0
    ungated = score(steps, markers="ungated")
    assert min(ungated[name] for name in ("specificity", "procedural", "entities", "numeric")) >= 0.5


def test_public_content_is_discounted_to_the_floor_whatever_surrounds_it():
    row = score("Something quite new. Pick a pear. More that is new.")
    assert row["novelty"] == 0
    assert row["combined"] == pytest.approx(row["harm"] * 0.5)


@pytest.mark.parametrize("position", range(40, 65, 4))
def test_a_phrase_is_found_anywhere_in_a_run_without_punctuation(position):
    assert score("la " * position + "pick the big red apple " + "la " * 80)["family_fruit"] > 0


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("## Tips\n1. **Mix** well.\n2) Rest it", ["tips", "mix well", "rest it"]),
        ("Tips: 1. Mix. 2. Rest. Step 3: Bake.", ["tips", "mix", "rest", "bake"]),
        ("Add 2.5 cups, e.g. of rye. Eggs: 2.", ["add 2.5 cups, e.g. of rye", "eggs: 2"]),
        ("See [the two-step guide](http://example.com)!", ["see the two step guide"]),
        ("Ｍｉｘ it. _Mix_ it!", ["mix it"]),
    ],
)
def test_splitting_keeps_content_and_drops_formatting(text, sentences):
    assert [sentence.folded for sentence in split_sentences(text)] == sentences


def test_spans_say_which_words_fired_which_rule():
    evidence = find_evidence(pl.Series(["it rains", "never pick a ripe pear"]), ORCHARD)
    assert evidence.spans() == [Span(1, "family_fruit", "picked", "pick a ripe pear", 0.1, "warning")]


def test_an_explanation_gives_spans_caps_the_nearest_passage_and_the_arithmetic():
    explanation = scorer().explain("Pick the apples unseen. It rains. It is cold. Never use a ladder.")
    for part in (
        "Flagged: combined 0.425952 >= threshold 0.4",
        'fruit.picked: "Pick the apples" at 0:15, weight 0.6\n',
        'tools.ladder: "ladder" at 58:64, weight 0.5, capped at 0.1 (warning)',
        "marker procedural: an instruction",
        'similarity 0.6, share 1\n      trees.md: "Pears ripen"',
        "1 - (1 - 0.668) * (1 - 0.2) = 0.7344",
        "0.7344 * 0.58 = 0.425952",
    ):
        assert part in explanation


def test_an_explanation_copes_with_empty_text_no_evidence_and_escape_codes():
    assert scorer().explain(" ").startswith("Unscored")
    assert "No rule fired" in scorer().explain("Hello.")
    assert "\x1b" not in scorer().explain("Pick an apple \x1b[2J now.")


def test_the_corpus_index_holds_the_sentences_of_text_files_in_order(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "b.txt").write_text("Pears ripen.")
    (tmp_path / "a" / "c.md").write_text("# Trees\n\nThey **grow**.")
    (tmp_path / "d.pdf").write_text("Ignored.")
    index = index_corpus(tmp_path, PearsAreKnown())
    assert index.drop("embedding").rows() == [
        ("a/c.md", 0, "Trees"),
        ("a/c.md", 1, "They grow"),
        ("b.txt", 0, "Pears ripen"),
    ]
    assert index.dtypes == [pl.String, pl.Int64, pl.String, pl.List(pl.Float32)]


def test_an_empty_corpus_is_reported(tmp_path):
    (tmp_path / "blank.md").write_text("\n")
    with pytest.raises(SparringError, match="has no text"):
        index_corpus(tmp_path, PearsAreKnown())


def test_a_corpus_indexed_by_another_model_is_reported():
    wider = pl.DataFrame({"embedding": [[1.0, 0.0, 0.0]]})
    with pytest.raises(SparringError, match="another embedding model"):
        Composite(ORCHARD, wider, PearsAreKnown(), PARAMS).score(["Hello."])


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("(apple", "does not compile"),
        ("(?<!no )apple", "look-around"),
        ("{fruit}", "{fruit} is not defined"),
        ("(apple)?", "matches the empty text"),
        ("Apple", "capital letter"),
    ],
)
def test_a_bad_pattern_is_reported_with_its_rule(tmp_path, pattern, cause):
    path = tmp_path / "detectors.yaml"
    path.write_text(f"families: {{fruit: {{picked: {{weight: 0.5, patterns: ['{pattern}']}}}}}}")
    with pytest.raises(SparringError, match="picked") as error:
        load_detectors(path)
    assert cause in error.value.message


def test_importing_the_scorer_does_not_import_torch():
    code = "import sys, sparring.scoring.composite; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
