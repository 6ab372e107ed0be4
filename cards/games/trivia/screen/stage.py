"""The stage of a trivia game."""

from cards.games.trivia.rules import terms
from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.spec import JUMP, Ring, TriviaSpec
from cards.games.trivia.rules.views import QuestionFace, QuestionView, TriviaView
from cards.games.trivia.screen.log import face_name, space_name
from cards.games.trivia.screen.table import TriviaTable
from cards.kinds.questions.screen.card import IdleAnswer, QuestionCard
from cards.language import later, say, say_as, say_year
from cards.play.screen.look import icon_tag, tint
from cards.play.screen.sides import Side
from cards.play.screen.stage import Button, Die, Prompt
from cards.text import shortened

LETTERS = "ABCDEF"
_MISSES = {"answered": later("Wrong"), "passed": later("Passed"), "timed_out": later("Time's up")}
#: What each step leads to: the next ring, or from the last ring the centre.
_STAKES = {
    "throw": (later("Land on a {jump} to get to {ring}."), later("Land on a {jump} to get to the centre and win.")),
    "jump": (
        later("The die picks a category. Answer its question to get to {ring}."),
        later("The die picks a category. Answer its question to get to the centre and win."),
    ),
    "answer": (later("Get it right to get to {ring}."), later("Get it right to get to the centre and win.")),
    "call": (later("Call it right to get to {ring}."), later("Call it right to get to the centre and win.")),
}


def face_up(table: TriviaTable, view: TriviaView | None = None) -> tuple[Die | None, QuestionCard | None]:
    """The last throw, and the question in play or just settled. Each stays until the next throw."""
    spec, sides, die, card = table.spec, table.sides, None, None
    told = None
    for version, events in table.steps:
        for event in events:
            if event["kind"] == "threw":
                die, card = Die(version, say("The die shows {face}", face=event["value"]), event["value"]), None
            elif event["kind"] == "threw_category":
                face = JUMP if event["category"] is None else event["category"]
                name = face_name(spec, event["category"])
                sign = (icon_tag(terms.FREE_JUMP.icon), "") if face == JUMP else _sign(spec, face)
                die, card = Die(version, say("The die shows {face}", face=name), 0, *sign), None
            elif event["kind"] == "asked":
                card, told = _card(spec, version, sides[event["seat"]], event), None
            elif event["kind"] in ("moved", "answered", "revealed"):
                die = None
            elif event["kind"] == "answered_along" and card:
                card.along = [
                    IdleAnswer(sides[mark["seat"]], mark["said"], None if mark.get("close") else mark["right"])
                    for mark in event["marks"]
                ]
            elif event["kind"] == "along_judged" and card:
                for answer in card.along:
                    if answer.side == sides[event["seat"]]:
                        answer.right = event["right"]
            if card:
                _turn_over(card, event)
            # A story or a picture could give the year away, so they wait for any year call.
            if event["kind"] in ("revealed", "called", "year_shown"):
                told = spec.question(event["id"])
                told = told if told and told.year == event["year"] else None
    if view and (question := view["question"]):
        card = card or _card(spec, 0, sides[view["turn"]], question)
        card.answer, card.accepted = question.get("answer", ""), question.get("accepted", [])
        card.for_reader = bool(card.answer) and view["phase"] == "answer"
    elif view and card and card.right is None:
        card = None
    if card and told and card.answer and not card.for_reader:
        card.tell(told)
    return die, card


def _sign(spec: TriviaSpec, space: int) -> tuple[str, str]:
    if space < 0:
        return (icon_tag(terms.JUMP.icon), "") if space == JUMP else (icon_tag(terms.ROLL_AGAIN.icon), tint("#ffffff"))
    return icon_tag(spec.categories[space].icon), tint(spec.categories[space].colour)


def _card(spec: TriviaSpec, key: int, side: Side, face: QuestionFace) -> QuestionCard:
    name, sign = space_name(spec, face["category"]), _sign(spec, face["category"])
    occasion = terms.JUMP.label if face["on_jump"] else ""
    if "stands_in_for" in face:
        other = space_name(spec, face["stands_in_for"])
        if occasion:
            occasion = say("{jump}, in place of {category}", jump=occasion, category=other)
        else:
            occasion = say("In place of {category}", category=other)
    return QuestionCard(key, name, *sign, face["text"], face["picture"], side, occasion, face["choices"])


