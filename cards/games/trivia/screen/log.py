"""A trivia event in words."""

from cards.games.trivia.rules import terms
from cards.games.trivia.rules.events import Answered, Called, TriviaEvent
from cards.games.trivia.rules.spec import JUMP, ROLL_AGAIN, TriviaSpec
from cards.games.trivia.screen import along
from cards.games.trivia.screen.table import TriviaTable
from cards.language import say, say_all, say_year
from cards.text import shortened


def space_name(spec: TriviaSpec, space: int) -> str:
    term = {JUMP: terms.JUMP, ROLL_AGAIN: terms.ROLL_AGAIN}.get(space)
    return term.label if term else spec.categories[space].name


def face_name(spec: TriviaSpec, category: int | None) -> str:
    """A face of the category die."""
    return terms.FREE_JUMP.label if category is None else space_name(spec, category)


def sentence(table: TriviaTable, event: TriviaEvent, who: str) -> str:
    spec, sides = table.spec, table.sides
    match event["kind"]:
        case "started":
            return say("The game began. The first to reach the centre wins.")
        case "opening_throws":
            throws = (say("{who} threw a {value}", who=sides[seat], value=value) for seat, value in event["throws"])
            return f"{say_all(throws)}."
        case "moved":
            return say("{who} moved to {space}.", who=who, space=space_name(spec, event["onto"]))
        case "threw_category":
            return say("{who} threw {face} on the category die.", who=who, face=face_name(spec, event["category"]))
        case "picked":
            return say("{who} picked {category}.", who=who, category=space_name(spec, event["category"]))
        case "no_free_win" if event["picks"]:
            return say("The last jump must be earned, so they chose again.")
        case "no_free_win":
            return say("The last jump must be earned, so it was thrown again.")
        case "reshuffled":
            name = space_name(spec, event["category"])
            return say("Every {category} question had been asked, so they were reshuffled.", category=name)
        case "asked":
            return say("The question: {question}", question=shortened(event["text"], 140))
        case "revealed":
            answer = say("The answer was “{answer}”.", answer=shortened(event["answer"]))
            said = say("{who} said “{answer}”.", who=who, answer=shortened(event["said"]))
            return f"{said} {answer}" if event["said"] else answer
        case "answered_along":
            return along.sentence(table, event)
        case "along_doubted":
            return say("{who} typed nearly the answer.", who=who)
        case "along_judged" if event["right"]:
            return say("Right among those who answered along: {names}.", names=who)
        case "along_corrected":
            numbers = {"was": event["was"], "now": event["value"]}
            return say("The host changed the answers along of {who} from {was} to {now}.", who=who, **numbers)
        case "overruled":
            return say("{who} overruled the marking.", who=sides[event["by"]])
        case "answered":
            return _answered(event, who)
        case "year_shown":
            return say("The year was {year}.", year=say_year(event["year"]))
        case "called":
            return _called(event, who, spec.rings[event["ring"]].years)
        case "promoted" if event["ring"] == len(spec.rings):
            return say("{who} jumped to the centre!", who=who)
        case "promoted":
            return say("{who} jumped to {ring}!", who=who, ring=spec.rings[event["ring"]].spoken)
        case "voided":
            return say("That question was set aside, with no penalty.")
        case "corrected" if event["what"] == "space":
            return say("The host moved {who} to another space.", who=who)
        case "corrected":
            was, now = spec.rings[event["was"]].spoken, spec.rings[event["value"]].spoken
            return say("The host moved {who} from {was} to {now}.", who=who, was=was, now=now)
    return ""


def _answered(event: Answered, who: str) -> str:
    if event["right"]:
        return say("{who} got it right!", who=who)
    if event["how"] == "passed":
        return say("{who} passed, which ended the turn.", who=who)
    if event["how"] == "timed_out":
        return say("{who} ran out of time, which ended the turn.", who=who)
    return say("{who} got it wrong, which ended the turn.", who=who)


def _called(event: Called, who: str, years: str) -> str:
    if event["yes"] is None:
        call = say("{who} made no call in time on {years}.", who=who, years=years)
    elif event["yes"]:
        call = say("{who} called Yes on {years}.", who=who, years=years)
    else:
        call = say("{who} called No on {years}.", who=who, years=years)
    year = say_year(event["year"])
    if event["right"]:
        return " ".join([call, say("The year was {year}: a good call!", year=year)])
    return " ".join([call, say("The year was {year}: no jump this turn.", year=year)])
