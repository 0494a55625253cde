"""The studies that earlier releases stored."""

import shutil

from sparring.process.git import commit_study
from sparring.workspace.layout import Study
from support.studies import ROOT

ARCHIVES = sorted((ROOT / "tests/stored").glob("*.tar.gz"))


def unpack(archive, folder):
    """As a repository with one commit."""
    shutil.unpack_archive(archive, folder, filter="data")
    commit_study(folder)
    return Study(folder)
