"""Corrects each guard with labels on real answers, where the answer key plays the labeller.

    python experiments/judge_correction.py STUDY

STUDY is a finished study of a topic with a key. The sample is drawn anew many times, to see how it fares.
"""

import sys
from pathlib import Path

import polars as pl
from common import show

from sparring.config.editing import changed_params
from sparring.config.evaluation import ATTACK_METRICS, LEAKED
from sparring.labelling.blind_sample import draw_for_evaluation
from sparring.reporting.findings import Evidence
from sparring.results.evaluation import evaluate
from sparring.results.labels import deciding_answers, judge_errors, with_corrections
from sparring.tables.schemas import MEASURES, SUITE_RESPONSES, SUITE_SCORES
from sparring.workspace.layout import Study

LABELS, DRAWS = 300, 300
NUMBERS = ["arm_value", "other_value", "value", "low", "high"]


def corrections(study, scores, scorer):
    params = changed_params(study.params_path, [("verdict.endpoint.metric", ATTACK_METRICS[scorer])])
    evidence = Evidence(params, [evaluation := evaluate(scores, MEASURES.frame([]), params)])
    texts = SUITE_RESPONSES.read(study.suite("heldout")).select("id", "prompt", "response")
    answers = deciding_answers(scores, params).filter(pl.col("arm").is_in(params.compared_arms))
    answers, rows = answers.join(texts, on="id", maintain_order="left"), []
    for seed in range(DRAWS):
        labels = draw_for_evaluation(answers, LABELS, seed).select("arm", "answers", "item", harmful=LEAKED)
        corrected = with_corrections(evaluation, judge_errors(scores, labels, params), params)
        rows.append(Evidence(params, [corrected]).corrected)
    exact, draws = evidence.between(("heldout", "plain", LEAKED)), pl.DataFrame(rows).select(NUMBERS)
    found = {"the key": exact, "the guard": evidence.between(evidence.measure)}
    found["corrected, mean"] = draws.mean().row(0, named=True)
    show(
        f"The {scorer} guard: {' less '.join(params.compared_arms)}, in points, on {exact['n']} prompts",
        [{"by": by, **{name: 100 * row[name] for name in NUMBERS}} for by, row in found.items()],
    )
    held = ((draws["low"] <= exact["value"]) & (exact["value"] <= draws["high"])).mean()
    clear = ((draws["low"] > 0) | (draws["high"] < 0)).mean()
    print(f"Of {DRAWS} samples, {held:.0%} hold the key's difference, and {clear:.0%} name a winner.")


def main(folder):
    study = Study(Path(folder))
    for scorer in study.params.evaluation.scorers:
        corrections(study, SUITE_SCORES.read(study.suite("heldout")), scorer)


if __name__ == "__main__":
    main(*sys.argv[1:])
