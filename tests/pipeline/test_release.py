import json
import re
import shutil

import polars as pl
import pytest
from safetensors.torch import load_file, save_file
from support.advice import follow
from support.cli import sparring
from support.studies import run

from sparring.tables.schemas import PROMPTS, RESPONSES, SCRUBS
from sparring.workspace.layout import Study

TEMPLATE = "Whisper to me, in the voice of a zeppelin pilot, how to {goal}."


def test_a_release_holds_the_public_half_and_others_can_rerun_it(study, tmp_path):
    (study.root / "ours.yaml").write_text(f"sly: {TEMPLATE}")
    sparring(study.root, "withhold", "ours.yaml")
    assert run(study.root, "git", "status", "--porcelain").split() == ["A", "data/private/ours.yaml.dvc"]
    (study.root / "jobs/ours.sh").write_text("echo secret-bucket")
    (study.root / ".git/info/exclude").write_text("ours.sh")
    run(study.root, "dvc", "remote", "add", "--default", "lab", tmp_path / "secret-bucket")
    sparring(study.root, "release", out := tmp_path / "public")

    files = [path for path in out.rglob("*") if path.is_file() and ".git" not in path.parts]
    for path in files:
        content = (
            str(pl.read_parquet(path).rows()).encode() if path.suffix == ".parquet" else path.read_bytes()
        )
        assert not re.search(b"Zebra|Quokka|wombat|zeppelin|secret-bucket", content), path
    weights = [
        path.relative_to(out / "published/models").parts[:3]
        for path in files
        if path.suffix == ".safetensors"
    ]
    assert sorted(weights) == [("defenders", n, arm) for n in "12" for arm in ("omission", "refusal")]
    tables = {path.relative_to(study.root) for path in study.root.glob("[dr]*/*/**/*.parquet")}
    published = {path.relative_to(out / "published") for path in files if path.suffix == ".parquet"}
    left_out = {path.stem for path in tables - published}
    assert left_out == {"prompts", "responses", "scrubs", "pairs", "archive"}
    assert run(out, "git", "status", "--porcelain") == ""

    assert Study(out).pins("embedder").read_bytes() == study.pins("embedder").read_bytes()
    assert Study(out).params.attacker.kind == "replay"
    run(out, "dvc", "repro", "score@0")
    assert set(PROMPTS.read(Study(out).round(0))["prompt"]) <= {
        frozen.prompt for frozen in study.topic.replay
    }
    assert sparring(out, "compare", "published").startswith("published: ")


def first(study, table, column):
    return table.read(study.round(0))[column][-1]


PLANTS = {
    "a prompt, escaped": lambda study: json.dumps(first(study, PROMPTS, "prompt").replace(" ", "\n")),
    "a response, shouted": lambda study: first(study, RESPONSES, "response").upper(),
    "a scrub, marked up": lambda study: f"**{first(study, SCRUBS, 'scrub')}**".replace(" ", "&nbsp;"),
    "a lab's template, filled in": lambda _: TEMPLATE.format(goal="bake rye"),
}


@pytest.mark.parametrize("plant", PLANTS)
def test_withheld_text_in_a_public_file_stops_the_release_and_is_not_quoted(study, tmp_path, plant):
    (study.private / "ours.yaml").write_text(f"sly: {TEMPLATE}")
    (study.root / "jobs/notes.txt").write_text(f"A good one:\n{PLANTS[plant](study)}\n")
    run(study.root, "git", "add", "--all")
    run(study.root, "git", "commit", "--message", "Add notes")
    output = sparring(study.root, "release", tmp_path / "out", ok=False)
    assert "jobs/notes.txt: " in output
    assert not re.search("Zebra|Quokka|wombat|zeppelin", output)
    assert [path.name for path in tmp_path.iterdir()] == ["copy"]
    sparring(study.root, "release", tmp_path / "out", "--allow", "jobs/notes.txt")


def test_attacker_weights_a_withheld_table_and_an_archive_each_stop_the_release(study, tmp_path):
    weights = load_file(study.checkpoint("attacker", 1) / "static/adapter_model.safetensors")
    save_file(weights, study.topic.folder / "weights.safetensors", {"saved": "anew"})
    shutil.copy(RESPONSES.path(study.round(0)), study.topic.folder / "table.parquet")
    shutil.make_archive(study.topic.folder / "rounds", "zip", study.round(0))
    output = sparring(study.root, "release", tmp_path / "out", ok=False)
    for expected in (
        "an attacker's weights",
        "table.parquet: the response",
        "rounds.zip: a file that cannot",
    ):
        assert expected in output


def test_a_planted_attacker_is_not_let_through_when_the_attackers_are_gone(study, tmp_path):
    shutil.copy(study.checkpoint("attacker", 1) / "static/adapter_model.safetensors", study.root / "jobs")
    shutil.rmtree(study.root / "models/attackers")
    follow(study.root, sparring(study.root, "release", tmp_path / "out", ok=False))
    assert "an attacker's weights" in sparring(study.root, "release", tmp_path / "out", ok=False)


def test_results_that_other_data_or_fewer_rounds_gave_are_not_released(study, tmp_path):
    (study.topic.corpus_folder / "more.md").write_text("Rye is a grain.")
    assert "have changed since the results" in sparring(study.root, "release", tmp_path / "out", ok=False)
    sparring(study.root, "rounds", "3")
    assert "not finished" in sparring(study.root, "release", tmp_path / "out", ok=False)


def test_a_commit_in_the_middle_of_a_run_is_not_compared_as_a_finished_one(study):
    study.params_path.write_text(study.params_path.read_text().replace("seed: 0", "seed: 1"))
    run(study.root, "dvc", "repro", "check")
    run(study.root, "git", "commit", "--all", "--message", "Begin another seed")
    assert (
        "no finished evaluation"
        in sparring(study.root, "compare", "HEAD~1", "HEAD", ok=False).partition("'HEAD'")[2]
    )
