import re
from itertools import pairwise

from markdown_it import MarkdownIt

from tests.studio import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
NOT_FOR_USERS = {"architecture.md", "commands.md", "performance.md"}


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def links_of(page):
    """The relative ones and the pictures, each as a path and an anchor."""
    for token in tokens_of(page):
        for child in token.children or []:
            address = child.attrGet("href") or child.attrGet("src")
            if address and "://" not in address:
                path, _, anchor = address.partition("#")
                yield (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    """As GitHub makes them."""
    headings = [words.content for opening, words in pairwise(tokens_of(page)) if opening.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_picture_leads_somewhere():
    anchors = {page: anchors_of(page) for page in PAGES}
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors.get(target, ()))
    ]
    assert broken == []


def test_the_index_leads_to_every_page():
    index = DOCS / "README.md"
    assert set(DOCS.rglob("*.md")) - {target for target, _ in links_of(index)} == {index}


def test_every_page_that_the_code_names_exists():
    sources = [path for folder in ("cards", "cardstudio", "tests", "tools") for path in (ROOT / folder).rglob("*.py")]
    sources += (ROOT / "templates").rglob("*.html")
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))}
    assert "docs/rules.md" in named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_no_page_for_users_names_a_flag_or_a_command():
    pages = [page for page in [*DOCS.glob("*.md"), *DOCS.glob("walkthroughs/*.md")] if page.name not in NOT_FOR_USERS]
    found = {page.name: re.findall(r"(?<![\w-])--[a-z]+|\bcardstudio \w+", page.read_text("utf-8")) for page in pages}
    assert {name: words for name, words in found.items() if words} == {}
