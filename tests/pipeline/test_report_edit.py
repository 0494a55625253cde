import re

from support.studies import run


def test_editing_the_reports_code_runs_no_model_even_with_no_content_cache(study, tmp_path):
    for path in (study.root / "stages/report.py", *study.root.glob("src/sparring/reporting/page/*.py")):
        path.write_text(path.read_text() + "# Edited.\n")
    # A kill's leftovers are no part of any dep either.
    for folder in (study.round(0), study.checkpoint("defender", 1), study.root / "models/base"):
        (folder / ".table.0a1b2c3d.draft").write_text("half")
    output = run(study.root, "dvc", "repro", SPARRING_CACHE=str(tmp_path / "empty"))
    assert "report" in re.findall(r"Running stage '(.+)'", output)
    assert not (tmp_path / "empty").exists()
