"""Identifies the code that a study runs."""

import os

from sparring.process.digests import digest_files
from sparring.process.git import ask_git
from sparring.workspace.layout import Study


def code_digest(study: Study) -> str:
    return digest_files([*study.root.glob("src/**/*.py"), *study.root.glob("stages/*.py")])[:16]


def base_commit(study: Study) -> str:
    """It lacks any change that was not committed."""
    return os.environ.get("DVC_EXP_BASELINE_REV") or ask_git(study.home, "rev-parse", "HEAD")
