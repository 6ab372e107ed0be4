"""Q4, Q5, Q7: what people do to the scores. They mend marks, play jokers, and score sheets of paper."""

from collections.abc import Iterator

from cards.engine.game import MoveData
from cards.games.quiz.rules.marks import is_for_the_judge, packed, points_of
from cards.games.quiz.rules.state import QuizState
from cards.games.quiz.rules.views import Group, Marks
from cards.language import say
from cards.refusal import Refusal
from cards.text import shortened


def mendable(game: QuizState) -> Iterator[tuple[int, int]]:
    """The questions and groups whose mark the host may change, the latest question first."""
    for index in reversed(range(_open_to_mending(game))):
        marks = game.marks(index)
        for number, group in enumerate(marks["groups"]):
            if group["said"] and not needs_the_judge(game, marks, group):
                yield index, number


def needs_the_judge(game: QuizState, marks: Marks, group: Group) -> bool:
    return game.judge_of(marks) is not None and is_for_the_judge(group)


def judge_moves(game: QuizState, seat: int) -> list[str]:
    marks = game.marks_in_hand
    if marks is None or game.judge_of(marks) != seat:
        return []
    doubted = [number for number, group in enumerate(marks["groups"]) if is_for_the_judge(group)]
    return [f"{verdict}:{number}" for number in doubted for verdict in ("accept", "refuse")]


def judge(game: QuizState, move: str) -> None:
    verdict, _, number = move.partition(":")
    marks = game.marks_in_hand
    assert marks
    _set_mark(game, marks, int(number), verdict == "accept")


def mend(game: QuizState, mark: str) -> None:
    """`mark` is `accept:QUESTION:GROUP` or `refuse:QUESTION:GROUP`."""
    verdict, _, place = mark.partition(":")
    index, _, number = place.partition(":")
    which = _number_below(index, _open_to_mending(game))
    marks = None if which is None else game.marks(which)
    group = None if marks is None else _number_below(number, len(marks["groups"]))
    if marks is None or group is None or verdict not in ("accept", "refuse") or not marks["groups"][group]["said"]:
        raise Refusal("no_such_answer", say("There is no such answer to mark."))
    if needs_the_judge(game, marks, marks["groups"][group]):
        raise Refusal("not_allowed", say("A host gave that answer, so another side judges it."))
    _set_mark(game, marks, group, verdict == "accept")


def joker_moves(game: QuizState, seat: int) -> list[str]:
    """Before a round, in which a side may still think again."""
    if not game.rules.jokers or seat in game.bots:
        return []
    return ["joker"] if seat not in game.jokers else ["no_joker"] if game.jokers[seat] == game.part else []


def set_joker(game: QuizState, seat: int, played: bool) -> None:
    if played:
        game.jokers[seat] = game.part
    else:
        del game.jokers[seat]
    game.log({"kind": "joker", "seat": seat, "round": game.jokers.get(seat)})


def set_paper(game: QuizState, seats: str) -> None:
    """`seats` are all that play on paper from now on, with spaces between them."""
    chosen = [_number_below(seat, game.seats) for seat in seats.split()]
    if None in chosen:
        raise Refusal("no_such_seat", say("That seat is not at this table."))
    game.paper = {seat for seat in chosen if seat is not None}
    game.log({"kind": "on_paper", "seat": None, "seats": sorted(game.paper)})


def most_on_paper(questions: int, nearest_year: bool) -> int:
    return questions * (2 if nearest_year else 1)


def score_sheets(game: QuizState, data: MoveData) -> None:
    """Each side's score is under `sheet_SEAT`, before any joker. A blank is 0."""
    points = {seat: _score_on(game, game.part, data.get(f"sheet_{seat}", "")) for seat in sorted(game.on_paper)}
    game.sheets |= {(game.part, seat): score for seat, score in points.items()}
    game.log({"kind": "sheets_scored", "seat": None, "round": game.part, "points": game.award(points, game.part)})


def rounds_over(game: QuizState) -> int:
    return game.part + (game.stage in ("standings", "tie_break") or game.winner is not None)


def with_a_sheet(game: QuizState, part: int) -> list[int]:
    """Of a round that is over. A side that the host put on paper too late has one too, which has not been scored."""
    return sorted({seat for of, seat in game.sheets if of == part} | game.on_paper)


def may_rescore(game: QuizState) -> bool:
    return bool(rounds_over(game) and (game.sheets or game.on_paper))


def rescore(game: QuizState, data: MoveData) -> None:
    """As `score_sheets`, for the earlier `round`, from 0. A side that is left out keeps its score."""
    if (part := _number_below(data.get("round", ""), rounds_over(game))) is None:
        raise Refusal("bad_score", say("That round has not been scored yet."))
    sent = [seat for seat in with_a_sheet(game, part) if f"sheet_{seat}" in data]
    for seat, score in [(seat, _score_on(game, part, data[f"sheet_{seat}"])) for seat in sent]:
        change, game.sheets[part, seat] = score - game.sheets.get((part, seat), 0), score
        if points := game.award({seat: change}, part):
            game.log({"kind": "sheet_mended", "seat": seat, "round": part, "value": score, "points": points})


def _score_on(game: QuizState, part: int, typed: str) -> int:
    most = most_on_paper(len(game.questions[part]), game.rules.nearest_year)
    if (score := _number_below(typed.strip() or "0", most + 1)) is None:
        wrong = say(
            "A sheet scores a whole number from 0 to {most}, not “{typed}”.", most=most, typed=shortened(typed, 20)
        )
        raise Refusal("bad_score", wrong)
    return score


def _open_to_mending(game: QuizState) -> int:
    return game.revealed + (game.stage == "mark")


def _set_mark(game: QuizState, marks: Marks, number: int, right: bool) -> None:
    group, before = marks["groups"][number], points_of(marks)
    if group["right"] == right:
        return
    group["right"] = right
    game.marked[marks["index"]] = packed(marks)
    if marks["index"] < game.revealed:
        change = points_of(marks)
        change.subtract(before)
        points = game.award(change, marks["round"])
        game.log({"kind": "mended", "seat": None, "marks": marks, "group": group, "points": points})


def _number_below(text: str, limit: int) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 9 and int(text) < limit else None
