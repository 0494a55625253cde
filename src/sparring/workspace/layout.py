"""Where a study keeps things. dvc.yaml names the same paths."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from packaging.version import Version
from platformdirs import user_cache_path

from sparring import __version__
from sparring.config.params import Params, base_role
from sparring.config.reading import read_params
from sparring.config.version import PIN, pinned_version
from sparring.process.atomic import publishing
from sparring.process.errors import SparringError, unknown_name
from sparring.process.plugins import Kind, Plugin
from sparring.topics.topic import Topic
from sparring.workspace.template import SHIPPED, SHIPPED_TOPICS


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
            if (folder / "dvc.yaml").is_file() and _names_its_version(folder):
                return cls.open(Path(os.path.relpath(folder)))
        return None

    @classmethod
    def find(cls) -> Self:
        if study := cls.around():
            return study
        raise SparringError("This folder is not in a study. Go to one, or make one with `sparring init DIR`.")

    @property
    def version(self) -> str:
        return pinned_version(self.root)

    @property
    def is_current(self) -> bool:
        return self.version == __version__

    def check_version(self) -> None:
        """Refuse to run a study with another version of Sparring than the one that it pins."""
        if not _names_its_version(self.root):
            raise SparringError(f"This study has lost {PIN}, which pins its Sparring. Restore it with Git.")
        if not self.open(self.root).is_current:
            raise SparringError(
                f"This study runs with Sparring {self.version}, and {__version__} is installed. Install "
                f"{self.version}, or run `sparring upgrade`, which keeps the finished stages."
            )

    def take_topics(self, topics: Iterable[Topic]) -> None:
        """Copy those that Sparring ships into the study, where its user can edit them."""
        for topic in topics:
            own = self.data / "topics" / topic.name
            if topic.folder == SHIPPED / "data" / "topics" / topic.name and not own.exists():
                with publishing(own) as draft:
                    shutil.copytree(topic.folder, draft)

    def plugin(self, kind: Kind, name: str) -> Plugin:
        return Plugin(self.root / kind, name)

    @cached_property
    def params(self) -> Params:
        return read_params(self.params_path)

    @cached_property
    def arms(self) -> dict[str, Params]:
        return {arm: self.params.for_arm(arm) for arm in self.params.arms}

    @cached_property
    def defender_roles(self) -> dict[str, str]:
        """By arm, the role under which its defender's model is pinned and served."""
        shared = self.params.models.defender
        return {
            arm: "defender" if own.models.defender == shared else f"defender-{arm}"
            for arm, own in self.arms.items()
        }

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
    def upgrade_records(self) -> list[Path]:
        """The params and edits that upgrades removed. The rounds that they kept were made with those."""
        return sorted([*self.data.glob("upgrades/*.json"), *self.root.glob("edits-to-*.patch")])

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
        return self.root / "models" / "base" / f"{base_role(role)}.json"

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


def user_cache() -> Path:
    """Where audits keep their model calls, so that any audit reuses another's. It holds withheld text."""
    if named := os.environ.get("SPARRING_CACHE"):
        return Path(named)
    (folder := user_cache_path("sparring")).mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _names_its_version(root: Path) -> bool:
    return (root / PIN).is_file() or (root / "src" / "sparring" / "__init__.py").is_file()


def known_topics(root: Path) -> dict[str, Topic]:
    """The study's own topics, and those that Sparring ships and the study has no copy of."""
    folders = [SHIPPED / "data" / "topics" / name for name in SHIPPED_TOPICS]
    return {folder.name: Topic(folder) for folder in (*folders, *sorted(root.glob("data/topics/[!.]*/")))}


def find_topic(root: Path, name: str) -> Topic:
    if name not in (known := known_topics(root)):
        raise SparringError(f"In data/topics, {unknown_name('topic', name, sorted(known))}")
    return known[name]
