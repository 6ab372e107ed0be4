"""Pictures and fonts for the play pages. Guests get those of open decks and of games, and nothing else."""

import base64
from functools import cache, lru_cache

import uharfbuzz as hb
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from cards import games
from cards.engine.spec import Spec
from cards.models.play import Match, Room
from cards.play.screen import look
from cards.play.screen.screen import Picture
from cards.printing.art.icons import is_icon
from cards.printing.boards.board import board_of
from cards.printing.typeset.fonts import fonts_of
from cards.printing.typeset.typeface import HEADLINE_FILES, bundled_file
from cards.refusal import Refusal
from cards.services.assets import read_asset
from cards.services.decks.take_snapshot import spec_of
from cards.services.pictures.renditions import rendition
from cards.services.play.open_room import open_deck

SVG = "image/svg+xml"
_MINUTE, _DAY = 60, 24 * 3600
_TEXT = {"text": "figo", "text-bold": "figbo"}
#: Latin letters and punctuation. The device's own fonts set the rest.
_LATIN = (*range(0x20, 0x250), *range(0x2010, 0x203B), 0x20AC, 0x2122, 0x2192, 0x2212)


def _file(content: str | bytes, kind: str, seconds: int = _DAY) -> HttpResponse:
    return HttpResponse(content, kind, headers={"Cache-Control": f"private, max-age={seconds}"})


def _in_play(snapshot: str) -> Spec:
    if not (Room.objects.filter(snapshot=snapshot).exists() or Match.objects.filter(snapshot=snapshot).exists()):
        raise Http404
    return spec_of(snapshot)


def _drawn(picture: Picture) -> str:
    """An SVG that is shown as a picture can load nothing, so a logo goes inside it."""
    draw, spec = picture

    def inline(name: str) -> str:
        data, kind = rendition(name, "small")
        return f"data:{kind};base64,{base64.b64encode(data).decode()}"

    try:
        return board_of(draw, spec, fonts_of(spec.look, read_asset)).svg(asset_url=inline if spec.look.logo else None)
    except Refusal:
        return board_of(draw, spec).svg()


@lru_cache(maxsize=16)
def _board(snapshot: str, name: str, number: int) -> str:
    spec = spec_of(snapshot)
    with spec.speaking():
        if not (drawing := games.named(spec.game).screen.drawing(spec, name, number)):
            raise Http404
        return _drawn(drawing)


@require_safe
@gzip_page
def board(request: HttpRequest, snapshot: str, drawing: str, number: int) -> HttpResponse:
    """The game says what `number` means, such as the goal that is written on the board of a short game."""
    _in_play(snapshot)
    return _file(_board(snapshot, drawing, number), SVG)


@require_safe
@gzip_page
def cover(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        deck = open_deck(slug)
        return _file(_drawn((deck.definition.printed.board, deck.definition.decks.frame(deck))), SVG, _MINUTE)
    except Refusal:
        raise Http404 from None


@require_safe
def picture(request: HttpRequest, snapshot: str, name: str) -> HttpResponse:
    """Its name is the hash of its content, which nobody knows until the card is shown."""
    spec = _in_play(snapshot)
    fields = [field.name for field in games.named(spec.game).kind.fields if field.holds == "asset"]
    if not any(getattr(item, field) == name for field in fields for item in spec.items):
        raise Http404
    try:
        return _file(*rendition(name, request.GET.get("size", "phone")))
    except Refusal:
        raise Http404 from None


@require_safe
@gzip_page
def icons(request: HttpRequest) -> HttpResponse:
    return _file(look.icon_sheet(*filter(is_icon, [request.GET.get("name", "")])), SVG)


@require_safe
@gzip_page
def backdrop(request: HttpRequest) -> HttpResponse:
    if not (drawn := look.backdrop(request.GET.get("theme", look.FRONT_PAGE.theme))):
        raise Http404
    return _file(drawn, SVG)


@require_safe
def font(request: HttpRequest, name: str) -> HttpResponse:
    if name not in (*HEADLINE_FILES, *_TEXT):
        raise Http404
    return _file(_latin(_TEXT[name]) if name in _TEXT else bundled_file(name), "font/ttf", 30 * _DAY)


@cache
def _latin(name: str) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(_LATIN))
    return bytes(hb.subset(hb.Face(bundled_file(name)), wanted).blob.data)
