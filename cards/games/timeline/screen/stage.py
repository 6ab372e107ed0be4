"""The card that lies face up, and what each device is asked to do about it."""

from dataclasses import dataclass

from cards.games.timeline.rules.cards import card_with_id
from cards.games.timeline.rules.options import MISTAKES
from cards.games.timeline.rules.views import Outcome, TimelineView
from cards.games.timeline.screen.line import Line, gap_labels, line_in_play
from cards.games.timeline.screen.table import TimelineTable
from cards.language import say, say_all, say_count, say_year
from cards.play.screen.sides import Side
from cards.play.screen.stage import Button, Prompt

#: Up to so many sides that are waited for are named.
_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Reveal:
    """All that waits for the year. A story or a second picture could tell it."""

    year: str
    right: bool
    verdict: str
    #: The side that won the card with its bet.
    taker: Side | None
    story: str
    contributor: str
    picture: str


@dataclass(frozen=True, slots=True)
class FaceUp:
    #: The version of the step that drew it.
    key: int
    text: str
    answer: str
    picture: str
    line: Line
    #: The seat for which a tap on the line is made.
    chooser: int | None
    reveal: Reveal | None


def face_up(table: TimelineTable, view: TimelineView | None) -> FaceUp | None:
    if not table.scene["card"]:
        return None
    card, outcome = card_with_id(table.spec, table.scene["card"]), table.scene["outcome"]
    drawn = [step.version for step in table.steps if any(event["kind"] == "drawn" for event in step.events)]
    return FaceUp(
        drawn[-1] if drawn else 0,
        card.text,
        card.answer,
        card.picture,
        line_in_play(table, view),
        view["chooser"] if view else None,
        _reveal(table, outcome) if outcome else None,
    )


def _reveal(table: TimelineTable, outcome: Outcome) -> Reveal:
    question, who = card_with_id(table.spec, outcome["id"]).question, table.sides[table.scene["turn"]]
    taker = None if outcome["right"] or outcome["taker"] is None else table.sides[outcome["taker"]]
    if outcome["right"]:
        verdict = say("Right! It stays with {who}.", who=who)
    elif taker:
        verdict = say("Wrong! {who} wins it with a bet.", who=taker)
    else:
        verdict = say("Wrong. It is put aside.")
    told = question.story, question.contributor, question.answer_picture
    return Reveal(say_year(outcome["year"]), outcome["right"], verdict, taker, *told)


def prompt(table: TimelineTable, view: TimelineView, seat: int, moves: list[str]) -> Prompt:
    """The gaps are tapped in the line itself, so only the other moves have buttons."""
    side, turn = table.sides[seat], table.sides[view["turn"]]
    if view["phase"] == "shown":
        return _go_on(side, view)
    if seat == view["turn"]:
        return Prompt(side, say("{who}, when was this?", who=side), say("Tap the gap in your line where it belongs."))
    buttons = [
        Button("pass", say("No bet"), tone="main" if view["one_screen"] and "all_pass" not in moves else "plain")
    ]
    if "all_pass" in moves:
        buttons.append(Button("all_pass", say("No more bets")))
    if view["gap"] is None:
        hint = say("Tap where it belongs. If {turn} is wrong, you can win it.", turn=turn)
        return Prompt(side, say("{who}, bet on a gap", who=side), hint, buttons)
    hint = say("Tap another gap. A bet costs nothing.")
    return Prompt(side, say("{who}, is {turn} wrong?", who=side, turn=turn), hint, buttons)


def _go_on(side: Side, view: TimelineView) -> Prompt:
    alone = len(view["seats"]) == 1
    if view["ending"]:
        button = Button("go_on", say("See your score") if alone else say("See who won"))
        return Prompt(side, say("That was the last card"), "", [button])
    button = Button("go_on", say("Turn up a card"))
    if alone:
        spare = MISTAKES - view["seats"][0]["mistakes"]
        hint = say_count(spare, "{n} more mistake ends the game.", "{n} more mistakes end the game.")
        return Prompt(side, say("Ready for another?"), hint, [button])
    return Prompt(side, say("{who}, you are next", who=side), _last_round(view), [button])


def _last_round(view: TimelineView) -> str:
    at_goal = any(len(seat["line"]) >= view["rules"]["goal"] and not seat["away"] for seat in view["seats"])
    return say("The goal is reached, so this round is the last.") if at_goal and len(view["seats"]) > 1 else ""


def waiting(table: TimelineTable, view: TimelineView) -> Prompt:
    turn, awaited = table.sides[view["turn"]], [table.sides[seat] for seat in view["waiting"]]
    if view["phase"] == "shown":
        if view["ending"]:
            return Prompt(awaited[0], say("That was the last card"), say("Waiting for {who}", who=awaited[0]))
        return Prompt(awaited[0], say("{who} to turn up a card", who=awaited[0]), _last_round(view))
    own = ""
    if view["bet"]:
        own = say("Your bet: {gap}", gap=gap_labels(view["seats"][view["turn"]]["line"])[view["bet"][1]])
    if view["phase"] == "place":
        others = say("Everyone else may bet on a gap.") if len(awaited) > 1 and not view["one_screen"] else ""
        return Prompt(turn, say("{who} to place the card", who=turn), own or others)
    if len(awaited) > _MOST_NAMED:
        hint = say_count(len(awaited), "Waiting for {n} side", "Waiting for {n} sides")
    else:
        hint = say("Waiting for {who}", who=say_all(side.name for side in awaited))
    return Prompt(None, say("Last bets!"), own or hint)
