"""The home page. Its queries are as many, and nearly as quick, whatever the studio holds."""

from typing import Any

from django.http import HttpRequest

from cards import games
from cards.admin.guide import Start
from cards.admin.navigation import waiting
from cards.admin.next_step import next_steps
from cards.admin.pages import user_of
from cards.admin.studio_parts import studios_of
from cards.models.decks import Deck
from cards.models.importing import ImportRun
from cards.models.printing import PrintRun
from cards.services.balance.check_deck import health
from cards.services.decks.deck_sizes import sized_decks
from cards.services.decks.starter_decks import starter_slugs
from cards.services.play.rooms import recent_games
from cards.services.review import own_work
from cards.services.review.review_queue import count_label
from cards.services.roles import Role, role_of

_RECENT = 5
_IMPORT_DETAILS = ("mapping", "recognised", "remarks", "effects")
_WAITING = {
    "draft": ("draft", "drafts"),
    "change": ("change", "changes"),
    "flag": ("flag", "flags"),
    "answer": ("overruled answer", "overruled answers"),
}


def home_page(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    role, decks = role_of(request.user), sized_decks()
    healths = health(one.deck for one in decks)
    is_editor = role >= Role.EDITOR
    counts = waiting(request)
    imports = list(ImportRun.objects.filter(state=ImportRun.State.IMPORTED).defer(*_IMPORT_DETAILS)[:_RECENT])
    prints = list(PrintRun.objects.only("title", "summary", "created")[:_RECENT]) if is_editor else []
    steps = next_steps(decks, healths) if is_editor else {}
    tiles = [(one.deck, one.size, healths[one.deck.pk], steps.get(one.deck)) for one in decks]
    return context | {
        "title": "Home",
        "first_kind": games.kinds()[0],
        "has_role": role >= Role.WRITER,
        "is_editor": is_editor,
        "is_owner": role >= Role.OWNER,
        # Those that are under way come first.
        "decks": sorted(tiles, key=lambda tile: tile[-1] is None) if role else [],
        "starts": _starts([one.deck for one in decks if one.approved]) if is_editor else [],
        "is_new": not (imports or prints) and {one.deck.slug for one in decks}.issubset(starter_slugs()),
        "waiting": [(kind, count_label(n), nouns[n != 1]) for kind, nouns in _WAITING.items() if (n := counts[kind])],
        "returned": 0 if is_editor else own_work.count_returned(user_of(request)),
        "imports": imports,
        "prints": prints,
        "games": recent_games(_RECENT),
    }


def _starts(decks: list[Deck]) -> list[Start]:
    starts: list[Start] = []
    for kind in games.kinds():
        of_kind = [deck for deck in decks if deck.definition.kind == kind]
        starts += [start for studio in studios_of(kind) for start in studio.guide.starts(of_kind)]
    return sorted(starts, key=lambda start: start.place)
