"""How a quiz's answers are read and marked, and what the editors learn from them."""

from collections.abc import Iterable, Mapping

from cards.answers import mark_answer_to
from cards.engine.game import MoveData
from cards.exchange.years import sure_year
from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.rules.game import QuizGame
from cards.games.quiz.rules.views import Group, Marks
from cards.kinds.questions.services.from_players import flag_question, propose_answer, withdraw_answer
from cards.kinds.questions.services.last_use import note_use
from cards.kinds.questions.services.play_record import record_answers
from cards.language import say
from cards.refusal import Refusal
from cards.services.play.referee import Referee
from cards.text import MAX_ANSWER, clean


class QuizReferee(Referee[QuizGame, QuizEvent]):
    quiet = Referee.quiet | {"joker"}
    # A bot that answered at once would take every point for speed.
    pauses = {"asked": 3.0, "tie_break": 3.0}

    def text_to_read(self, game: QuizGame, event: QuizEvent) -> str:
        return game.in_hand.text if event["kind"] == "asked" else ""

    def read_move(self, game: QuizGame, move: str, form: Mapping[str, str]) -> tuple[str, MoveData]:
        if move == "next":
            return move, {name: clean(value) for name, value in form.items() if name.startswith("sheet_")}
        if move == "rescore":
            # Only what was typed over, so that a stale page takes back no other host's correction.
            sheets = (name for name in form if name.startswith("sheet_") and form[name] != form.get(f"was_{name}"))
            return move, {name: clean(form[name]) for name in sheets} | {"round": form.get("round", "")}
        if move == "mend":
            return move, {"mark": form.get("mark", "")}
        if move == "paper":
            ticked = [name.removeprefix("paper_") for name in form if name.startswith("paper_")]
            return move, {"seats": " ".join([*ticked, form.get("also", "")])}
        data = {"by_host": form.get("by_host", ""), "year": _year(form.get("year", ""))}
        if move != "answer":
            return move, data
        # A form must be valid as it is served, so an empty box is a pass.
        if not (said := " ".join(clean(form.get("said", "")).split())):
            return "pass", data
        if len(said) > MAX_ANSWER:
            raise Refusal("answer_too_long", say("An answer has at most {most} characters.", most=MAX_ANSWER))
        verdict = mark_answer_to(game.in_hand, said, game.spec.look.language)
        return move, data | {"said": said, "verdict": verdict}

    def items_shown(self, events: Iterable[QuizEvent]) -> list[str]:
        return [id for event in events if (id := _shown(event))]

    def tell_editors(self, events: Iterable[QuizEvent], undone: bool) -> None:
        for event in events:
            if id := _shown(event):
                note_use("asked", [id])
            elif event["kind"] == "revealed":
                _count_answers(event["marks"])
            elif event["kind"] == "mended":
                _count_again(event["marks"], event["group"])

    def flag(self, item: str, reason: str) -> None:
        flag_question(item, reason)


def _year(typed: str) -> str:
    """`44 BC` becomes `-44`. What is no year is left for the rules to refuse."""
    typed = clean(typed).lstrip("'’")
    year = sure_year(typed)
    return typed if year is None else str(year)


def _shown(event: QuizEvent) -> str:
    return event["question"]["id"] if event["kind"] == "asked" or event["kind"] == "tie_break" else ""


def _count_answers(marks: Marks) -> None:
    """A side that sent nothing may have gone home, and tells nothing of the question."""
    id, accepted = marks["question"]["id"], [group for group in marks["groups"] if group["right"]]
    record_answers(id, sum(group["people"] for group in marks["groups"]), sum(group["people"] for group in accepted))
    for group in accepted:
        if group["marked"] == "wrong":
            propose_answer(id, group["said"])


def _count_again(marks: Marks, group: Group) -> None:
    id = marks["question"]["id"]
    record_answers(id, 0, group["people"] if group["right"] else -group["people"])
    if group["marked"] == "wrong":
        (propose_answer if group["right"] else withdraw_answer)(id, group["said"])
