"""What a browser tells of where it is, from which the time zone, the paper and a new deck's language start."""

from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from cards.language import best_language

_LETTER_REGIONS = {"us", "ca", "mx", "pr", "cl", "co", "cr", "do", "gt", "ni", "pa", "ph", "sv", "ve", "bz"}
#: Many browsers say “en-US” wherever they are.
_A4_ZONES = ("Europe/", "Africa/", "Australia/", "Asia/", "Pacific/Auckland")
_LETTER_ZONE = "Asia/Manila"


def zone_for(request: HttpRequest) -> ZoneInfo | None:
    """None for the server's own."""
    return None if settings.TIME_ZONE_IS_CHOSEN else _browsers_zone(request)


def paper_for(request: HttpRequest) -> str:
    regions = (part for tag in _tags(request) for part in tag.split("-")[1:] if len(part) == 2)
    zone = str(_browsers_zone(request))
    is_elsewhere = zone.startswith(_A4_ZONES) and zone != _LETTER_ZONE
    return "letter" if next(regions, "") in _LETTER_REGIONS and not is_elsewhere else "a4"


def language_for_new_deck(request: HttpRequest) -> str:
    return best_language(request.headers.get("Accept-Language", ""))


def _tags(request: HttpRequest) -> list[str]:
    """In lower case, the best liked first."""
    return [tag for tag, liking in parse_accept_lang_header(request.headers.get("Accept-Language", "")) if liking]


def _browsers_zone(request: HttpRequest) -> ZoneInfo | None:
    """As `time_zone.js` has set it."""
    try:
        return ZoneInfo(name) if (name := request.COOKIES.get("zone")) else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None
