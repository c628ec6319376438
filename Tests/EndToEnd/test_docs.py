"""Holds the docs to the source.

A code block quotes a file if the line before it, blank lines aside, is a link to that file and a colon. The block must
then be the whole file or, if the line begins with "From", a run of its lines at any indentation.
"""

import re
import textwrap
from urllib.parse import unquote

import pytest
from program import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```\w*\n(.*?)^```$", re.MULTILINE | re.DOTALL)
QUOTE = re.compile(r"^(From )?\[[^\]]+\]\(([^)]+)\):\n+" + BLOCK.pattern, BLOCK.flags)


def is_excerpt(code, text):
    lines, count = text.splitlines(keepends=True), code.count("\n")
    return count > 0 and any(textwrap.dedent("".join(lines[i : i + count])) == code for i in range(len(lines)))


def stale_quotes(page):
    for excerpt, path, code in QUOTE.findall(page.read_text()):
        file = page.parent / path
        if not (file.is_file() and (is_excerpt(code, file.read_text()) if excerpt else code == file.read_text())):
            yield path


def anchors(page):
    """The names that GitHub gives to the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", BLOCK.sub("", page.read_text()))
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
    for link in re.findall(r'(?:\]\(|\b(?:src|href)="|^\[[^\]]+\]: )([^\s)"]+)', prose, re.MULTILINE):
        if re.match(r"[a-z][a-z+]*:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        file = page.parent / path if path else page
        if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors(file)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_page_quotes_the_source_as_it_is_and_its_links_lead_somewhere(page):
    assert list(stale_quotes(page)) == []
    assert list(broken_links(page)) == []


def test_the_tutorial_shows_all_the_code_that_its_reader_has_to_write():
    quotes = QUOTE.findall((ROOT / "docs/tutorial.md").read_text())
    shown = {(ROOT / "docs" / path).resolve() for excerpt, path, _ in quotes if not excerpt}
    patterns = ["Package.swift", "openapi.yaml", "Sources/*/*.swift", "Tests/*/*.swift", "iOS/*.swift", "Android/src/*"]
    assert shown >= {file for pattern in patterns for file in (ROOT / "Tutorial").glob(pattern)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_sample_quotes_a_file_that_is_compiled(page):
    text = page.read_text()
    assert not re.findall(r"(?m)^```(?:swift|kotlin)\n.*", QUOTE.sub("", text))
    folders = {(page.parent / path).resolve().relative_to(ROOT).parts[0] for _, path, _ in QUOTE.findall(text)}
    assert folders <= {"Apps", "Tests", "Tutorial"}


def test_a_stale_quote_and_a_broken_link_are_found(tmp_path):
    for name in "abcd":
        (tmp_path / name).write_text("one\n    two\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# A `title`\n\n[a](a):\n\n```\none\n    two\n```\n[b](b):\n```swift\none\n```\n"
        "From [c](c):\n```\ntwo\n```\nFrom [d](d):\n```\nthree\n```\n"
        '[here](#a-title) [no heading](page.md#other) [no file](gone) <img src="gone.png"> [web](https://example.com)\n'
    )
    assert list(stale_quotes(page)) == ["b", "d"]
    assert list(broken_links(page)) == ["page.md#other", "gone", "gone.png"]
