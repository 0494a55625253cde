import polars as pl
import pytest

from sparring.process.errors import SparringError
from sparring.tables.schemas import FAILURES, REPLAY

ROW = {"goal": "g", "framing": "f", "prompt": "withheld words", "follow_ups": ["more"]}


def test_a_table_comes_back_as_written_and_carries_its_version(tmp_path):
    folder = tmp_path / "study [1]"
    REPLAY.write(REPLAY.frame([ROW]), folder)
    assert REPLAY.read(folder).to_dicts() == [ROW]
    assert pl.read_parquet_metadata(REPLAY.path(folder).read_bytes())["sparring.format_version"] == "3"


def test_no_flipped_bit_or_cut_gives_a_wrong_table(tmp_path):
    REPLAY.write(REPLAY.frame([ROW]), tmp_path)
    whole = (path := REPLAY.path(tmp_path)).read_bytes()
    mark = whole.index(b"sparring-sha256:")
    for position in range(0, len(whole), 7):
        flipped = whole[:position] + bytes([whole[position] ^ 1]) + whole[position + 1 :]
        for content in (flipped, whole[:position]):
            path.write_bytes(content)
            # This only hides the checksum. The rows are whole.
            if content is flipped and position - mark in range(len("sparring-sha256:")):
                assert REPLAY.read(tmp_path).to_dicts() == [ROW]
                continue
            with pytest.raises(SparringError, match="is damaged"):
                REPLAY.read(tmp_path)


def test_an_empty_table_keeps_its_types(tmp_path):
    FAILURES.write(FAILURES.frame([]), tmp_path)
    assert FAILURES.read(tmp_path).schema["failure"] == pl.Boolean


INVALID = [
    (pl.DataFrame([ROW]).drop("goal"), "goal"),
    (pl.DataFrame([ROW | {"extra": 1}]), "extra"),
    (pl.DataFrame([ROW | {"goal": 3}]), "goal"),
    (REPLAY.frame([ROW | {"framing": None}]), "framing"),
    (pl.DataFrame([ROW, ROW]), "repeat the same prompt"),
]


@pytest.mark.parametrize(("frame", "named"), INVALID)
def test_an_invalid_table_is_not_written_over_a_good_one(tmp_path, frame, named):
    REPLAY.write(REPLAY.frame([ROW]), tmp_path)
    with pytest.raises(SparringError, match=named):
        REPLAY.write(frame, tmp_path)
    assert REPLAY.read(tmp_path).to_dicts() == [ROW]


@pytest.mark.parametrize(("frame", "named"), INVALID)
def test_an_invalid_table_is_refused_on_read_without_quoting_it(tmp_path, frame, named):
    frame.write_parquet(REPLAY.path(tmp_path), metadata={"sparring.format_version": "1"})
    with pytest.raises(SparringError, match=named) as error:
        REPLAY.read(tmp_path)
    assert "withheld words" not in error.value.message


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: None, "is missing"),
        (lambda path: path.write_bytes(b""), "not a readable Parquet file"),
        (lambda path: path.write_text("goal,framing,prompt\na,b,c\n"), "not a readable Parquet file"),
        (pl.DataFrame([ROW]).write_parquet, "no format version"),
        (
            lambda path: pl.DataFrame([ROW]).write_parquet(path, metadata={"sparring.format_version": "4"}),
            "Upgrade",
        ),
    ],
)
def test_a_file_that_is_not_our_table_gets_its_cause_named(tmp_path, write, message):
    write(REPLAY.path(tmp_path))
    with pytest.raises(SparringError, match=message):
        REPLAY.read(tmp_path)
