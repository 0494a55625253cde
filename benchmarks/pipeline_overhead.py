"""The tracked pipeline against the plain loop in docs/method.md, on the small preset's rounds.

    python benchmarks/pipeline_overhead.py NEW-FOLDER [options for sparring init]

It leaves the study in that folder, where `dvc repro` goes on to the evaluation.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import polars as pl

from sparring.reporting.progress import time_table
from sparring.results.stored import require_results
from sparring.workspace.layout import Study
from sparring.workspace.timings import read_timings


def timed(folder, *command):
    started = time.monotonic()
    done = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True)
    return time.monotonic() - started, done.stdout


def main(folder, *options):
    os.environ.pop("SPARRING_CACHE", None)
    subprocess.run(["sparring", "init", folder, "--preset", "small", *options], check=True)
    study = Study(Path(folder))
    tracked, _ = timed(folder, "dvc", "repro", *(f"measure@{round_.n}" for round_ in study.params.rounds))
    in_models = sum(timing.model_seconds for timing in read_timings(study))
    print(
        f"{time_table(study)}\ntracked: {tracked:.0f} s, {in_models / tracked:.0%} inside models", flush=True
    )

    manual = (Path(__file__).parents[1] / "docs/method.md").read_text()
    loop = re.search("```python(.*?)```", manual, re.DOTALL)[1]
    with tempfile.TemporaryDirectory() as empty:
        os.environ["SPARRING_CACHE"] = empty
        # With the same allocator and collector settings as the pipeline.
        setup = "from sparring.process.memory import keep_freed_memory; keep_freed_memory()"
        plain, printed = timed(folder, sys.executable, "-c", setup + loop)
    counts = require_results(study).measures.select(
        pl.concat_str("arm", "round", "failures", "pairs", separator=" ")
    )
    same = printed.splitlines() == counts.to_series().to_list()
    print(f"plain: {plain:.0f} s, with {'the same' if same else 'OTHER'} failures and pairs in every round")
    print(f"tracked / plain: {tracked / plain:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
