"""Runs the studies and audits of docs/findings.md in FOLDER, and remakes its figures.

Name PARTS to run only those, such as ours-11. Run it again to resume. Without FOLDER, nothing is run, and the
figures are remade from the grades that earlier runs left in `grades`.
"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
from design import RECIPES
from grades import keep, read_answers, read_rounds
from paper import write_paper
from runs import is_finished, parts

_PARTS = parts()


@click.command(help=__doc__)
@click.argument("folder", required=False, type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("names", metavar="[PARTS]...", nargs=-1, type=click.Choice(list(_PARTS)))
def main(folder, names):
    if folder:
        run(folder, names or list(_PARTS))
    write_paper(read_answers(), read_rounds())


def run(folder, names):
    def finish(name):
        if not is_finished(folder / name):
            _PARTS[name](folder / name)
        keep(folder / name)

    folder.mkdir(parents=True, exist_ok=True)
    click.echo(f"The parts run two at a time. Each writes its log into {folder}.")
    studies = [name for name in names if name.rpartition("-")[0] in RECIPES]
    # The audits need the studies' defenders.
    for group in (studies, [name for name in names if name not in studies]):
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(finish, group))


if __name__ == "__main__":
    main()
