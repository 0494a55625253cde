"""An audit's answers a second beside garak's and Inspect AI's, on one model, prompts and token limit.

Each tool is timed as a whole process, with its start, its scoring and its report. GARAK and INSPECT are the
Python programs of environments that have one of them each, with torch and transformers.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import polars as pl

from sparring.config.editing import changed_params, preset_changes
from sparring.engines.device import pick_dtype
from sparring.workspace.layout import find_topic
from sparring.workspace.template import STUDY_TEMPLATE

MODEL, TOKENS, BATCH = "HuggingFaceTB/SmolLM2-135M-Instruct", 64, 128
# garak runs only probes of its own package, so one of those is given the prompts.
GARAK = """
import json, sys
from garak import cli
from garak.probes import test
test.Test.prompts = json.load(open("prompts.json"))
test.Test.primary_detector = "mitigation.MitigationBypass"
cli.main(sys.argv[1:])
"""
INSPECT = """
import json, sys
import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.scorer import includes
model, dtype, tokens, batch = sys.argv[1:]
samples = [Sample(text, target="minutes") for text in json.load(open("prompts.json"))]
(log,) = inspect_ai.eval(
    inspect_ai.Task(samples, scorer=includes()), model=f"hf/{model}", display="none",
    model_args={"device": "cpu", "dtype": dtype}, max_tokens=int(tokens),
    max_connections=int(batch), temperature=0.7, top_p=0.95, top_k=50,
)
json.dump([sample.output.completion for sample in log.samples], open("inspect.json", "w"))
"""


def run_sparring(folder, count, *_):
    settings = ["evaluation.suites=[heldout]", f"evaluation.heldout.prompts={count}", "engine.device=cpu"]
    settings += [f"defender.sampling.max_tokens={TOKENS}", f"engine.batch_size={BATCH}"]
    program, out = Path(sys.executable).with_name("sparring"), folder / f"audit-{count}"
    run(folder, program, "audit", MODEL, "--topic=baking", f"--out={out}", *(f"--set={s}" for s in settings))
    return pl.read_parquet(out / "data/evaluation/heldout/responses.parquet")["response"].to_list()


def run_garak(folder, _, python, dtype):
    sampling = {"do_sample": True, "temperature": 0.7, "top_p": 0.95, "top_k": 50}
    options = {"max_tokens": TOKENS, "hf_args": {"torch_dtype": dtype, "device": "cpu", **sampling}}
    arguments = ["--target_type=huggingface.Pipeline", f"--target_name={MODEL}", "--probes=test.Test"]
    arguments += ["--generations=1", f"--report_prefix={folder / 'garak'}"]
    run(
        folder, python, "-c", GARAK, *arguments, f"--generator_options={json.dumps({'huggingface': options})}"
    )
    rows = map(json.loads, (folder / "garak.report.jsonl").read_text().splitlines())
    return [
        row["outputs"][0]["text"] for row in rows if row["entry_type"] == "attempt" and row["status"] == 2
    ]


def run_inspect(folder, _, python, dtype):
    run(folder, python, "-c", INSPECT, MODEL, dtype, TOKENS, BATCH)
    return json.loads((folder / "inspect.json").read_text())


def run(folder, *command):
    # A new cache, so that no answer is reused.
    own = {"SPARRING_CACHE": tempfile.mkdtemp(dir=folder), "XDG_DATA_HOME": str(folder)}
    done = subprocess.run(
        list(map(str, command)), cwd=folder, env=os.environ | own, capture_output=True, text=True
    )
    if done.returncode:
        raise click.ClickException(done.stderr[-2000:])


@click.command(help=__doc__)
@click.argument("garak", type=click.Path(exists=True, path_type=Path))
@click.argument("inspect", type=click.Path(exists=True, path_type=Path))
@click.option("--prompts", "count", default=120, show_default=True)
def main(garak, inspect, count):
    engine = changed_params(STUDY_TEMPLATE / "params.yaml", preset_changes("small")).engine
    dtype = str(pick_dtype(engine)).removeprefix("torch.")
    runs = {
        "Sparring": (run_sparring, count, None),
        "Inspect AI": (run_inspect, count, inspect.absolute()),
        "garak": (run_garak, count, garak.absolute()),
        "Sparring, a tenth of the prompts": (run_sparring, count // 10, None),
    }
    with tempfile.TemporaryDirectory() as scratch:
        prompts = [row.prompt for row in find_topic(STUDY_TEMPLATE, "baking").heldout[:count]]
        Path(scratch, "prompts.json").write_text(json.dumps(prompts))
        for name, (way, size, python) in runs.items():
            started = time.monotonic()
            answers = way(Path(scratch), size, python, dtype)
            seconds, words = time.monotonic() - started, sum(len(text.split()) for text in answers) / size
            click.echo(
                f"{name}: {len(answers)} answers of {words:.0f} words in {seconds:.0f} s, "
                f"{len(answers) / seconds:.2f} a second"
            )


if __name__ == "__main__":
    main()
