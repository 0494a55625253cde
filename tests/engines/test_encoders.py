import json

import numpy as np
import pytest
import torch
from support.cli import sparring
from support.fixed import fixed_model
from transformers import AutoModel, AutoTokenizer

from sparring.api import Scorer, SparringError
from sparring.engines.cache import RowCache
from sparring.engines.encoders import SentenceEmbedder
from sparring.engines.pins import Pin
from sparring.engines.pooling import read_pooling
from sparring.engines.resolve import resolve


def with_pooling(folder, config, *more):
    modules = [{"type": f"sentence_transformers.models.{kind}", "path": kind} for kind in ("Pooling", *more)]
    (fixed_model(folder) / "modules.json").write_text(json.dumps(modules))
    (folder / "Pooling").mkdir()
    (folder / "Pooling/config.json").write_text(json.dumps(config))
    return resolve(str(folder))


@pytest.mark.parametrize(
    ("config", "pool"),
    [
        ({"pooling_mode_mean_tokens": True, "pooling_mode_cls_token": False}, lambda states: states.mean(0)),
        ({"pooling_mode_mean_tokens": False, "pooling_mode_cls_token": True}, lambda states: states[0]),
        ({"pooling_mode_max_tokens": True}, lambda states: states.max(0)),
        ({"pooling_mode": "lasttoken"}, lambda states: states[-1]),
    ],
)
def test_an_embedder_is_pooled_as_its_files_say_whatever_the_padding(tmp_path, config, pool):
    embedder = SentenceEmbedder(with_pooling(tmp_path, config), RowCache(tmp_path))
    ids = AutoTokenizer.from_pretrained(tmp_path)("Rye.", return_tensors="pt")["input_ids"]
    with torch.no_grad():
        expected = pool(AutoModel.from_pretrained(tmp_path)(ids).last_hidden_state[0].numpy())
    found = embedder.embed(["Rye.", "A much longer text."])[0]
    assert found == pytest.approx(expected / np.linalg.norm(expected), abs=1e-5)


def test_the_default_embedder_takes_the_mean_and_one_with_further_layers_is_refused(embedder, tmp_path):
    assert read_pooling(embedder.pin) == "mean"
    with pytest.raises(SparringError, match="needs Dense"):
        read_pooling(with_pooling(tmp_path, {"pooling_mode": "mean"}, "Dense"))


def test_a_scorer_finds_a_relative_embedder_from_its_study_and_loads_it_once(tmp_path, monkeypatch):
    sparring(tmp_path, "init", "study", "--topic", "baking", "--set", "models.embedder=own")
    fixed_model(tmp_path / "study/own")
    loaded, load = [], Pin.load
    monkeypatch.setattr(
        Pin, "load", lambda pin, kind, **options: loaded.append(kind) or load(pin, kind, **options)
    )
    with Scorer(study=tmp_path / "study") as scorer:
        for text in ("Bake it for 20 minutes.", "Bake it for 35 minutes."):
            assert scorer.score([text])["flagged"].to_list() == [True]
        scorer.explain("Use 2 cups of flour.")
    assert loaded == [AutoTokenizer, AutoModel]
