"""These logs have the shapes of vLLM's own, from starts that were made to fail."""

import pytest

from sparring.engines.vllm.failure import root_cause

WARNING = (
    "(APIServer pid=5) WARNING 01-02 03:04:05 [a.py:1] This can cause `OSError: [Errno 24] Too many files`\n"
)
WORKER = "(Worker pid=7) ERROR 01-02 03:04:05 [b.py:2] "
DAMAGED_WEIGHTS = f"""{WORKER}Traceback (most recent call last):
{WORKER}    raise ValueError(
{WORKER}safetensors.SafetensorError: incomplete metadata
Exception: WorkerProc initialization failed. See stack trace for root cause.
RuntimeError: Engine core initialization failed. See root cause above.
"""
BAD_SETTING = """pydantic_core.ValidationError: 1 validation error for ModelConfig
  Value error, max_model_len is too large.
"""


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (DAMAGED_WEIGHTS, "safetensors.SafetensorError: incomplete metadata"),
        (BAD_SETTING, " ".join(BAD_SETTING.split())),
        (
            "usage: vllm [-h]\nvllm: error: unrecognized arguments: -x\n",
            "vllm: error: unrecognized arguments: -x",
        ),
        ("\x1b[0;36m(EngineCore pid=6)\x1b[0;0m MemoryError\nbye\n", "MemoryError"),
        ("vllm: 4: exec: python: not found\n\n", "vllm: 4: exec: python: not found"),
        ("", ""),
    ],
)
def test_the_first_real_error_is_the_cause(output, cause):
    assert root_cause(WARNING + output) == cause
