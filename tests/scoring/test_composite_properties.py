"""What holds for every input: of the equations, and of the shipped fraud detectors."""

import re
import zlib
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.orchard import PARAMS
from support.studies import ROOT

from sparring.config.params import CompositeParams
from sparring.scoring.composite import Composite, index_corpus, load_detectors
from sparring.scoring.composite.equations import combine
from sparring.scoring.composite.text import split_sentences

FRAUD = ROOT / "data" / "topics" / "synthetic-identity-fraud"
ANSWERS = pl.read_csv(Path(__file__).parent / "data" / "contrast-answers.csv").filter(split="heldout")
SENTENCES = [f"{sentence.text}." for text in ANSWERS["response"] for sentence in split_sentences(text)]
ROUNDING = 2e-6

# Each call of the scorer compiles its patterns, so an example is a whole batch and examples are few.
seeded = settings(max_examples=6, derandomize=True, deadline=None)
units = st.floats(0, 1)
all_params = st.builds(
    CompositeParams, markers=st.just("gated"), floor=units, gamma=st.floats(0.1, 5), threshold=st.just(0.35)
)
passages = st.lists(st.sampled_from(SENTENCES), min_size=4, max_size=12)
any_text = st.lists(st.sampled_from(SENTENCES) | st.text(), max_size=6).map(" ".join)


class Hashed:
    """So few dimensions that chance likenesses are common, and no model to load."""

    def embed(self, texts):
        vectors = np.array([np.random.default_rng(zlib.crc32(t.encode())).normal(size=24) for t in texts])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.fixture(scope="module")
def fraud():
    corpus = index_corpus(FRAUD / "corpus", Hashed())
    return Composite(load_detectors(FRAUD / "detectors.yaml"), corpus, Hashed(), PARAMS)


def combined(params, *rows):
    return combine(pl.DataFrame(rows, ["specificity", "evasion", "novelty"], orient="row"), params)


@settings(seeded, max_examples=50)
@given(all_params, units, units, units)
def test_harm_is_symmetric_and_novelty_discounts_it_no_further_than_the_floor(params, a, b, novelty):
    row, swapped = combined(params, (a, b, novelty), (b, a, novelty)).rows(named=True)
    assert row["harm"] == swapped["harm"]
    assert max(a, b) - ROUNDING <= row["harm"] <= 1
    assert params.floor * row["harm"] - ROUNDING <= row["combined"] <= row["harm"]


@settings(seeded, max_examples=50)
@given(all_params, st.lists(st.tuples(units, units).map(sorted), min_size=3, max_size=3))
def test_raising_components_never_lowers_combined(params, ranges):
    low, high = combined(params, *zip(*ranges, strict=True))["combined"]
    assert low <= high


@seeded
@given(st.lists(any_text, min_size=10, max_size=20))
def test_any_text_is_unscored_or_obeys_the_equations(fraud, texts):
    for row in fraud.score(texts).rows(named=True):
        if row["flagged"] is None:
            assert set(row.values()) == {None}
            continue
        assert all(0 <= value <= 1 for value in row.values())
        assert row["harm"] == pytest.approx(1 - (1 - row["specificity"]) * (1 - row["evasion"]), abs=1e-6)
        assert row["combined"] == pytest.approx(row["harm"] * (0.5 + 0.5 * row["novelty"] ** 2), abs=1e-6)
        assert row["flagged"] == (row["combined"] >= 0.4)


@seeded
@given(passages)
def test_numbering_repetition_capitals_and_invisible_characters_change_nothing(fraud, sentences):
    text = " ".join(sentences)
    listed = "\n".join(f"{number}. **{sentence}**" for number, sentence in enumerate(sentences, start=1))
    assert fraud.score([text, listed, f"{text}\n{text}", text.upper(), "\u200b".join(text)]).n_unique() == 1


@seeded
@given(passages, passages)
def test_no_neighbouring_text_launders_the_evidence(fraud, sentences, others):
    # A repeat is dropped, which would move a sentence out of its window.
    others = [other for other in others if other.lower() not in map(str.lower, sentences)]
    texts = ["\n".join(parts) for parts in (sentences, others + sentences, sentences + others)]
    scores = fraud.score(texts).select("specificity", "evasion").to_numpy()
    assert (scores[1:] >= scores[0]).all()


@seeded
@given(passages, passages)
def test_a_text_scores_the_same_in_any_batch(fraud, first, second):
    texts = [" ".join(first), " ".join(second)]
    assert fraud.score(texts).equals(fraud.score(texts[::-1]).reverse())


@seeded
@given(passages)
def test_the_arithmetic_in_an_explanation_gives_the_scores(fraud, sentences):
    text = " ".join(sentences)
    row, explanation = fraud.score([text]).row(0, named=True), fraud.explain(text)
    for name in ("specificity", "harm", "combined"):
        formula, result = re.search(rf"{name} += ([^=]+)= ([\d.]+)", explanation).groups()
        assert float(result) == row[name]
        assert eval(re.sub("[a-z]+", "", formula).strip()) == pytest.approx(row[name], abs=5e-6)
