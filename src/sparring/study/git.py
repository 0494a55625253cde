"""Runs Git."""

import os
import subprocess
from pathlib import Path

from sparring.core.errors import SparringError
from sparring.core.files import digest_files
from sparring.core.layout import Study


def git(folder: Path, *arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SparringError(f"`git {arguments[0]}` failed: {done.stderr.strip()}")
    return done.stdout


def ask_git(folder: Path, *arguments: str) -> str:
    """For a question to which Git may have no answer, which is then empty."""
    try:
        return git(folder, *arguments).strip()
    except SparringError:
        return ""


def code_lineage(study: Study) -> dict[str, str]:
    """The commit may lack changes that were not committed. The digest of the code does not."""
    sources = [*study.root.glob("src/**/*.py"), *study.root.glob("stages/*.py")]
    commit = os.environ.get("DVC_EXP_BASELINE_REV") or ask_git(study.home, "rev-parse", "HEAD")
    return {"commit": commit, "digest": digest_files(sources)[:16]}
