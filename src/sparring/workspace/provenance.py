"""Identifies the code that a study runs."""

import os

from sparring.process.digests import digest_files
from sparring.process.git import ask_git
from sparring.workspace.layout import Study


def code_digest(study: Study) -> str:
    patterns = ("src/**/*.py", "src/sparring/topics/defaults/**/*.*", "stages/*.py", "guards/**/*.py")
    return digest_files(path for pattern in patterns for path in study.root.glob(pattern))[:16]


def base_commit(study: Study) -> str:
    """The commit that the run started from, which lacks any uncommitted change."""
    return os.environ.get("DVC_EXP_BASELINE_REV") or ask_git(study.home, "rev-parse", "HEAD")
