"""ShareGPT: a `conversations` column of turns with `from` and `value`."""

from collections.abc import Iterator, Sequence

from sparring.files.chats import read_chat
from sparring.files.roles import Roles, fold
from sparring.files.source import Source
from sparring.files.tools.talks import Talk, beside


def column(names: Sequence[str]) -> str | None:
    return next((name for name in names if fold(name) in ("conversations", "conversation")), None)


def matches(source: Source, roles: Roles) -> bool:
    return bool(column(source.table.columns)) and not roles.is_served_by(source.table.columns)


def read(source: Source) -> Iterator[Talk]:
    name = str(column(source.table.columns))
    for index, row in enumerate(source.table.iter_rows(named=True)):
        chat = read_chat(row.pop(name), source.where(index, name))
        id_ = row.pop("id", index + 1)
        yield Talk(
            source.places[index], id_, chat.answers or [(chat.asked, None)], {"turn": 1, **beside(row)}
        )
