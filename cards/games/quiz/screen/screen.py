"""The screen of Quiz night."""

from cards.engine.questions import QuestionDeck
from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.rules.game import MOST_POINTS, QuizGame
from cards.games.quiz.rules.views import QuizScene, QuizView
from cards.games.quiz.screen import log, mending, prompts, results
from cards.games.quiz.screen.referee import QuizReferee
from cards.games.quiz.screen.setup import QuizSetup
from cards.games.quiz.screen.slide import Slide
from cards.kinds.questions.screen.card import FAULTY_TEMPLATE
from cards.language import later, say
from cards.play.screen.screen import Correction, HostPage, Screen
from cards.play.screen.sides import Side

_SOUNDS = {"round_opened": "jump", "asked": "card", "tie_break": "card", "closed": "ding", "standings": "race"}


class QuizScreen(Screen[QuestionDeck, QuizEvent, QuizScene, QuizView]):
    referee = QuizReferee()
    setup = QuizSetup()
    genre = later("Quiz")
    stylesheets = ("cards/games/quiz/night.css", "cards/games/quiz/tv.css", "cards/games/quiz/motion.css")
    templates = {"table": "games/quiz/play/table.html", "extras": FAULTY_TEMPLATE}

    card = staticmethod(Slide)
    prompt = staticmethod(prompts.prompt)
    waiting = staticmethod(prompts.waiting)
    sentence = staticmethod(log.sentence)
    results = staticmethod(results.sheets)

    def sound(self, event: QuizEvent) -> str:
        if event["kind"] == "revealed":
            groups = event["marks"]["groups"]
            return "wrong" if groups and not any(group["right"] for group in groups) else "right"
        return _SOUNDS.get(event["kind"]) or super().sound(event)

    def corrections(self, spec: QuestionDeck, view: QuizView, seat: int) -> list[Correction]:
        return [Correction("score", say("Points"), view["seats"][seat]["score"], MOST_POINTS)]

    def host_page(self, game: QuizGame, sides: list[Side], number: int) -> HostPage:
        return mending.TEMPLATE, mending.marks_page(game, sides, number)


SCREEN = QuizScreen()
