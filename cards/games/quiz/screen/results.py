"""A quiz's results as the sheets of a spreadsheet. They hold only what has been revealed."""

from collections import Counter

from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.rules.record import Results, results_of
from cards.games.quiz.screen.standings import standings
from cards.games.quiz.screen.table import QuizTable, question_of
from cards.language import say
from cards.play.screen.screen import ResultSheet


def sheets(table: QuizTable, events: list[QuizEvent]) -> list[ResultSheet]:
    results = results_of(events)
    return [_standings(table, results), _questions(table, results), _answers(table, results)]


def _standings(table: QuizTable, results: Results) -> ResultSheet:
    scene = table.scene
    titles, guesses = [each["title"] for each in scene["rounds"]], {g["seat"]: g["year"] for g in scene["guesses"]}
    rows = []
    for row in standings(scene, table.sides):
        rounds = [results.rounds.get(part, Counter())[row.seat] for part in range(len(titles))]
        joker = scene["seats"][row.seat]["joker"]
        extras = [row.score - sum(rounds) or None, None if joker is None else titles[joker], guesses.get(row.seat)]
        rows.append([row.place, row.side.name, row.score, *rounds, *extras])
    header = [say("Place"), say("Name"), say("Points"), *titles, say("Corrected by"), say("Joker"), say("Tie-break")]
    return ResultSheet(say("Standings"), header, rows)


def _questions(table: QuizTable, results: Results) -> ResultSheet:
    rows = []
    for marks in results.marks.values():
        question, groups = question_of(table.spec, marks["question"]), marks["groups"]
        counts = [sum(len(group["seats"]) for group in groups if group["right"] or every) for every in (True, False)]
        title = table.scene["rounds"][marks["round"]]["title"]
        rows.append([title, marks["question"]["number"], question.led, question.answer, *counts])
    header = [say("Round"), say("Number"), say("Question"), say("Answer"), say("Answered"), say("Right")]
    return ResultSheet(say("Questions"), header, rows)


def _answers(table: QuizTable, results: Results) -> ResultSheet:
    rows = [
        [
            table.scene["rounds"][marks["round"]]["title"],
            marks["question"]["number"],
            table.sides[seat].name,
            group["said"],
            int(group["right"]),
        ]
        for marks in results.marks.values()
        for group in marks["groups"]
        for seat in group["seats"]
    ]
    return ResultSheet(say("Answers"), [say("Round"), say("Number"), say("Name"), say("Answer"), say("Right")], rows)
