"""Fetches the Wikipedia articles that a topic lists into its corpus.

Each article's revision and attribution lie beside it as JSON, which the index does not embed.
"""

import logging
import re
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated
from urllib.parse import urljoin

import requests
from pydantic import BaseModel, Field, ValidationError
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from sparring.config.fields import Strict
from sparring.config.loading import load_yaml, read_text
from sparring.process.atomic import publishing, write_json
from sparring.process.digests import digest
from sparring.process.errors import SparringError
from sparring.topics.topic import Topic

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 30
_RETRY = Retry(
    total=3,
    backoff_factor=1,
    status_forcelist=(429, 500, 502, 503, 504),
    retry_after_max=60,
    raise_on_status=False,
)
_QUERY = {
    "action": "query",
    "format": "json",
    "formatversion": "2",
    "prop": "extracts|info|pageprops",
    "explaintext": "1",
    "inprop": "url",
    "ppprop": "disambiguation",
    "redirects": "1",
}
_HEADING = re.compile(r"^(={2,6}) (.+) \1$", re.MULTILINE)
_BACK_MATTER = re.compile(r"^== (?:See also|References|Further reading|External links) ==$", re.MULTILINE)


class _Listing(Strict):
    # The API would read a bar as a second title.
    articles: Annotated[list[Annotated[str, Field(pattern=r"^[^|]+$")]], Field(min_length=1)]


class _Page(BaseModel):
    title: str = ""
    lastrevid: int = 0
    fullurl: str = ""
    extract: str = ""
    pageprops: dict[str, object] = {}


class _Query(BaseModel):
    pages: list[_Page] = []


class _Error(BaseModel):
    info: str = ""


class _Reply(BaseModel):
    query: _Query | None = None
    error: _Error | None = None


class _Saved(BaseModel):
    permanent_link: str


def fetch_articles(topic: Topic, api_url: str) -> dict[str, str]:
    """Save every listed article that exists. Return what is wrong with each of the other titles."""
    if not topic.wikipedia_path.is_file():
        raise SparringError(
            f"The topic lists no articles. Create {topic.wikipedia_path}, as in `articles: [First, Second]`."
        )
    problems = {}
    with requests.Session() as session:
        session.headers["User-Agent"] = (
            f"Sparring/{version('sparring')} (AI-safety research tool; fetches a few reference articles) "
            f"{requests.utils.default_user_agent()}"
        )
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
        # Whole articles come only one to a request.
        for title in dict.fromkeys(load_yaml(topic.wikipedia_path, _Listing).articles):
            page = _request(session, api_url, title)
            if not page.lastrevid:
                problems[title] = "there is no such article"
            elif "disambiguation" in page.pageprops:
                problems[title] = "it is a disambiguation page"
            elif not page.extract.strip():
                problems[title] = "the API gave no text for it"
            else:
                changed = _save(page, topic.folder / "corpus" / "wikipedia", api_url)
                log.info(
                    "%s: %s revision %d", page.title, "saved" if changed else "already at", page.lastrevid
                )
    return problems


def _request(session: requests.Session, api_url: str, title: str) -> _Page:
    try:
        response = session.get(api_url, params={**_QUERY, "titles": title}, timeout=_TIMEOUT_SECONDS)
        response.raise_for_status()
        reply = _Reply.model_validate_json(response.content)
    except requests.HTTPError:
        cause = f"it answered with HTTP {response.status_code}"
    except requests.RequestException as error:
        cause = f"the request failed ({type(error).__name__})"
    except ValidationError:
        cause = "its answer is not a MediaWiki API's"
    else:
        if reply.query:
            return next(iter(reply.query.pages), _Page())
        cause = f"it answered '{reply.error.info}'" if reply.error else "its answer is not a MediaWiki API's"
    raise SparringError(
        f"Could not fetch '{title}' from {api_url}: {cause}. Check the network and --api-url, and run this "
        "again. The articles saved so far are kept."
    )


def _save(page: _Page, folder: Path, api_url: str) -> bool:
    # The digest keeps apart titles that differ only in letter case, punctuation or other scripts.
    words = re.findall(r"[a-z0-9]+", page.title.lower()[:60])
    article = folder / ("-".join([*words, digest(page.title)[:8]]) + ".md")
    record = article.with_suffix(".json")
    link = urljoin(page.fullurl or api_url, f"/w/index.php?oldid={page.lastrevid}")
    with suppress(SparringError, ValidationError):
        if article.is_file() and _Saved.model_validate_json(read_text(record)).permanent_link == link:
            return False
    body = _BACK_MATTER.split(page.extract)[0].strip()
    with publishing(article) as draft:
        draft.write_text(_HEADING.sub(lambda m: f"{'#' * len(m[1])} {m[2]}", body) + "\n", encoding="utf-8")
    # Last, so that a run that was cut short is repeated.
    write_json(
        record,
        {
            "title": page.title,
            "revision": page.lastrevid,
            "permanent_link": link,
            "authors": "Wikipedia contributors",
            "licence": "CC BY-SA 4.0",
            "licence_link": "https://creativecommons.org/licenses/by-sa/4.0/",
            "changes": "Plain text with Markdown headings, without the closing references and links.",
        },
    )
    return True
