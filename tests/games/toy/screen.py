from cards.answers import mark_answer_to
from cards.kinds.questions.screen.card import CARD_TEMPLATE, STYLESHEET, QuestionCard
from cards.play.screen.look import tint
from cards.play.screen.screen import Screen, Standing
from cards.play.screen.setup import Setup
from cards.services.play.referee import Referee
from tests.games.toy.rules import ToyRules


class ToyReferee(Referee):
    def read_move(self, game, move, form):
        said = form.get("said", "") if move == "answer" else ""
        return move, {
            "said": said,
            "verdict": mark_answer_to(game.question, said, game.spec.look.language),
        } if said else {}


class ToySetup(Setup):
    house_rules = {"may_change": ("Second thoughts", "An answer may be changed until all are in.")}

    def fields(self, spec, chosen):
        return self.switches(ToyRules(), chosen)


class ToyScreen(Screen):
    referee = ToyReferee()
    setup = ToySetup()
    stylesheets = (STYLESHEET,)
    templates = {"card": CARD_TEMPLATE}

    def prompt(self, table, view, seat, moves):
        prompt = super().prompt(table, view, seat, moves)
        prompt.typed = "answer" in moves
        return prompt

    def card(self, table, view):
        if view and view["question"]:
            return QuestionCard(0, "Question", "", tint("#6a3fc4"), view["question"], "")
        return None

    def sentence(self, table, event, who):
        if event["kind"] == "marked":
            said = f" with “{event['said']}”" if event["said"] else ""
            return f"{who} {'scored' if event['right'] else 'missed'}{said}."
        return f"The answer was “{event['answer']}”." if event["kind"] == "revealed" else ""

    def standing(self, table, seat):
        score = table.scene["seats"][seat]["score"]
        return Standing(str(score), 100 * score // table.scene["rules"]["questions"], seat in table.scene["waiting"])


SCREEN = ToyScreen()
