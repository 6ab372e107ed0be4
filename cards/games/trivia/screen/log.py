"""A trivia event in words."""

from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.spec import JUMP, ROLL_AGAIN, TriviaSpec
from cards.games.trivia.screen.table import TriviaTable
from cards.language import say
from cards.text import listed, shortened, year_label


def space_name(spec: TriviaSpec, space: int) -> str:
    return {JUMP: "Jump", ROLL_AGAIN: "Roll Again"}.get(space) or spec.categories[space].name


def sentence(table: TriviaTable, event: TriviaEvent, who: str) -> str:
    spec, sides = table.spec, table.sides
    match event["kind"]:
        case "started":
            return "The game began. The first to reach the centre wins."
        case "opening_throws":
            return f"{listed([f'{sides[seat]} threw a {value}' for seat, value in event['throws']])}."
        case "moved":
            return f"{who} moved to {space_name(spec, event['onto'])}."
        case "threw_category":
            face = "Free Jump" if event["category"] is None else space_name(spec, event["category"])
            return f"{who} threw {face} on the category die."
        case "picked":
            return f"{who} picked {space_name(spec, event['category'])}."
        case "no_free_win":
            return f"The last jump must be earned, so {'they chose' if event['picks'] else 'it was thrown'} again."
        case "reshuffled":
            return f"Every {space_name(spec, event['category'])} question had been asked, so they were reshuffled."
        case "asked":
            return f"The question: {shortened(event['text'], 140)}"
        case "revealed":
            said = f"{who} said “{shortened(event['said'])}”. " if event["said"] else ""
            return f"{said}The answer was “{shortened(event['answer'])}”."
        case "overruled":
            return f"{sides[event['by']]} overruled the marking."
        case "answered":
            missed = {"passed": "passed", "timed_out": "ran out of time"}.get(event["how"], "got it wrong")
            return f"{who} got it right!" if event["right"] else f"{who} {missed}, which ended the turn."
        case "year_shown":
            return f"The year was {year_label(event['year'])}."
        case "called":
            call = "made no call in time" if event["yes"] is None else f"called {'Yes' if event['yes'] else 'No'}"
            result = "a good call!" if event["right"] else "no jump this turn."
            return (
                f"{who} {call} on {spec.rings[event['ring']].years}. The year was {year_label(event['year'])}: {result}"
            )
        case "promoted":
            inside = event["ring"] == len(spec.rings)
            return f"{who} jumped to {'the centre' if inside else spec.rings[event['ring']].spoken}!"
        case "voided":
            return "That question was set aside, with no penalty."
        case "corrected" if event["what"] == "space":
            return say("The host moved {who} to another space.", who=who)
        case "corrected":
            was, now = spec.rings[event["was"]].spoken, spec.rings[event["value"]].spoken
            return f"The host moved {who} from {was} to {now}."
    return ""
