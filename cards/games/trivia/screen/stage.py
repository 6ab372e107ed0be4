"""The stage of a trivia game."""

from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.spec import JUMP, Ring, TriviaSpec
from cards.games.trivia.rules.views import QuestionFace, QuestionView, TriviaView
from cards.games.trivia.screen.log import space_name
from cards.games.trivia.screen.table import TriviaTable
from cards.kinds.questions.screen.card import QuestionCard
from cards.play.screen.look import icon_tag, tint
from cards.play.screen.sides import Side
from cards.play.screen.stage import Button, Die, Prompt
from cards.text import year_label

LETTERS = "ABCDEF"
_MISSES = {"answered": "Wrong", "passed": "Passed", "timed_out": "Time's up"}


def face_up(table: TriviaTable, view: TriviaView | None = None) -> tuple[Die | None, QuestionCard | None]:
    """The last throw, and the question in play or just settled. Each stays until the next throw."""
    spec, sides, die, card = table.spec, table.sides, None, None
    told = None
    for version, events in table.steps:
        for event in events:
            if event["kind"] == "threw":
                die, card = Die(version, f"The die shows {event['value']}", event["value"]), None
            elif event["kind"] == "threw_category":
                face = JUMP if event["category"] is None else event["category"]
                name = "Free Jump" if face == JUMP else space_name(spec, face)
                die, card = Die(version, f"The die shows {name}", 0, *_sign(spec, face)), None
            elif event["kind"] == "asked":
                card, told = _card(spec, version, sides[event["seat"]], event), None
            elif event["kind"] in ("moved", "answered", "revealed"):
                die = None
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
        return (icon_tag("jump"), "") if space == JUMP else (icon_tag("roll_again"), tint("#ffffff"))
    return icon_tag(spec.categories[space].icon), tint(spec.categories[space].colour)


def _card(spec: TriviaSpec, key: int, side: Side, face: QuestionFace) -> QuestionCard:
    name, sign = space_name(spec, face["category"]), _sign(spec, face["category"])
    occasion = "Jump" if face["on_jump"] else ""
    if "stands_in_for" in face:
        occasion = f"{'Jump, in' if occasion else 'In'} place of {space_name(spec, face['stands_in_for'])}"
    return QuestionCard(key, name, *sign, face["text"], face["picture"], side, occasion, face["choices"])


def _turn_over(card: QuestionCard, event: TriviaEvent) -> None:
    if event["kind"] == "revealed":
        card.answer, card.said = event["answer"], event["said"]
    elif event["kind"] == "answered":
        card.right, card.verdict = event["right"], "Right!" if event["right"] else _MISSES[event["how"]]
    elif event["kind"] == "called":
        card.right = event["right"]
        card.verdict = "Good call!" if card.right else "Time's up" if event["yes"] is None else "Wrong call"
    if isinstance(year := event.get("year"), int):
        card.year = year_label(year)


def prompt(table: TriviaTable, view: TriviaView, seat: int, moves: list[str]) -> Prompt:
    spec, sides = table.spec, table.sides
    side, turn, phase, question = sides[seat], sides[view["turn"]], view["phase"], view["question"]
    number = view["seats"][view["turn"]]["ring"]
    ring = spec.rings[number]
    onward = spec.rings[number + 1].spoken if number + 1 < len(spec.rings) else "the centre and win"
    match phase:
        case "throw":
            hint = f"Land on a Jump to get to {onward}."
            return Prompt(side, f"{side}, throw the die", hint, [Button("throw", "Throw", mark=icon_tag("roll_again"))])
        case "go":
            buttons = [_way(spec, ring, move, view["ways"]) for move in moves]
            return Prompt(side, f"{side}, move {view['throw']} either way", "Tap a lit space, or choose here.", buttons)
        case "jump":
            hint = f"The die picks a category. Answer its question to get to {onward}."
            button = Button("throw", "Throw the category die", mark=icon_tag("jump"))
            return Prompt(side, f"{side}, you are on a Jump", hint, [button])
        case "pick":
            signs = [(c.name, *_sign(spec, n)) for n, c in enumerate(spec.categories)]
            buttons = [Button(m, s[0], mark=s[1], tone="tinted", style=s[2]) for m, s in zip(moves, signs, strict=True)]
            return Prompt(side, f"{side}, pick a category", "The last jump must be earned.", buttons)
        case "call":
            buttons = [Button("yes", "Yes", _when(ring), tone="good"), Button("no", "No", "another time", tone="bad")]
            return Prompt(side, f"{side}, was that {_when(ring)}?", f"Call it right to get to {onward}.", buttons)
        case "review" if question:
            return _review(side, turn, question["marked_right"], moves)
        case _ if "right" in moves:
            buttons = [Button("right", "✓ Right", tone="good"), Button("wrong", "✗ Wrong", tone="bad")]
            if phase == "answer":
                return Prompt(side, f"{side}, read this out to {turn}", "Then say how they did.", buttons)
            return Prompt(side, f"{side}, {'were you' if side == turn else f'was {turn}'} right?", "", buttons)
    assert question
    return _answering(side, sides, question, onward)


