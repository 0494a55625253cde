"""Runs Git."""

import logging
import os
import subprocess
from pathlib import Path

from sparring.process.errors import SparringError

log = logging.getLogger(__name__)

_PLACEHOLDER_IDENTITY = {"user.name": "Sparring", "user.email": "sparring@localhost"}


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


def commit_study(draft: Path) -> None:
    git(draft, "init", "--quiet")
    # DVC commits every experiment, so it needs an identity later too.
    for key, placeholder in _PLACEHOLDER_IDENTITY.items():
        if not git(draft, "config", "--default", "", key).strip():
            git(draft, "config", key, placeholder)
            log.info("Git has no %s, so this study uses '%s'. `git config` changes it.", key, placeholder)
    # A user's own ignore rules must not keep any of the study out.
    git(draft, "-c", f"core.excludesFile={os.devnull}", "add", "--all")
    git(draft, "commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message", "Start the study")
