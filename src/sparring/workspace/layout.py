"""Where a study keeps things. dvc.yaml names the same paths."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from packaging.version import Version

from sparring import __version__
from sparring.config.loading import read_text
from sparring.config.params import Params
from sparring.config.reading import read_params
from sparring.process.errors import SparringError, unknown_name
from sparring.tables.versions import FIRST_VERSION
from sparring.topics.topic import Topic


@dataclass(frozen=True)
class Study:
    root: Path

    @classmethod
    def open(cls, root: Path) -> Self:
        """Open a study for a command, and refuse one from a newer version."""
        if Version((study := cls(root)).version) > Version(__version__):
            raise SparringError(
                f"This study is from Sparring {study.version}, which is newer than this one, {__version__}. "
                "Install that version or a later one."
            )
        return study

    @classmethod
    def around(cls) -> Self | None:
        """The study that holds the working directory."""
        for folder in (Path.cwd(), *Path.cwd().parents):
            if (folder / "dvc.yaml").is_file() and (folder / "stages" / "attack.py").is_file():
                return cls.open(Path(os.path.relpath(folder)))
        return None

    @classmethod
    def find(cls) -> Self:
        if study := cls.around():
            return study
        raise SparringError("This folder is not in a study. Go to one, or make one with `sparring init DIR`.")

    @property
    def version(self) -> str:
        """The version of Sparring that the study carries."""
        path = self.root / "src" / "sparring" / "__init__.py"
        found = path.is_file() and re.search(r'(?m)^__version__ = "(\d+(?:\.\d+)*)', read_text(path))
        return found[1] if found else FIRST_VERSION

    @cached_property
    def params(self) -> Params:
        return read_params(self.params_path)

    @cached_property
    def arms(self) -> dict[str, Params]:
        return {arm: self.params.for_arm(arm) for arm in self.params.arms}

    @cached_property
    def topic(self) -> Topic:
        return find_topic(self.root, self.params.topic)

    @cached_property
    def topics(self) -> list[Topic]:
        """The topics that are trained on."""
        return [self.topic, *(find_topic(self.root, name) for name in self.params.extra_topics)]

    @property
    def params_path(self) -> Path:
        return self.root / "params.yaml"

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def private(self) -> Path:
        return self.data / "private"

    @property
    def transfer(self) -> Path:
        return self.data / "transfer"

    @property
    def digests(self) -> Path:
        return self.data / "digests"

    @property
    def guards(self) -> Path:
        return self.root / "guards"

    @property
    def published(self) -> Path:
        """The folder in which a release holds its original study's results."""
        return self.root / "published"

    @property
    def labels(self) -> Path:
        return self.root / "labels"

    @property
    def stored_labels(self) -> Path:
        """The labels of evaluation answers, without their text."""
        return self.data / "labels.csv"

    @property
    def reports(self) -> Path:
        return self.root / "reports"

    @property
    def final_report(self) -> Path:
        return self.reports / "final"

    @property
    def page(self) -> Path:
        return self.reports / "index.html"

    @property
    def pooled_page(self) -> Path:
        return self.reports / "pooled.html"

    @property
    def run_record(self) -> Path:
        return self.reports / "run.json"

    @property
    def canaries(self) -> Path:
        return self.reports / "canaries.json"

    @staticmethod
    def settings(report: Path) -> Path:
        return report / "settings.json"

    def round(self, number: int) -> Path:
        return self.data / "rounds" / str(number)

    def suite(self, name: str) -> Path:
        return self.data / "evaluation" / name

    def archive(self, rounds_done: int) -> Path:
        return self.data / "archives" / str(rounds_done)

    def round_report(self, number: int) -> Path:
        return self.reports / "rounds" / str(number)

    def checkpoint(self, role: str, rounds_done: int) -> Path:
        return self.root / "models" / f"{role}s" / str(rounds_done)

    def pins(self, role: str) -> Path:
        return self.root / "models" / "base" / f"{role}.json"

    @property
    def origins(self) -> Path:
        return self.root / "models" / "base" / "origins.json"

    @property
    def home(self) -> Path:
        """The real folder. It differs from `root` in a queued experiment, which runs in a throwaway copy."""
        return Path(os.environ.get("DVC_ROOT", self.root)).resolve()

    @property
    def scratch(self) -> Path:
        return self.home / ".sparring"

    @property
    def cache(self) -> Path:
        return Path(os.environ.get("SPARRING_CACHE") or self.scratch / "cache")


def find_topic(root: Path, name: str) -> Topic:
    folder = root / "data" / "topics" / name
    if not folder.is_dir():
        known = sorted(path.parent.name for path in folder.parent.glob("*/topic.yaml"))
        raise SparringError(f"In data/topics, {unknown_name('topic', name, known)}")
    return Topic(folder)
