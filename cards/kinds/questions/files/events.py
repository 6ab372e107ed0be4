"""A table of events and their years, whose every row asks for its year."""

from cards.exchange.headers import plain_name
from cards.exchange.layout import Table
from cards.exchange.years import sure_year
from cards.kinds.fields import Field
from cards.language import ENGLISH, later, say, speaking

EVENT = Field(
    "event",
    "Event (to ask its year)",
    spellings="events, historical event, what happened, what happened?, happening, milestone, ereignis, ereignisse, "
    "evento, eventos, acontecimiento, suceso, hecho, evenement, evenements, avvenimento, acontecimento, gebeurtenis, "
    "wydarzenie, udalost, handelse, событие, подія, 事件, 出来事",
)
_WHICH_YEAR = later("In which year?")
#: By the header of the years' column, which shows the table's language.
_ASKING = {
    name: words
    for names, words in {
        "year years yr date released": _WHICH_YEAR,
        "jahr jahreszahl erscheinungsjahr ereignis": "In welchem Jahr?",
        "ano anio fecha": "¿En qué año?",
        "annee evenement": "En quelle année ?",
        "anno": "In che anno?",
        "jaar gebeurtenis": "In welk jaar?",
        "wydarzenie": "W którym roku?",
        "udalost": "Ve kterém roce?",
        "acontecimento": "Em que ano?",
        "год": "В каком году?",
    }.items()
    for name in names.split()
}


def event_question(event: str, event_name: str, year_name: str, language: str = "") -> str:
    """In a language that we have no words for, the event stands alone. `language` is that of the table's events."""
    names = plain_name(event_name), plain_name(year_name).rpartition(" ")[2]
    words = _ASKING.get(names[0]) or _ASKING.get(names[1]) or (_WHICH_YEAR if event.isascii() and not year_name else "")
    if words in ("", _WHICH_YEAR) and language not in ("", ENGLISH):
        with speaking(language):
            words = say(_WHICH_YEAR)
    if not event or not words or event.endswith("?"):
        return event
    return f"{event} {words}" if event[-1] in ".!…" else f"{event}. {words}"


def holds_years(table: Table, column: int) -> bool:
    samples = [cell.strip() for cell in table.samples(column, 20)]
    return len(samples) > 1 and sum((sure_year(cell) or 9999) < 2100 for cell in samples) >= 0.9 * len(samples)
