"""What a game may add to a room: numbered pages for its host, and its results as a spreadsheet."""

from io import BytesIO

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from cards import games
from cards.exchange.writers.workbook import add_sheet, new_workbook
from cards.language import say
from cards.play.front import front_page
from cards.play.room import Page, room_page
from cards.play.screen.screen import AnyTable, Table
from cards.play.screen.sides import sides_of
from cards.play.visitor import address_of, with_cookie
from cards.refusal import Refusal
from cards.services.decks.take_snapshot import spec_of
from cards.services.play import matches, rooms
from cards.services.play.rooms import Visit

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@room_page
def host_page(request: HttpRequest, visit: Visit, number: int) -> Page:
    visit.require_host()
    match = matches.current(visit.room)
    if not (page := visit.game.screen.host_page(matches.resume(match), sides_of(match.sides), number)):
        raise Refusal("no_such_room", say("This game has no such page."))
    return "host_page", page[1] | {"template": page[0], "match": match}


@with_cookie
def results(request: HttpRequest, cookie: str, code: str, number: int) -> HttpResponse:
    try:
        visit = rooms.visit_room(code, cookie, address_of(request))
        with visit.spec.speaking():
            visit.require_host()
            name, workbook = _workbook(visit, number)
    except Refusal as refusal:
        return front_page(request, cookie, refusal)
    return HttpResponse(workbook, _XLSX, headers={"Content-Disposition": content_disposition_header(True, name)})


def _workbook(visit: Visit, number: int) -> tuple[str, bytes]:
    match = matches.numbered(visit.room, number)
    game, spec, steps = games.named(match.game), spec_of(match.snapshot_id), matches.happenings(match)
    events = matches.events_of(steps)
    table: AnyTable = Table(
        match.snapshot_id, spec, sides_of(match.sides), game.rulebook.record.scene_after(events), steps[-1:]
    )
    if not (sheets := game.screen.results(table, events)):
        raise Refusal("no_such_room", say("This game has no results to download."))
    workbook, out = new_workbook(), BytesIO()
    for sheet in sheets:
        add_sheet(workbook, game.kind.files, sheet.title, sheet.header, sheet.rows)
    workbook.save(out)
    return f"{spec.slug}-{game.name}-{match.started:%Y-%m-%d}.xlsx", out.getvalue()
