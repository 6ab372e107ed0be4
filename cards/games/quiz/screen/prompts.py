"""What a side and the host are asked to do."""

from cards.engine.game import HOST
from cards.games.quiz.rules.state import OPEN
from cards.games.quiz.rules.views import QuizView
from cards.games.quiz.screen.answers import choices_of
from cards.games.quiz.screen.table import QuizTable, question_of
from cards.language import say, say_as, say_year
from cards.play.screen.stage import Button, Prompt

_YEAR_BOX = "games/quiz/play/year_box.html"
_SHEET_BOXES = "games/quiz/play/sheet_boxes.html"


def prompt(table: QuizTable, view: QuizView, seat: int, moves: list[str]) -> Prompt:
    if seat == HOST:
        return _host(view)
    if view["stage"] == "round":
        return _joker(view, moves)
    return _answer(table, view, seat) if view["stage"] in OPEN else _judge(table, view, moves)


def waiting(table: QuizTable, view: QuizView) -> Prompt:
    """It names nobody who is still answering, so that it stays as it is while they do."""
    own = [view["seats"][seat] for seat in view["own"]]
    if own and all(seat["away"] for seat in own):
        return Prompt(None, say("The host has taken you out of the game"))
    if view["stage"] == "answer" and own and all(seat["paper"] for seat in own):
        return Prompt(None, say("Write your answer on your sheet"))
    if view["stage"] in OPEN:
        return Prompt(None, say("Waiting for the answers"))
    return Prompt(None, say("Waiting for the host"))


def _answer(table: QuizTable, view: QuizView, seat: int) -> Prompt:
    asked, sent, side = view["question"], view["sent"], table.sides[seat]
    assert asked
    choices = choices_of(question_of(table.spec, asked), asked)
    prompt = Prompt(side, say("{who}, your answer", who=side), template=_YEAR_BOX if asked["asks_year"] else "")
    if view["stage"] == "tie_break":
        prompt.buttons = [Button("guess", say("Change my guess") if sent else say("Send my guess"))]
        given = say_year(sent["year"]) if sent and sent["year"] is not None else ""
    elif choices:
        given = ""
        for number, choice in enumerate(choices):
            move, tone = f"choose:{number}", "tinted choice"
            if sent:
                tone += " chosen" if sent["move"] == move else " unchosen"
                given = choice.text if sent["move"] == move else given
            prompt.buttons.append(Button(move, choice.text, mark=choice.letter, tone=tone, style=choice.style))
    else:
        prompt.typed = True
        prompt.said = given = sent["said"] if sent else ""
        prompt.buttons = [Button("answer", say("Change my answer") if sent else say("Send my answer"))]
        if not sent:
            prompt.buttons.append(Button("pass", say_as("on a button", "Pass"), tone="quiet"))
    if sent:
        prompt.text = say("“{answer}” is in", answer=given) if given else say("You have passed")
        prompt.hint = say("You can change it until the question closes.")
    elif seat not in view["waiting"]:
        prompt.text = say("{who} has answered", who=side)
    return prompt


def _joker(view: QuizView, moves: list[str]) -> Prompt:
    if view["hosting"] or len(view["own"]) > 1:
        return Prompt(None, say("Now is the time for jokers"))
    if "joker" in moves:
        button = Button("joker", say("Play my joker"), tone="plain")
        return Prompt(None, say("Is this your round?"), say("Your joker doubles one round's points."), [button])
    button = Button("no_joker", say("Keep it for later"), tone="quiet")
    return Prompt(None, say("Your joker is played"), say("This round's points count twice."), [button])


def _judge(table: QuizTable, view: QuizView, moves: list[str]) -> Prompt:
    marks = view["marks"] or view["to_mark"]
    assert marks
    answer, buttons = question_of(table.spec, marks["question"]).answer, []
    for verdict, _, number in (move.partition(":") for move in moves):
        group = marks["groups"][int(number)]
        # Only the button that would change the mark.
        if verdict == "accept" and not group["right"]:
            buttons.append(Button(f"accept:{number}", say("Accept “{said}”", said=group["said"]), tone="good"))
        elif verdict == "refuse" and group["right"]:
            buttons.append(Button(f"refuse:{number}", say("Refuse “{said}”", said=group["said"]), tone="bad"))
    return Prompt(None, say("You judge the host's answer"), say("The answer is “{answer}”.", answer=answer), buttons)


def _host(view: QuizView) -> Prompt:
    stage = view["stage"]
    if stage in OPEN:
        # A stray key must not close the question on a side of this very screen.
        is_awaited = bool(set(view["own"]) & set(view["waiting"]))
        tone = "quiet" if is_awaited else "main"
        return Prompt(
            None, say("Host"), buttons=[Button("close", say("Close the question"), tone=tone, one_key=not is_awaited)]
        )
    prompt = Prompt(None, say("Host"), buttons=[Button("next", _next_step(view), one_key=True)])
    if stage == "round" and view["round"] == 0:
        prompt.hint = say("On a keyboard, the space bar takes every step.")
    elif stage == "mark":
        prompt.hint = say("Accept or refuse what is close. A mark can be mended later too.")
    elif stage == "paper":
        prompt.hint, prompt.template = say("Type each sheet's score. A joker doubles it by itself."), _SHEET_BOXES
    return prompt


def _next_step(view: QuizView) -> str:
    stage = view["stage"]
    if stage == "paper":
        return say("Add these scores")
    match view["coming"]:
        case "answer":
            return say("First question") if stage == "round" else say("Next question")
        case "reveal":
            return say("Next answer") if stage == "reveal" else say("Show the answer")
        case "paper":
            return say("Score the sheets")
        case "standings":
            return say("Show the standings")
        case "round":
            return say("Next round")
    # Naming the tie-break would give the result away.
    return say("And the winner is…")
