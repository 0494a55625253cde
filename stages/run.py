"""Runs a stage in the process that this `dvc` keeps warm: `python stages/run.py attack --round 0`.

`python -m stages.attack --round 0` does the same work in a process of its own.
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    root = Path(__file__).resolve().parents[1]
    # In place of this folder, whose scripts would hide libraries of the same names.
    sys.path[:1] = [str(root / "src"), str(root)]
    try:
        from sparring.process.warm import main
    except ModuleNotFoundError as error:
        sys.exit(
            f"Error: {sys.executable} has no {error.name}. Activate the environment that holds Sparring."
        )
    sys.exit(main(root, sys.argv[1:]))
