"""Commands for a topic's reference corpus."""

import click

from sparring.process.errors import SparringError


@click.group()
def corpus() -> None:
    """The public text that novelty is measured against."""


@corpus.command()
@click.option(
    "--api-url",
    metavar="URL",
    default="https://en.wikipedia.org/w/api.php",
    show_default=True,
    help="The API of another language's Wikipedia, or of a mirror.",
)
def fetch(api_url: str) -> None:
    """Add the articles that the topic's wikipedia.yaml lists to its corpus."""
    from sparring.topics.wikipedia import fetch_articles
    from sparring.workspace.layout import Study

    topic = Study.find().topic
    if problems := fetch_articles(topic, api_url):
        listed = "".join(f"\n  {title}: {problem}" for title, problem in problems.items())
        raise SparringError(
            f"Not fetched:{listed}\nCorrect or remove these in {topic.wikipedia_path}, and run this again."
        )
    click.echo(f"The articles are in {topic.corpus_folder}. Commit them; `dvc repro` indexes what changed.")
