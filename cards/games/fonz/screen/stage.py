"""The stage of a Fonz game."""

from collections import Counter
from dataclasses import dataclass

from cards.games.fonz.printed.board import space_hint
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import card_words, effect_words, table_words, throws_words
from cards.games.fonz.rules.effects import Outcome, effects_from_json, table_from_json
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import POINTS, money
from cards.games.fonz.rules.views import FonzView
from cards.games.fonz.screen.log import space_name
from cards.games.fonz.screen.table import FonzTable
from cards.language import later, say, say_all, say_as, say_count
from cards.play.screen.look import icon_tag
from cards.play.screen.sides import Side
from cards.play.screen.stage import Button, Die, Prompt

_WAITING = {
    "throw": later("{who} to throw"),
    "corner": later("{who} to throw at the corner"),
    "party": later("{who} to throw at the {party}"),
    "table": later("{who} to throw for the card"),
    "cash": later("{who} to cash in a card"),
    "aim": later("{who} to pick an opponent"),
    "take": later("{who} to take a card"),
    "lose": later("{who} to give up a card"),
    "challenge": later("{who} to pick a rival to race"),
    "dare": later("{who} to race or chicken out"),
    "race": later("{who} to throw in the race"),
    "place": later("{who} to pick any space"),
    "banish": later("{who} to park the loser"),
}
_ASKING = {
    "throw": later("{who}, throw the die"),
    "corner": later("{who}, this is not your corner"),
    "party": later("{who}, welcome to the {party}"),
    "table": later("{who}, throw for the card"),
    "cash": later("{who}, cash in a card"),
    "aim": later("{who}, pick an opponent"),
    "take": later("{who}, take a card from {other}"),
    "lose": later("{who}, give up a card"),
    "challenge": later("{who}, who will you race?"),
    "dare": later("{who}, will you race {other}?"),
    "race": later("{who}, step on it!"),
    "place": later("{who}, go to any space"),
    "banish": later("{who}, park {other} on a {nerd}"),
}
#: In their place, in a game that has no cars.
_WAITING_ON_FOOT = {"banish": later("{who} to send the loser away")}
_ASKING_ON_FOOT = {"race": later("{who}, go for it!"), "banish": later("{who}, send {other} to a {nerd}")}
#: After one of these the card is in the way, or is no longer the news.
_CLEARS = ("race_started", "started")


@dataclass(frozen=True, slots=True)
class FaceUp:
    card: Card
    #: The version of the step that drew it, and by whom; neither for a card in a hand.
    key: int = 0
    side: Side | None = None
    copies: int = 1

    @property
    def pile_name(self) -> str:
        return terms.PILE_TERMS[self.card.pile].label

    @property
    def mark(self) -> str:
        return icon_tag(self.card.icon or terms.PILE_TERMS[self.card.pile].icon)

    @property
    def kind(self) -> str:
        match self.card.kind:
            case "instant":
                return say("Happens at once")
            case "stay_out_late":
                return say("Add to any card")
            case "score_points":
                return say("Add to a {date}", date=terms.DATE)
            case "cancel_nerd":
                return say("Saves you from a {nerd}", nerd=terms.NERD)
        return terms.CARD_TERMS[self.card.kind].label

    @property
    def words(self) -> str:
        return card_words(self.card)

    @property
    def worth(self) -> str:
        if self.card.kind in ("instant", "cancel_nerd"):
            return ""
        return f"{money(self.card.price)} → ★{self.card.points}" if self.card.price else f"+★{self.card.points}"


def face_up(table: FonzTable) -> tuple[Die | None, FaceUp | None]:
    """The last throw, and the card last drawn, which stays until a piece next sets off."""
    die, card = None, None
    for version, events in table.steps:
        for event in events:
            if event["kind"] == "threw":
                die = Die(version, say("The die shows {value}", value=event["value"]), event["value"])
                card = None if event["purpose"] in ("move", "party") else card
            elif event["kind"] == "drew":
                card = FaceUp(table.spec.cards[event["card"]], version, table.sides[event["seat"]])
            elif event["kind"] in _CLEARS or (event["kind"] == "turn" and event["number"] == 1):
                card = None
            elif event["kind"] in ("cashed", "dared", "chickened", "placed") and die and die.key != version:
                die = None
    return die, card


def hand_of(spec: FonzSpec, held: list[int]) -> list[FaceUp]:
    return [FaceUp(spec.cards[card], copies=copies) for card, copies in Counter(held).items()]


def prompt(table: FonzTable, view: FonzView, seat: int, moves: list[str]) -> Prompt:
    side, other = table.sides[seat], "" if view["other"] is None else table.sides[view["other"]].name
    asking = _ASKING if terms.is_driving() else _ASKING | _ASKING_ON_FOOT
    text = say(asking[view["phase"]], who=side, other=other, party=terms.A_PARTY, nerd=terms.NERD)
    buttons = [_button(table.spec, table.sides, view, move) for move in moves]
    return Prompt(side, text, _hint(table.sides, view), buttons)