def _when(ring: Ring) -> str:
    return f"{'in' if ring.first_year == ring.last_year else 'within'} {ring.years}"


def waiting(table: TriviaTable, view: TriviaView) -> Prompt:
    decider, turn = table.sides[view["waiting"][0]], table.sides[view["turn"]]
    ring = table.spec.rings[view["seats"][view["turn"]]["ring"]]
    text, hint = {
        "throw": (f"{decider} to throw", ""),
        "go": (f"{decider} to move", "Either of the lit spaces will do."),
        "jump": (f"{decider} to throw the category die", "A Jump is the only way to the next ring."),
        "pick": (f"{decider} to pick a category", ""),
        "answer": (f"{decider} to answer", ""),
        "call": (f"{decider} to call the year", f"Was that {_when(ring)}: Yes or No?"),
    }.get(view["phase"], (f"{decider} to judge", f"Was {turn} right?"))
    return Prompt(decider, text, hint)


def _way(spec: TriviaSpec, ring: Ring, move: str, ways: list[int]) -> Button:
    space = int(move.removeprefix("go:"))
    kind = ring.spaces[space]
    mark, style = _sign(spec, kind)
    direction = "Either way" if ways[0] == ways[1] else "↻ Clockwise" if space == ways[0] else "↺ Anticlockwise"
    return Button(move, space_name(spec, kind), direction, mark, "tinted jump" if kind == JUMP else "tinted", style)


def _answering(side: Side, sides: list[Side], question: QuestionView, onward: str) -> Prompt:
    give_up = Button("pass", "Pass", tone="quiet")
    prize = f"get to {onward}" if question["on_jump"] else "throw again"
    stake = "Get it right, then call the year." if question["needs_call"] else f"Get it right to {prize}."
    if question["mode"] == "choice":
        options = zip(LETTERS, question["choices"], strict=False)
        buttons = [Button(f"choose:{n}", text, mark=letter, tone="plain") for n, (letter, text) in enumerate(options)]
        return Prompt(side, f"{side}, choose your answer", stake, [*buttons, give_up])
    if question["mode"] == "typed":
        buttons = [Button("answer", "Lock it in"), give_up]
        return Prompt(side, f"{side}, type your answer", f"{stake} Small slips are forgiven.", buttons, typed=True)
    judge = "You judge it yourself" if question["reader"] is None else f"{sides[question['reader']]} will judge it"
    buttons = [Button("reveal", "Show the answer"), give_up]
    return Prompt(side, f"{side}, say your answer aloud", f"{judge}. {stake}", buttons)


def _review(side: Side, turn: Side, marked_right: bool, moves: list[str]) -> Prompt:
    if "overrule" not in moves:
        return Prompt(side, "That was marked wrong", "Another player can overrule it.", [Button("accept", "Accept it")])
    if marked_right:
        buttons = [Button("accept", "✓ Allow it", tone="good"), Button("overrule", "✗ Count it wrong", tone="bad")]
        return Prompt(side, f"{side}, is that close enough?", f"{turn} typed nearly the answer.", buttons)
    buttons = [Button("accept", "✗ It is wrong", tone="bad"), Button("overrule", "✓ Count it right", tone="good")]
    return Prompt(side, f"{side}, does that count?", "It was marked wrong, but may mean the same.", buttons)