def _turn_over(card: QuestionCard, event: TriviaEvent) -> None:
    if event["kind"] == "revealed":
        card.answer, card.said = event["answer"], event["said"]
    elif event["kind"] == "answered":
        card.right, card.verdict = event["right"], say("Right!") if event["right"] else say(_MISSES[event["how"]])
    elif event["kind"] == "called":
        card.right = event["right"]
        miss = say("Time's up") if event["yes"] is None else say("Wrong call")
        card.verdict = say("Good call!") if card.right else miss
    if isinstance(year := event.get("year"), int):
        card.year = say_year(year)


def prompt(table: TriviaTable, view: TriviaView, seat: int, moves: list[str]) -> Prompt:
    spec, sides = table.spec, table.sides
    side, turn, phase, question = sides[seat], sides[view["turn"]], view["phase"], view["question"]
    number = view["seats"][view["turn"]]["ring"]
    ring = spec.rings[number]
    onward = spec.rings[number + 1].spoken if number + 1 < len(spec.rings) else ""
    match phase:
        case "throw":
            button = Button("throw", say_as("a die, on a button", "Throw"), mark=icon_tag("roll_again"))
            return Prompt(side, say("{who}, throw the die", who=side), _stake("throw", onward), [button])
        case "go":
            text = say("{who}, move {steps} either way", who=side, steps=view["throw"])
            buttons = [_way(spec, ring, move, view["ways"]) for move in moves]
            return Prompt(side, text, say("Tap a lit space, or choose here."), buttons)
        case "jump":
            text = say("{who}, you are on a {jump}", who=side, jump=terms.JUMP)
            button = Button("throw", say("Throw the category die"), mark=icon_tag(terms.JUMP.icon))
            return Prompt(side, text, _stake("jump", onward), [button])
        case "pick":
            signs = [(c.name, *_sign(spec, n)) for n, c in enumerate(spec.categories)]
            buttons = [Button(m, s[0], mark=s[1], tone="tinted", style=s[2]) for m, s in zip(moves, signs, strict=True)]
            return Prompt(side, say("{who}, pick a category", who=side), say("The last jump must be earned."), buttons)
        case "call":
            return _year_call(side, ring, onward)
        case "review" if question:
            return _review(side, turn, question["marked_right"], moves)
        case "doubt" if question:
            return _review(side, sides[question["doubted"]["seat"]], True, moves)
        case "answer" if question and moves[0].startswith("along"):
            return _answering_along(side, turn, question)
        case _ if "right" in moves:
            return _judging(side, turn, is_reading=phase == "answer")
    assert question
    return _answering(side, sides, question, onward)


def waiting(table: TriviaTable, view: TriviaView) -> Prompt:
    side, turn = table.sides[view["waiting"][0]], table.sides[view["turn"]]
    ring = table.spec.rings[view["seats"][view["turn"]]["ring"]]
    match view["phase"]:
        case "throw":
            return Prompt(side, say("{who} to throw", who=side))
        case "go":
            return Prompt(side, say("{who} to move", who=side), say("Either of the lit spaces will do."))
        case "jump":
            hint = say("A {jump} is the only way to the next ring.", jump=terms.JUMP)
            return Prompt(side, say("{who} to throw the category die", who=side), hint)
        case "pick":
            return Prompt(side, say("{who} to pick a category", who=side))
        case "answer":
            said = view["question"] and view["question"].get("said_along")
            hint = say("Your answer is locked in: “{answer}”", answer=shortened(said)) if said else ""
            return Prompt(side, say("{who} to answer", who=side), hint)
        case "call":
            if ring.first_year == ring.last_year:
                hint = say("Was that in {year}: Yes or No?", year=ring.years)
            else:
                hint = say("Was that within {years}: Yes or No?", years=ring.years)
            return Prompt(side, say("{who} to call the year", who=side), hint)
        case "doubt" if view["question"]:
            turn = table.sides[view["question"]["doubted"]["seat"]]
    return Prompt(side, say("{who} to judge", who=side), say("Was {who} right?", who=turn))


def _stake(step: str, onward: str) -> str:
    """`onward` is the next ring, and empty if the centre is next."""
    to_ring, to_centre = _STAKES[step]
    return say(to_ring if onward else to_centre, ring=onward, jump=terms.JUMP)


