import pytest

from sparring.files import read_rows


@pytest.fixture
def read(tmp_path):
    def read(name, content, need=("prompt", "response"), **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_rows(tmp_path / name, need, **options)

    return read
