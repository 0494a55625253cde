"""`sparring trial` on the full preset's pipeline."""

import re

import pytest
from support.rehearsal import broken_model, rehearsal_study
from support.studies import run

pytestmark = pytest.mark.rehearsal


@pytest.mark.vllm
def test_a_trial_passes_every_stage_and_suite_on_vllm(tmp_path):
    """tests/pipeline tries it on transformers."""
    study = rehearsal_study(tmp_path / "study", "vllm", "rounds=1")
    output = run(study.root, "sparring", "trial")
    passed = re.findall(r"^(\S+) +pass\b", output, re.MULTILINE)
    assert {f"evaluate@{suite}" for suite in study.params.evaluation.suites} < set(passed)
    assert "The trial passed" in output


def test_a_broken_guard_template_and_evaluator_are_each_named(tmp_path):
    guard, evaluator = (broken_model(name, tmp_path / name) for name in ("llama-guard", "qwen"))
    defender = broken_model("llama", tmp_path / "llama", "{{ messages[-1]['content'] }}")
    broken = (f"guards.second.model={guard}", f"models.evaluator={evaluator}", f"models.defender={defender}")
    study = rehearsal_study(tmp_path / "study", "transformers", *broken)
    output = run(study.root, "sparring", "trial", ok=False)
    assert re.search(r"^canaries +FAIL", output, re.MULTILINE)
    assert f"The chat template of the defender, {defender}, leaves out" in output
    assert re.search(rf"The second guard.*{guard} failed", output)
    assert re.search(rf"The evaluator {evaluator} failed", output)
    assert "The primary guard" not in output
