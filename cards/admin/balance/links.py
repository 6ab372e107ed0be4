"""Where each finding is mended."""

from dataclasses import dataclass

from django.urls import reverse

from cards.admin.balance.check_pages import CheckPages, Link, Remedy
from cards.balance.findings import Finding, Meaning, by_code
from cards.models.decks import Deck
from cards.services.history.changed_since import history_mark
from cards.services.history.seals import digest


@dataclass(frozen=True, slots=True)
class Shown:
    finding: Finding
    links: list[Link]


@dataclass(frozen=True, slots=True)
class Group:
    """Findings of one level and code."""

    meaning: Meaning
    code: str
    level: str
    total: int
    shown: list[Shown]
    remedy: Remedy | None
    #: What binds its buttons to the page: the `history_mark` of the items, and the `stamp_of` all its findings.
    listed: int
    stamp: str


def groups_of(deck: Deck, findings: list[Finding], most: int, *, editor: bool) -> list[Group]:
    return [group_of(deck, same[:most], same, editor=editor) for same in by_code(findings)]


def stamp_of(findings: list[Finding]) -> str:
    return digest(sorted((finding.key, finding.items) for finding in findings))


def group_of(deck: Deck, findings: list[Finding], whole: list[Finding], *, editor: bool, back: str = "") -> Group:
    """Saving an item leads `back` to that page, or else to the report."""
    code, pages = findings[0].code, pages_of(deck)
    back = back or reverse("studio:check", args=[deck.slug])
    meaning, own_link = deck.definition.checks.meaning_of(code), pages.links.get(code)
    shown = [
        Shown(one, [own_link(deck, one, editor)] if own_link else _usual_links(deck, one, meaning.mend, back))
        for one in findings
    ]
    remedy = pages.remedies.get(code) if editor else None
    remedy = remedy if remedy and remedy.suits(deck) else None
    listed = history_mark(deck.definition.kind.store.model) if remedy and findings[0].items else 0
    return Group(meaning, code, findings[0].level, len(whole), shown, remedy, listed, stamp_of(whole))


def pages_of(deck: Deck) -> CheckPages:
    game = deck.definition
    return game.studio.check.over(game.kind.studio.check) if game.has("studio") else game.kind.studio.check


def _usual_links(deck: Deck, finding: Finding, mend: str, back: str) -> list[Link]:
    kind, items = deck.definition.kind, finding.items
    if mend == "board":
        return [Link("Open the board", reverse("studio:board", args=[deck.slug]))]
    if mend == "write":
        return [Link(f"Write a {kind.noun}", kind.studio.add_url(deck, _back=back))]
    if len(items) > 2:
        links = [Link(f"See the {len(items):,} {kind.noun}s", reverse("studio:finding", args=[deck.slug, finding.key]))]
    else:
        labels = [f"Edit the {kind.noun}"] if len(items) == 1 else ["Edit the first", "Edit the second"]
        urls = [reverse("studio:item", args=[item], query={"deck": deck.slug, "_back": back}) for item in items]
        links = list(map(Link, labels, urls))
    settings = Link("Open the deck's settings", reverse("studio:deck", args=[deck.slug]))
    return [*links, settings] if mend == "deck" or not items else links
