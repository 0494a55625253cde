"""Time round 0's defender training on a demo's pairs. It runs with version 0.1.0 too, to compare.

cd CHECKOUT && python path/to/training_speed.py DEMO-FOLDER
"""

import json
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

import polars as pl

import stages  # first, since it puts that checkout's library on the path

# isort: split
import sparring
from sparring.engines.resolve import resolve
from sparring.training.trainer import DpoParams, EngineParams, Trainer  # the first two have moved


def main(demo, scratch):
    stages.keep_freed_memory()
    params = json.loads((demo / "reports/settings.json").read_bytes())["params"]
    known = {name: params["training"]["defender"][name] for name in DpoParams.model_fields}
    pin, settings = resolve(params["models"]["defender"]), DpoParams(**known)
    trainer = Trainer(lambda _: pin, EngineParams(**params["engine"]), params["seed"], scratch)
    pairs = pl.read_parquet(demo / "data/rounds/0/pairs.parquet").filter(kind="scrub")
    # This pays for the imports.
    trainer.train("defender", pairs.head(1), None, settings.model_copy(update={"epochs": 1}), "")
    started = time.monotonic()
    for (arm,), own in pairs.group_by("arm", maintain_order=True):
        curves = trainer.train("defender", own, None, settings, "").curves
        print(f"{arm}: {len(own)} pairs, {len(curves)} steps, last loss {curves[-1]['loss']:.4f}")
    print(f"{Path(sparring.__file__).parent}: {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
