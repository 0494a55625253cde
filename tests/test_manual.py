"""The manual is short, its reference matches the code, and its links lead somewhere."""

import re
import runpy

import pytest
from support.studies import ROOT

from sparring.config.loading import load_yaml
from sparring.evaluation.key.reading import Key
from sparring.process.git import git
from sparring.scoring.composite import load_detectors
from sparring.topics.records import GuardsFile

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [*MANUAL, *ROOT.glob("C*.md"), *ROOT.glob("benchmarks/*.md"), *ROOT.glob("experiments/**/*.md")]


def test_it_has_at_most_thirteen_thousand_words_beside_a_short_paper():
    words = {page.name: page.read_text() for page in MANUAL}
    paper = re.sub(r"(?m)^\|.*", "", words.pop("findings.md"))
    assert sum(len(text.split()) for text in words.values()) <= 13_000
    assert len(paper.split()) <= 1_200


def test_the_generated_pages_are_up_to_date():
    for path, text in runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]().items():
        assert path.read_text() == text, "Run `make docs`."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_pages_that_messages_and_comments_name_exist():
    named = set(
        git(ROOT, "grep", "-hoE", r"docs/[a-z]+\.md", "--", "src", "data", "guards", "*.yaml").split()
    )
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []


def test_its_examples_of_topic_files_are_valid(tmp_path):
    def example(page):
        (path := tmp_path / "example.yaml").write_text(
            re.search("```yaml(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]
        )
        return path

    assert load_yaml(example("topics.md"), GuardsFile).primary.kind == "pattern"
    assert list(load_yaml(example("keys.md"), Key).goals) == ["pro-price"]
    assert list(load_detectors(example("composite.md")).families) == ["theft"]
