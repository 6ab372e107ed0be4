"""A Fonz event in words."""

from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import spaces_words
from cards.games.fonz.rules.events import Changed, FonzEvent
from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.games.fonz.rules.terms import PILE_TERMS, POINTS, money
from cards.games.fonz.screen.table import FonzTable
from cards.language import later, say, say_all, say_count

#: By cause. The last of each is for any other.
_GAINED = {
    "passed_home": later("{who} gained {amount} for passing {home}."),
    "visitor": later("{who} gained {amount} as the corner's owner."),
    "opponent_chickened": later("{who} gained {amount} for not backing down."),
    "drag_won": later("{who} gained {amount} for the win."),
    "": later("{who} gained {amount}."),
}
_GOT = {
    "head_start": later("{who} got {amount} as a head start."),
    "passed_home": later("{who} got {amount} for passing {home}."),
    "home": later("{who} got {amount} for stopping at {home}."),
    "": later("{who} got {amount}."),
}
#: The second is for a player who had less than that to lose.
_LOST = {
    "corner": (
        later("{who} lost {amount} for a low throw at someone else's corner."),
        later("{who} lost {amount} for a low throw at someone else's corner (all they had)."),
    ),
    "chickened": (
        later("{who} lost {amount} for chickening out."),
        later("{who} lost {amount} for chickening out (all they had)."),
    ),
    "drag_lost": (
        later("{who} lost {amount} for losing the {race}."),
        later("{who} lost {amount} for losing the {race} (all they had)."),
    ),
    "": (later("{who} lost {amount}."), later("{who} lost {amount} (all they had).")),
}
_PAID = (later("{who} paid {amount}."), later("{who} paid {amount} (all they had)."))


def space_name(spec: FonzSpec, number: int) -> str:
    space = spec.spaces[number]
    if space.kind != "home" or space.label:
        return space.shown
    return terms.home_name(COLOURS[sum(other.kind == "home" for other in spec.spaces[:number])])


def sentence(table: FonzTable, event: FonzEvent, who: str) -> str:
    return _of_the_board(table, event, who) or _of_cards(table, event, who) or _of_a_race(table, event, who)


def _of_the_board(table: FonzTable, event: FonzEvent, who: str) -> str:
    match event["kind"]:
        case "started":
            return say("The game began. The first to {points} wins.", points=POINTS.counted(event["rules"]["goal"]))
        case "moved" if event["cause"] != "throw":
            went = later("{who} went forward {spaces}.") if event["steps"] > 0 else later("{who} went back {spaces}.")
            return say(went, who=who, spaces=spaces_words(abs(event["steps"])))
        case "landed":
            return say("{who} landed on {space}.", who=who, space=space_name(table.spec, event["space"]))
        case "points" | "money" if event["cause"] != "cashed":
            return _change(event, who)
        case "outcome":
            return event["text"] or (say("Nothing happened.") if event["idle"] else "")
        case "aimed":
            return say("{who} picked {other}.", who=who, other=table.sides[event["other"]])
        case "will_miss":
            return say_count(event["turns"], "{who} will miss {n} turn.", "{who} will miss {n} turns.", who=who)
        case "missed_turn":
            return say("{who} missed a turn.", who=who)
        case "no_such_space":
            return say("This board has no “{space}”, so {who} stayed put.", space=event["name"], who=who)
        case "capped":
            return say_count(
                event["limit"],
                "The cards were going round in a loop, so the turn ended at its cap of {n} step.",
                "The cards were going round in a loop, so the turn ended at its cap of {n} steps.",
            )
        case "corrected" if event["what"] == "points":
            said = later("The host corrected the {points} of {who} from {was} to {now}.")
            return say(said, points=POINTS.many, who=who, was=event["was"], now=event["value"])
        case "corrected":
            said = later("The host corrected the money of {who} from {was} to {now}.")
            return say(said, who=who, was=money(event["was"]), now=money(event["value"]))
    return ""


def _of_cards(table: FonzTable, event: FonzEvent, who: str) -> str:
    match event["kind"]:
        case "drew":
            said = later("{who} drew “{card}” to keep.") if event["kept"] else later("{who} drew “{card}”.")
            return say(said, who=who, card=event["title"])
        case "cashed":
            cards = say_all(say("“{title}”", title=title) for title in event["titles"])
            worth = {"money": money(event["price"]), "points": POINTS.counted(event["points"])}
            return say("{who} cashed in {cards}: {money} for {points}.", who=who, cards=cards, **worth)
        case "cannot_cash" if event["reason"] == "no_card":
            return say("{who} had no {hangout} or {date} to cash in.", who=who, hangout=terms.HANGOUT, date=terms.DATE)
        case "cannot_cash":
            return say("{who} could not afford a card to cash in.", who=who)
        case "took":
            other = table.sides[event["other"]]
            return say("{who} took “{card}” from {other}.", who=who, card=event["title"], other=other)
        case "lost":
            return say("{who} gave up “{card}”.", who=who, card=event["title"])
        case "given_back":
            return say("{who} got “{card}” back.", who=who, card=event["title"])
        case "cancelled_nerd":
            saved = POINTS.counted(event["saved"])
            return say("“{card}” was spent, and saved {points}.", card=event["title"], points=saved)
        case "pile_empty":
            return say("The {pile} pile was empty, so nothing was drawn.", pile=PILE_TERMS[event["pile"]])
        case "no_card" if event["taking"]:
            return say("There was no {pile} card for {who} to take.", pile=PILE_TERMS[event["pile"]], who=who)
        case "no_card":
            return say("There was no {pile} card for {who} to give up.", pile=PILE_TERMS[event["pile"]], who=who)
    return ""


def _of_a_race(table: FonzTable, event: FonzEvent, who: str) -> str:
    match event["kind"]:
        case "challenged":
            other = table.sides[event["other"]]
            return say("{who} challenged {other} to a {race}!", who=who, other=other, race=terms.RACE)
        case "dared":
            return say("{who} agreed to race.", who=who)
        case "chickened":
            return say("{who} chickened out!", who=who)
        case "race_started":
            return say("The race is on: the first past space {number} wins.", number=event["length"])
        case "raced":
            said = later("{who} roared on to {number}.") if terms.is_driving() else later("{who} got to {number}.")
            return say(said, who=who, number=event["at"])
        case "race_won":
            return say("{who} beat {other} over the line!", who=who, other=table.sides[event["other"]])
        case "race_off":
            return say("The race was called off.")
        case "placed" if event["cause"] == "drag_lost" and terms.is_driving():
            return say("The winner chose where {who} should park.", who=who)
        case "placed" if event["cause"] == "drag_lost":
            return say("The winner chose where {who} should go.", who=who)
    return ""


def _change(event: Changed, who: str) -> str:
    change, cause, is_short = event["change"], event["cause"], event["change"] != event["wanted"]
    if event["kind"] == "points":
        if not change:
            return say("{who} had no {points} to lose.", who=who, points=POINTS.many)
        said = _GAINED.get(cause, _GAINED[""]) if change > 0 else _LOST.get(cause, _LOST[""])[is_short]
        return say(said, who=who, amount=POINTS.counted(abs(change)), home=terms.HOME, race=terms.SHORT_RACE)
    if not change:
        return say("{who} had no money to pay.", who=who)
    said = _GOT.get(cause, _GOT[""]) if change > 0 else _PAID[is_short]
    return say(said, who=who, amount=money(abs(change)), home=terms.HOME)
