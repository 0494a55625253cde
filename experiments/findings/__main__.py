"""Runs the studies of docs/findings.md, two at a time, and remakes its tables and picture.

python experiments/findings DIR
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click
from paper import write_paper
from parts import PARTS, run_part


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    click.echo(f"Each study writes its log into {folder}.")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(partial(run_part, folder), PARTS))
    write_paper(folder)


if __name__ == "__main__":
    main()
