"""A quiz's event in words."""

from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.screen.table import QuizTable, question_of
from cards.language import say, say_count
from cards.text import shortened


def sentence(table: QuizTable, event: QuizEvent, who: str) -> str:
    match event["kind"]:
        case "round_opened":
            title = table.scene["rounds"][event["round"]]["title"]
            return say("Round {number} began: {title}.", number=event["round"] + 1, title=title)
        case "joker" if event["round"] is None:
            return say("{who} took the joker back.", who=who)
        case "joker":
            return say("{who} played the joker.", who=who)
        case "on_paper":
            return say_count(len(event["seats"]), "{n} side went on paper.", "{n} sides went on paper.")
        case "asked":
            return say("The question: {text}", text=shortened(event["text"], 140))
        case "revealed":
            answer = question_of(table.spec, event["marks"]["question"]).answer
            return say("The answer was “{answer}”.", answer=shortened(answer))
        case "mended" if event["group"]["right"]:
            return say("“{said}” was accepted after all.", said=event["group"]["said"])
        case "mended":
            return say("“{said}” was refused after all.", said=event["group"]["said"])
        case "sheets_scored":
            return say("The answer sheets were scored.")
        case "sheet_mended":
            return say(
                "The sheet of {who} for round {number} now scores {score}.",
                who=who,
                number=event["round"] + 1,
                score=event["value"],
            )
        case "reconsidered":
            return say("That changed who is in the lead.")
        case "voided":
            return say("That question was set aside, with no penalty.")
        case "corrected":
            return say(
                "The host changed the score of {who} from {was} to {now}.",
                who=who,
                was=event["was"],
                now=event["value"],
            )
        case "tie_break":
            return say("It went to a tie-break.")
    return ""
