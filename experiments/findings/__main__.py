"""Runs the studies and audits of docs/findings.md in FOLDER, and remakes its figures from those done.

Name PARTS to run only those, such as ours-11. Run it again to resume.
"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
from answers import graded
from design import RECIPES
from paper import write_paper
from reference import read_rounds
from runs import is_finished, parts


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("names", metavar="[PARTS]...", nargs=-1, type=click.Choice(list(parts())))
def main(folder, names):
    folder.mkdir(parents=True, exist_ok=True)
    every = parts()
    waiting = [name for name in names or every if not is_finished(folder / name)]
    studies = [name for name in waiting if name.rpartition("-")[0] in RECIPES]
    click.echo(f"{len(waiting)} parts are left, and run two at a time. Each writes its log into {folder}.")
    # The audits need the studies' defenders.
    for group in (studies, [name for name in waiting if name not in studies]):
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda name: every[name](folder / name), group))
    done = [name for name in every if is_finished(folder / name)]
    keyed = [folder / name for name in done if not name.startswith(("reference", "strict"))]
    write_paper(graded(keyed), read_rounds(folder))


if __name__ == "__main__":
    main()