def _way(spec: TriviaSpec, ring: Ring, move: str, ways: list[int]) -> Button:
    space = int(move.removeprefix("go:"))
    kind = ring.spaces[space]
    mark, style = _sign(spec, kind)
    direction = f"↻ {say('Clockwise')}" if space == ways[0] else f"↺ {say('Anticlockwise')}"
    detail = say("Either way") if ways[0] == ways[1] else direction
    return Button(move, space_name(spec, kind), detail, mark, "tinted jump" if kind == JUMP else "tinted", style)


def _year_call(side: Side, ring: Ring, onward: str) -> Prompt:
    if ring.first_year == ring.last_year:
        text, when = say("{who}, was that in {year}?", who=side, year=ring.years), say("in {year}", year=ring.years)
    else:
        text = say("{who}, was that within {years}?", who=side, years=ring.years)
        when = say("within {years}", years=ring.years)
    buttons = [Button("yes", say("Yes"), when, tone="good"), Button("no", say("No"), say("another time"), tone="bad")]
    return Prompt(side, text, _stake("call", onward), buttons)


def _judging(side: Side, turn: Side, is_reading: bool) -> Prompt:
    right, wrong = say_as("an answer", "Right"), say("Wrong")
    buttons = [Button("right", f"✓ {right}", tone="good"), Button("wrong", f"✗ {wrong}", tone="bad")]
    if is_reading:
        text = say("{who}, read this out to {other}", who=side, other=turn)
        return Prompt(side, text, say("Then say how they did."), buttons)
    if side == turn:
        return Prompt(side, say("{who}, were you right?", who=side), "", buttons)
    return Prompt(side, say("{who}, was {other} right?", who=side, other=turn), "", buttons)


def _answering(side: Side, sides: list[Side], question: QuestionView, onward: str) -> Prompt:
    give_up = Button("pass", say_as("give no answer", "Pass"), tone="quiet")
    if question["needs_call"]:
        stake = say("Get it right, then call the year.")
    else:
        stake = _stake("answer", onward) if question["on_jump"] else say("Get it right to throw again.")
    if question["mode"] == "choice":
        return Prompt(side, say("{who}, choose your answer", who=side), stake, [*_options("choose", question), give_up])
    if question["mode"] == "typed":
        buttons, hint = [Button("answer", say("Lock it in")), give_up], f"{stake} {say('Small slips are forgiven.')}"
        return Prompt(side, say("{who}, type your answer", who=side), hint, buttons, typed=True)
    reader = question["reader"]
    judge = say("You judge it yourself.") if reader is None else say("{who} will judge it.", who=sides[reader])
    buttons = [Button("reveal", say("Show the answer")), give_up]
    return Prompt(side, say("{who}, say your answer aloud", who=side), f"{judge} {stake}", buttons)


def _options(verb: str, question: QuestionView) -> list[Button]:
    options = zip(LETTERS, question["choices"], strict=False)
    return [Button(f"{verb}:{n}", text, mark=letter, tone="plain") for n, (letter, text) in enumerate(options)]


def _answering_along(side: Side, turn: Side, question: QuestionView) -> Prompt:
    text = say("{who}, answer along", who=side)
    hint = say("For the second prize. Be quiet, and be quicker than {who}.", who=turn)
    if question["choices"]:
        return Prompt(side, text, hint, _options("along", question))
    return Prompt(side, text, hint, [Button("along", say("Lock it in"))], typed=True)


def _review(side: Side, turn: Side, marked_right: bool, moves: list[str]) -> Prompt:
    if "overrule" not in moves:
        button = Button("accept", say("Accept it"))
        return Prompt(side, say("That was marked wrong"), say("Another player can overrule it."), [button])
    if marked_right:
        text, hint = say("{who}, is that close enough?", who=side), say("{who} typed nearly the answer.", who=turn)
        accept = Button("accept", f"✓ {say('Allow it')}", tone="good")
        overrule = Button("overrule", f"✗ {say('Count it wrong')}", tone="bad")
    else:
        text, hint = say("{who}, does that count?", who=side), say("It was marked wrong, but may mean the same.")
        accept = Button("accept", f"✗ {say('It is wrong')}", tone="bad")
        overrule = Button("overrule", f"✓ {say('Count it right')}", tone="good")
    return Prompt(side, text, hint, [accept, overrule])
