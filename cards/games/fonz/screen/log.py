"""A Fonz event in words."""

from cards.games.fonz.rules.effects import PILES
from cards.games.fonz.rules.events import Changed, FonzEvent
from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.games.fonz.screen.table import FonzTable
from cards.text import counted, listed

_WHY = {
    "passed_home": " for passing Home",
    "home": " for stopping at Home",
    "head_start": " as a head start",
    "corner": " for a low throw at someone else's corner",
    "visitor": " as the corner's owner",
    "chickened": " for chickening out",
    "opponent_chickened": " for not backing down",
    "drag_won": " for the win",
    "drag_lost": " for losing the drag",
}


def space_name(spec: FonzSpec, number: int) -> str:
    space = spec.spaces[number]
    if space.kind != "home" or space.label:
        return space.name
    return f"{COLOURS[sum(other.kind == 'home' for other in spec.spaces[:number])].capitalize()} Home"


def sentence(table: FonzTable, event: FonzEvent, who: str) -> str:
    match event["kind"]:
        case "started":
            return f"The game began. The first to {counted(event['rules']['goal'], 'cool point')} wins."
        case "moved" if event["cause"] != "throw":
            return f"{who} went {'forward' if event['steps'] > 0 else 'back'} {counted(abs(event['steps']), 'space')}."
        case "placed" if event["cause"] == "drag_lost":
            return f"The winner chose where {who} should park."
        case "landed":
            return f"{who} landed on {space_name(table.spec, event['space'])}."
        case "points" | "money" if event["cause"] != "cashed":
            return _change(event, who)
        case "drew":
            return f"{who} drew “{event['title']}”{' to keep' if event['kept'] else ''}."
        case "cashed":
            cards = listed([f"“{title}”" for title in event["titles"]])
            return f"{who} cashed in {cards}: ${event['price']} for {counted(event['points'], 'cool point')}."
        case "cannot_cash":
            lack = "had no hang-out or date" if event["reason"] == "no_card" else "could not afford a card"
            return f"{who} {lack} to cash in."
        case "took":
            return f"{who} took “{event['title']}” from {table.sides[event['other']]}."
        case "lost":
            return f"{who} gave up “{event['title']}”."
        case "given_back":
            return f"{who} got “{event['title']}” back."
        case "cancelled_nerd":
            return f"“{event['title']}” was spent, and saved {counted(event['saved'], 'cool point')}."
        case "outcome":
            return event["text"] or ("Nothing happened." if event["idle"] else "")
        case "aimed":
            return f"{who} picked {table.sides[event['other']]}."
        case "challenged":
            return f"{who} challenged {table.sides[event['other']]} to a drag race!"
        case "dared":
            return f"{who} agreed to race."
        case "chickened":
            return f"{who} chickened out!"
        case "race_started":
            return f"The race is on: the first past space {event['length']} wins."
        case "raced":
            return f"{who} roared on to {event['at']}."
        case "race_won":
            return f"{who} beat {table.sides[event['other']]} over the line!"
        case "race_off":
            return "The race was called off."
        case "will_miss":
            return f"{who} will miss {counted(event['turns'], 'turn')}."
        case "missed_turn":
            return f"{who} missed a turn."
        case "pile_empty":
            return f"The {PILES[event['pile']]} pile was empty, so nothing was drawn."
        case "no_such_space":
            return f"This board has no “{event['name']}”, so {who} stayed put."
        case "no_card":
            return f"There was no {PILES[event['pile']]} card for {who} to {'take' if event['taking'] else 'give up'}."
        case "capped":
            return f"The cards were going round in a loop, so the turn ended at its cap of {event['limit']} steps."
        case "corrected":
            what, sign = ("cool points", "") if event["what"] == "points" else ("money", "$")
            return f"The host corrected the {what} of {who} from {sign}{event['was']} to {sign}{event['value']}."
    return ""


def _change(event: Changed, who: str) -> str:
    change, points = event["change"], event["kind"] == "points"
    if not change:
        return f"{who} had no {'cool points to lose' if points else 'money to pay'}."
    amount = counted(abs(change), "cool point") if points else f"${abs(change)}"
    verb = ("gained" if points else "got") if change > 0 else ("lost" if points else "paid")
    short = " (all they had)" if change != event["wanted"] else ""
    return f"{who} {verb} {amount}{_WHY.get(event['cause'], '')}{short}."
