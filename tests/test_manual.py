"""The manual's links lead somewhere, and a player's pages name what is on the screen."""

import re
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from ttr_qt.phrases import BLANK
from ttr_qt.ui.translating import texts

ROOT = Path(__file__).parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]
# The rules have their terms in bold.
PLAYERS_PAGES = [page for page in PAGES if page.parent in (ROOT, DOCS) and page.name != "rules.md"]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@cache
def html(page):
    return MarkdownIt().enable("table").render(page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"<h\d>(.+)</h\d>", html(page))
    return {re.sub(r"<.+?>|&\w+;|[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def links(page):
    for link in re.findall(r'(?:href|src)="([^":]+)"', html(page)):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_and_anchor_resolves(page):
    broken = [
        link
        for link, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {target for _, target, _ in links(README)}


@pytest.mark.parametrize("page", PLAYERS_PAGES, ids=name_of)
def test_what_a_players_page_has_in_bold_is_on_the_screen(page):
    bold = re.findall(r"<strong>(.+?)</strong>", html(page).replace("\n", " "))
    assert not set(bold) - {BLANK.sub("Ann", text.english) for text in texts()}
