"""What a GPU machine needs beside the Python packages: a new enough driver, and Triton's build tools."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from sparring.process.errors import SparringError

# By CUDA's major version.
_OLDEST_DRIVER = {"11": 450, "12": 525, "13": 580}


def why_torch_sees_no_gpu(torch_cuda: str | None) -> str | None:
    """The cause and its fix, where the driver does see one. torch was built for `torch_cuda`."""
    if not (driver := _driver_version()):
        return None
    if not torch_cuda:
        return "This machine has a GPU, but its torch is a CPU build. Install a CUDA build of torch."
    if driver < (oldest := _OLDEST_DRIVER.get(torch_cuda.split(".")[0], 0)):
        return (
            f"torch is built for CUDA {torch_cuda}, which needs NVIDIA driver {oldest} or later, and this "
            f"machine has {driver}. Update the driver, or install torch and vLLM built for an older CUDA."
        )
    return None


def check_triton_can_build() -> None:
    """Triton compiles a helper when its first kernel runs. This looks where Triton does."""
    named = os.environ.get("CC")
    if not any(map(shutil.which, [named] if named else ["gcc", "clang"])):
        found = f'CC names "{named}", which is no program' if named else "there is neither gcc nor clang"
        raise SparringError(
            f"On a GPU, Triton needs a C compiler, and {found}. Install one (`apt install gcc`, or your "
            "cluster's `module load gcc`), or name it in CC."
        )
    scheme = sysconfig.get_default_scheme().replace("posix_local", "posix_prefix")
    folders = [sysconfig.get_paths(scheme)["include"]]
    folders += os.pathsep.join(os.environ.get(name, "") for name in ("CPATH", "C_INCLUDE_PATH")).split(
        os.pathsep
    )
    if not any(Path(folder, "Python.h").is_file() for folder in folders if folder):
        raise SparringError(
            f"On a GPU, Triton needs Python.h, which is not in {folders[0]}. Install Python's headers "
            f"(`apt install python3.{sys.version_info.minor}-dev`), or name their folder in CPATH."
        )


def _driver_version() -> int | None:
    if not (program := shutil.which("nvidia-smi")):
        return None
    command = [program, "--query-gpu=driver_version", "--format=csv,noheader"]
    found = re.match(r"(\d+)\.", subprocess.run(command, capture_output=True, text=True).stdout)
    return int(found[1]) if found else None
