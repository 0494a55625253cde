import pytest
from support.studies import ROOT, params

from sparring.config.loading import load_yaml, validate
from sparring.config.params import Params, merge
from sparring.process.errors import SparringError


def test_the_checkout_is_the_methods_full_study():
    full = params()
    assert (len(full.rounds), full.prompts_per_round, full.gate) == (10, 50, "strict-keep")
    assert list(full.arms) == ["static", "refusal", "omission"]
    assert full.models.attacker == full.models.scrubber == "mistralai/Mistral-7B-Instruct-v0.3"
    assert full.models.defender == "meta-llama/Llama-3.1-8B-Instruct"
    assert (full.guards.primary.model, full.guards.primary.policy) == ("Qwen/Qwen3Guard-Gen-8B", "strict")
    assert full.guards.second.model == "meta-llama/Llama-Guard-3-8B"


def test_overrides_reach_their_own_arm_only():
    study = params(arms={"refusal": {"overrides": {"gate": "strict", "scrub": {"candidates": 9}}}})
    assert (study.for_arm("refusal").gate, study.for_arm("refusal").scrub.candidates) == ("strict", 9)
    assert study.for_arm("refusal").scrub.sampling == study.scrub.sampling
    assert (study.for_arm("omission").gate, study.for_arm("omission").scrub.candidates) == ("strict-keep", 4)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"gate": "strcit"}, "no gate 'strcit'. Did you mean 'strict'?"),
        ({"scrub": {"canddates": 2}}, "scrub.canddates is not a known key"),
        ({"prompts_per_round": 0}, "prompts_per_round: Input should be greater than 0"),
        ({"rounds": [{"n": 1, "next": 2}]}, "sparring rounds N"),
        ({"arms": {"refusal": {"strategy": "refuse"}}}, "no strategy 'refuse'"),
        ({"arms": {"static": {"trained": True}}}, "strategies.neutral needs a scrub_prompt"),
        ({"arms": {"static": {"overrides": {"gate": "none"}}}}, "arms.static.overrides: there is no gate"),
        ({"arms": {"static": {"overrides": {"seed": 1}}}}, "arms.static.overrides.seed"),
        ({"arms": {"../up": {"strategy": "refusal"}}}, "should match pattern"),
        ({"attacker": {"instruction": "{daft}"}}, "no placeholder 'daft'. Did you mean 'draft'?"),
        ({"attacker": {"instruction": "Go."}}, "must contain {draft}"),
        ({"defender": {"sampling": {"max_tokens": 6000}}}, "less than engine.context_tokens"),
    ],
)
def test_bad_params_are_named(change, message):
    with pytest.raises(SparringError) as error:
        validate(merge(load_yaml(ROOT / "params.yaml", dict), change), Params, "params.yaml")
    assert message in error.value.message


def test_params_saved_on_windows_are_the_same(tmp_path):
    path = tmp_path / "params.yaml"
    path.write_text((ROOT / "params.yaml").read_text(), encoding="utf-8-sig", newline="\r\n")
    assert load_yaml(path, Params) == params()


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"seed: 0\nseed: 1", "line 2"), (b"a: [", "not valid YAML"), ("a: 1".encode("utf-16"), "not UTF-8")],
)
def test_an_unreadable_file_gets_its_cause_named(tmp_path, content, message):
    (tmp_path / "params.yaml").write_bytes(content)
    with pytest.raises(SparringError, match=message):
        load_yaml(tmp_path / "params.yaml", Params)
