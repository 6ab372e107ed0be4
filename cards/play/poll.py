"""Every screen asks once a second whether its room has changed, so this is answered before routing and sessions."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from cards.services.play import rooms
from cards.services.play.rooms import Visit

PATH = "/play/poll/"


def poll_address(visit: Visit, crowd_phone: bool) -> str:
    side = f"{next(iter(visit.colours), 'watching')}/" if crowd_phone else ""
    return f"{PATH}{visit.room.key}/{side}"


def answer_polls(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """`/play/poll/KEY/` gives the room's version, followed by ` due` once a bot or the timer is.

    `/play/poll/KEY/COLOUR/` gives the last version that concerned that side.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path.startswith(PATH):
            return get_response(request)
        key, _, side = request.path.removeprefix(PATH).removesuffix("/").partition("/")
        found = rooms.poll(key, side) if key.isalnum() else None
        answer = f"{found[0]}{' due' if found[1] else ''}" if found else "gone"
        # Without a length, the server would close the connection.
        headers = {"Cache-Control": "no-store", "Content-Length": str(len(answer))}
        return HttpResponse(answer, "text/plain", 200 if found else 404, headers=headers)

    return middleware
