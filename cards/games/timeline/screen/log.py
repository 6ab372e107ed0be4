"""The events of Before or After, in words."""

from cards.games.timeline.rules.cards import card_with_id
from cards.games.timeline.rules.events import TimelineEvent
from cards.games.timeline.rules.views import Outcome
from cards.games.timeline.screen.table import TimelineTable
from cards.language import say, say_year
from cards.text import shortened


def sentence(table: TimelineTable, event: TimelineEvent, who: str) -> str:
    match event["kind"]:
        case "drawn":
            text = shortened(card_with_id(table.spec, event["id"]).text, 120)
            return say("The card for {who}: “{text}”", who=who, text=text)
        case "placed":
            return say("{who} put the card into gap {number}.", who=who, number=event["gap"] + 1)
        case "revealed":
            return _settled(table, event["outcome"], who)
        case "set_aside":
            return say("The card was set aside.")
    return ""


def _settled(table: TimelineTable, outcome: Outcome, who: str) -> str:
    year = say_year(outcome["year"])
    if outcome["right"]:
        return say("The year was {year}, and {who} kept the card.", year=year, who=who)
    if outcome["taker"] is None:
        return say("The year was {year}, and {who} lost the card.", year=year, who=who)
    taker = table.sides[outcome["taker"]]
    return say("The year was {year}, and {taker} won the card from {who}.", year=year, taker=taker, who=who)
