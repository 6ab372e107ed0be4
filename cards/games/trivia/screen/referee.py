"""How a match of The 90's Game is paced and marked, and what the editors learn from it."""

from collections.abc import Iterable, Mapping

from cards.answers import mark_answer_to
from cards.engine.game import MoveData
from cards.engine.spec import Spec
from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.game import TriviaGame
from cards.games.trivia.rules.spec import TriviaSpec
from cards.kinds.questions.services.from_players import flag_question, propose_answer, withdraw_answer
from cards.kinds.questions.services.last_use import note_use
from cards.kinds.questions.services.play_record import forget_answer, record_answer
from cards.language import say
from cards.services.play.choices import Choices
from cards.services.play.referee import Referee
from cards.text import MAX_ANSWER, clean

#: The seconds for which a bot thinks, in a game in which people may answer its question along.
_THINKING = 7.0


class TriviaReferee(Referee[TriviaGame, TriviaEvent]):
    pauses = {"threw_category": 0.6, "moved": 0.7, "promoted": 1.0, "asked": 1.0, "answered": 1.4, "called": 1.6}

    def spec_to_play(self, spec: Spec, choices: Choices) -> Spec:
        rings = choices.own.get("merged")
        return spec.merged(rings) if rings and isinstance(spec, TriviaSpec) else spec

    def text_to_read(self, game: TriviaGame, event: TriviaEvent) -> str:
        if event["kind"] == "called" or (event["kind"] == "answered" and not game.asking):
            settled = game.spec.question(event["id"])
            return settled.story if settled else ""
        return event["text"] if event["kind"] == "asked" else ""

    def time_to_think(self, game: TriviaGame) -> float:
        return _THINKING if any(map(game.may_answer_along, range(game.seats))) else 0

    def objection(self, game: TriviaGame, seat: int, seats: list[int]) -> str:
        """On a shared screen an answer would not be sealed, and the reader's may be on show."""
        is_shared = len(seats) > 1 and game.may_answer_along(seat)
        return say("Only a side with a phone of its own can answer along.") if is_shared else ""

    def read_move(self, game: TriviaGame, move: str, form: Mapping[str, str]) -> tuple[str, MoveData]:
        if move not in ("answer", "along"):
            return move, {}
        # A form must be valid as it is served, so an empty box is a pass.
        if not (said := " ".join(clean(form.get("said", "")).split())):
            return "pass" if move == "answer" else move, {}
        asked, verdict = game.in_hand, "wrong"
        if len(said) <= MAX_ANSWER:
            said, verdict = asked.option_named(said), mark_answer_to(asked, said, game.spec.look.language)
        return move, {"said": said, "verdict": verdict}

    def may_void(self, game: TriviaGame, seats: list[int]) -> bool:
        """An opponent. The answering side may only when it plays alone, or it could dodge hard questions."""
        return any(seat != game.turn or game.reader is None for seat in seats)

    def items_shown(self, events: Iterable[TriviaEvent]) -> list[str]:
        return [event["id"] for event in events if event["kind"] == "asked"]

    def tell_editors(self, events: Iterable[TriviaEvent], undone: bool) -> None:
        for event in events:
            if event["kind"] == "answered" and not event["bot"]:
                (forget_answer if undone else record_answer)(event["id"], event["right"])
            elif event["kind"] == "asked" and not undone:
                note_use("asked", [event["id"]])
            elif event["kind"] == "overruled" and event["right"]:
                (withdraw_answer if undone else propose_answer)(event["id"], event["said"])

    def flag(self, item: str, reason: str) -> None:
        flag_question(item, reason)