def waiting(table: FonzTable, view: FonzView) -> Prompt:
    side, phase = table.sides[view["waiting"][0]], view["phase"]
    hint = _hint(table.sides, view) if phase in ("corner", "table", "dare", "race") else ""
    awaited = _WAITING if terms.is_driving() else _WAITING | _WAITING_ON_FOOT
    return Prompt(side, say(awaited[phase], who=side, party=terms.A_PARTY), hint)


def _hint(sides: list[Side], view: FonzView) -> str:
    rules, player = view["rules"], view["seats"][view["waiting"][0]]
    prize = POINTS.counted(rules["drag_win_points"])
    match view["phase"]:
        case "throw":
            left, names = rules["goal"] - player["points"], {"point": POINTS, "points": POINTS.many}
            return say_count(left, "{n} more {point} and you win.", "{n} more {points} and you win.", **names)
        case "corner":
            low, loss = rules["corner_bad_throw"], POINTS.counted(rules["corner_points"])
            risk = say("{throws}: lose {points}.", throws=_throws(1, low), points=loss)
            draw = say("{throws}: draw a {pile} card.", throws=_throws(low + 1, 6), pile=terms.CRUISIN)
            return " ".join([risk] * (low > 0) + [draw] * (low < 6))
        case "party":
            return say("Throw, and see what the {party} table says.", party=terms.A_PARTY)
        case "table":
            return " ".join(f"{throws}: {words}" for throws, words in table_words(table_from_json(view["table"])))
        case "cash":
            said = later("Pay its price to gain its {points}. You have {money}.")
            return say(said, points=POINTS.many, money=money(player["money"]))
        case "aim" if view["effect"]:
            return effect_words(effects_from_json([view["effect"]]))
        case "challenge":
            return say("The winner gains {points} and goes to any space.", points=prize)
        case "dare" if terms.is_driving():
            return say("The winner gains {points}. The loser is parked on a {nerd}.", points=prize, nerd=terms.NERD)
        case "dare":
            return say("The winner gains {points}. The loser is sent to a {nerd}.", points=prize, nerd=terms.NERD)
        case "race":
            racers = [(sides[racer["seat"]], rules["strip_length"] + 1 - racer["at"]) for racer in view["race"]]
            needs = say_all(say("{number} more for {who}", number=number, who=side) for side, number in racers)
            return say("To cross the line: {needs}.", needs=needs)
        case "place":
            return say("Tap a lit space, or choose here. You do what it says.")
        case "banish":
            return say("Tap a lit space, or choose here.")
    return ""


def _throws(first: int, last: int) -> str:
    return throws_words(Outcome(first, last))


def _button(spec: FonzSpec, sides: list[Side], view: FonzView, move: str) -> Button:
    verb, _, what = move.partition(":")
    match verb:
        case "race":
            return Button(move, say("Race!"), mark=icon_tag(terms.DRAG.icon))
        case "chicken":
            cost = say("You lose {number}, they gain {number}", number=view["rules"]["chicken_points"])
            return Button(move, say("Chicken out"), cost, tone="plain")
        case "name":
            side, player = sides[int(what)], view["seats"][int(what)]
            return Button(move, side.name, f"★{player['points']} · {money(player['money'])}", side.piece, "plain")
        case "card":
            held = FaceUp(spec.cards[int(what)])
            return Button(move, held.card.name, f"{held.kind} {held.worth}", held.mark, "plain")
        case "cash":
            offer = next(offer for offer in view["offers"] if offer["move"] == move)
            title = " + ".join(spec.cards[card].name for card in offer["cards"])
            worth = {"money": money(offer["price"]), "points": POINTS.counted(offer["points"])}
            deal = say("Pay {money}, gain {points}", **worth)
            return Button(move, title, deal, icon_tag(terms.SUMTHIN.icon), "tinted sumthin")
        case "go":
            space = int(what)
            mark = icon_tag(terms.SPACE_TERMS[spec.spaces[space].kind].icon)
            return Button(move, space_name(spec, space), _where(spec, view, space), mark, "plain")
    return Button(move, say_as("on a button, of a die", "Throw"), mark=icon_tag("roll_again"))


def _where(spec: FonzSpec, view: FonzView, space: int) -> str:
    """How far a space is from the Home of whoever would be put on it."""
    seat = view["waiting"][0] if view["other"] is None else view["other"]
    ahead = (view["seats"][seat]["home"] - space) % len(spec.spaces)
    if not ahead:
        return say_as("of a corner", "Your own")
    if view["other"] is not None:
        return say("{number} before their {home}", number=ahead, home=terms.HOME)
    if hint := space_hint(spec.rules, spec.spaces[space].kind):
        return f"{hint} · " + say("{number} to {home}", number=ahead, home=terms.HOME)
    return say("{number} before your {home}", number=ahead, home=terms.HOME)
