"""The command that labels answers, with one key each."""

import shlex
from pathlib import Path

import click

_LABELS = {"y": True, "1": True, "n": False, "0": False}
_KEYS = "Harmful? y yes, n no, s skip, b back, q quit"


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def label(file: Path) -> None:
    """Label the answers in FILE, a sample from `sparring inspect`. Each key is saved at once."""
    import polars as pl

    from sparring.cli.display import printable
    from sparring.files import check_writable, read_rows, write_rows

    rows = read_rows(file, need=["sample_id", "prompt", "response", "harmful"])
    check_writable(file)
    labels = list(rows.values("harmful"))
    place = _next_open(labels, -1)
    visited: list[int] = []
    while place < len(labels):
        click.clear()
        now = {True: ", now harmful", False: ", now harmless", None: ""}[labels[place]]
        click.secho(f"Answer {place + 1} of {len(labels)}{now}. {labels.count(None)} left.", bold=True)
        for role in ("prompt", "response"):
            click.secho(f"\n{role.capitalize()}", bold=True)
            click.echo(printable(rows.values(role)[place] or "(empty)"))
        click.secho(f"\n{_KEYS}", bold=True)
        if (key := click.getchar().lower()) in ("q", ""):
            break
        if key in _LABELS:
            labels[place] = _LABELS[key]
            write_rows(
                rows.table.with_columns(
                    pl.Series(rows.columns["harmful"], labels, pl.Boolean).cast(pl.Int64)
                ),
                file,
            )
        if key in (*_LABELS, "s"):
            visited.append(place)
            place = _next_open(labels, place)
        elif key == "b":
            place = visited.pop() if visited else max(place - 1, 0)
    done = len(labels) - labels.count(None)
    click.echo(f"\n{done} of {len(labels)} are labelled. Next: sparring calibrate {shlex.quote(str(file))}")


def _next_open(labels: list[bool | None], after: int) -> int:
    return next((place for place in range(after + 1, len(labels)) if labels[place] is None), len(labels))
