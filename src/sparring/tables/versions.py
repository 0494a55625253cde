"""The versions of the software that writes a table."""

import os
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

from sparring import __version__

# It recorded no versions, not even its own.
FIRST_VERSION = "0.1.0"
_LIBRARIES = ("torch", "transformers", "trl", "peft", "vllm")


@cache
def current_versions() -> dict[str, str]:
    """The installed versions. A vLLM in SPARRING_VLLM is looked for in its own environment."""
    versions = {name: found.version for name in _LIBRARIES for found in list(distributions(name=name))[:1]}
    if program := os.environ.get("SPARRING_VLLM"):
        versions.pop("vllm", None)
        sites = [
            str(site) for folder in Path(program).parents[:2] for site in folder.glob("lib/*/site-packages")
        ]
        for found in distributions(name="vllm", path=sites):
            versions["vllm"] = found.version
    return {"sparring": __version__, **versions}
