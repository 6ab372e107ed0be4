"""What a game's or a kind's package adds to the studio. Its model admins register as its part is imported."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast
from uuid import UUID

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver, reverse

from cards import games
from cards.admin.balance.check_pages import CheckPages
from cards.admin.guide import Guide
from cards.models.decks import Deck
from cards.services.roles import Role, role_of

if TYPE_CHECKING:
    from cards.admin.desk.boards import BoardForm
    from cards.admin.desk.item_admin import ItemAdmin
    from cards.admin.desk.new_deck import NewDeckForm
    from cards.admin.desk.words import WordsForm
    from cards.kinds.kind import ContentKind

#: Where a tab stands in the row. Elsewhere it is under More, unless one is on its page.
Shown = Literal["always", "wide", "never"]


class Link(NamedTuple):
    """An entry of the sidebar."""

    title: str
    icon: str
    route: str
    role: Role = Role.WRITER
    #: The starts of the other addresses that belong under it.
    also: tuple[str, ...] = ()
    #: Otherwise it is under More.
    is_main: bool = False


class Tab(NamedTuple):
    """A tab of a deck. A page that is not at its tab's own address gives the tab's `name` as `tab` in its context."""

    name: str
    title: str
    #: Takes the deck's slug.
    route: str
    role: Role = Role.WRITER
    #: The name of the shared tab that a game's own follows, if not the board's.
    after: str = ""
    shown: Shown = "never"


class DeckTab(NamedTuple):
    title: str
    address: str
    is_current: bool
    shown: Shown


_GALLERY = Tab("gallery", "Gallery", "studio:gallery", shown="wide")
_BOARD = Tab("board", "Board", "studio:board")
_WORDS = Tab("words", "Words", "studio:words", shown="wide")
_LAST_TABS = (
    Tab("settings", "Settings", "studio:deck", shown="wide"),
    Tab("check", "Check", "studio:check", shown="wide"),
    Tab("simulate", "Simulate", "studio:simulate"),
    Tab("print", "Print", "studio:print", Role.EDITOR, shown="always"),
    Tab("play", "Play", "play:new", shown="always"),
)


@dataclass(frozen=True, kw_only=True)
class Studio:
    #: Under /admin/, in the namespace `studio`.
    urls: Sequence[URLPattern | URLResolver] = ()
    #: In the sidebar.
    links: Sequence[Link] = ()
    #: On each deck of this kind, or that this game can play.
    tabs: Sequence[Tab] = ()
    check: CheckPages = field(default_factory=CheckPages)
    guide: Guide = field(default_factory=Guide)


@dataclass(frozen=True, kw_only=True)
class GameStudio(Studio):
    """The forms are for a game with decks of its own."""

    new_deck_form: type[NewDeckForm] | None = None
    board_form: type[BoardForm] | None = None
    #: For a game whose Words page has more than its terms. It gives the page a tab too.
    words_form: type[WordsForm] | None = None
    #: Markup to end a simulation's page, from the deck's slug, its spec and the result.
    simulation_panels: Callable[[str, Any, Any], str] | None = None


@dataclass(frozen=True, kw_only=True)
class KindStudio(Studio):
    model: type[Model]
    #: The item with a UUID. Where several have it, the slug of a deck tells them apart.
    find_item: Callable[[UUID, str], Model | None]
    gallery_template: str = "studio/desk/gallery.html"

    @property
    def admin(self) -> ItemAdmin:
        return cast("ItemAdmin", admin.site.get_model_admin(self.model))

    def list_url(self, deck: Deck | None = None, **filters: Any) -> str:
        return self._url("changelist", deck, filters)

    def add_url(self, deck: Deck | None = None, **starting_values: Any) -> str:
        return self._url("add", deck, starting_values)

    def _url(self, page: str, deck: Deck | None, query: dict[str, Any]) -> str:
        of_deck = {"deck": deck.slug} if deck else {}
        return reverse(f"admin:cards_{self.model._meta.model_name}_{page}", query=of_deck | query)


def studios() -> list[Studio]:
    """Of every kind, and of each game that has pages of its own."""
    return [kind.studio for kind in games.kinds()] + [game.studio for game in games.every() if game.has("studio")]


def studios_of(kind: ContentKind) -> list[Studio]:
    """A kind's own, and those of the games that play it."""
    return [kind.studio, *(game.studio for game in games.playing(kind) if game.has("studio"))]


def deck_tabs(request: HttpRequest, deck: Deck, current: str = "") -> list[DeckTab]:
    """Those that this person may open."""
    kind, role = deck.definition.kind, role_of(request.user)
    tabs = [DeckTab(f"{kind.noun.capitalize()}s", kind.studio.list_url(deck), current == "content", "always")]
    board = [_BOARD] if deck.definition.studio.board_form else []
    words = [_WORDS] if deck.definition.studio.words_form else []
    own = [tab for part in studios_of(kind) for tab in part.tabs]
    last = [tab for shared in _LAST_TABS for tab in (shared, *(tab for tab in own if tab.after == shared.name))]
    for tab in (_GALLERY, *board, *words, *(tab for tab in own if not tab.after), *last):
        if role >= tab.role:
            address = reverse(tab.route, args=[deck.slug])
            is_current = current == tab.name or address == request.path
            tabs.append(DeckTab(tab.title, address, is_current, "always" if is_current else tab.shown))
    return tabs
