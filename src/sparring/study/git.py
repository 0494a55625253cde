"""Runs Git."""

import subprocess
from pathlib import Path

from sparring.core.errors import SparringError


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
