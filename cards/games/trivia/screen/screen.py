"""The screen of The 90's Game."""

from cards.games.trivia.printed.board import trivia_board
from cards.games.trivia.rules import terms
from cards.games.trivia.rules.along import MOST_POINTS
from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.record import TriviaRecord
from cards.games.trivia.rules.spec import TriviaSpec
from cards.games.trivia.rules.views import TriviaScene, TriviaView
from cards.games.trivia.screen import along, log, stage
from cards.games.trivia.screen.board import overlay, passed
from cards.games.trivia.screen.referee import TriviaReferee
from cards.games.trivia.screen.setup import TriviaSetup
from cards.games.trivia.screen.table import TriviaTable
from cards.kinds.questions.screen.card import CARD_TEMPLATE, FAULTY_TEMPLATE, STYLESHEET, QuestionCard
from cards.language import later, say, say_as
from cards.play.screen.figures import counts, shares
from cards.play.screen.screen import Correction, Figure, Picture, Screen, Standing


class TriviaScreen(Screen[TriviaSpec, TriviaEvent, TriviaScene, TriviaView]):
    referee = TriviaReferee()
    setup = TriviaSetup()
    genre = later("Trivia")
    stylesheets = (STYLESHEET,)
    templates = {"card": CARD_TEMPLATE, "extras": FAULTY_TEMPLATE}
    log_only = (
        "opening_throws",
        "asked",
        "revealed",
        "answered",
        "year_shown",
        "answered_along",
        "along_doubted",
        "along_judged",
    )
    # A Free Jump on the last ring may be thrown again and again.
    told_once = ("threw_category", "no_free_win")
    told_apart = ("revealed", "called")

    board = staticmethod(overlay)
    passed = staticmethod(passed)
    prompt = staticmethod(stage.prompt)
    waiting = staticmethod(stage.waiting)
    sentence = staticmethod(log.sentence)

    def card(self, table: TriviaTable, view: TriviaView | None) -> QuestionCard | None:
        return stage.face_up(table, view)[1]

    def fills_screen(self, table: TriviaTable, card: QuestionCard | None) -> bool:
        """Until the question is settled. One with a story or a picture to tell stays until the next throw."""
        if card is None:
            return False
        return not card.verdict or table.scene["phase"] == "call" or bool(card.story or card.answer_picture)

    def sound(self, event: TriviaEvent) -> str:
        if event["kind"] == "answered" or event["kind"] == "called":
            return "right" if event["right"] else "wrong"
        sounds = {"threw_category": "dice", "asked": "card", "promoted": "jump"}
        return sounds.get(event["kind"]) or super().sound(event)

    def context(self, table: TriviaTable) -> dict[str, object]:
        return {"die": stage.face_up(table)[0]}

    def standing(self, table: TriviaTable, seat: int) -> Standing:
        rings, number, first = table.spec.rings, table.scene["seats"][seat]["ring"], table.scene["first_ring"]
        ring = rings[number] if number < len(rings) else None
        text = say("Centre") if ring is None else ring.name
        if ring and ring.is_numbered:
            text = say("Ring {number}", number=ring.name)
        has_jumped = any(event["kind"] == "promoted" for event in table.latest(seat))
        change = say("{jump}!", jump=terms.JUMP.label) if has_jumped else ""
        progress = 100 * (number - first) // (len(rings) - first)
        return Standing(text, progress, seat == table.scene["turn"], change=change, aside=along.tally(table, seat))

    def second_prize(self, table: TriviaTable) -> str:
        return along.second_prize(table)

    def drawing(self, spec: TriviaSpec, name: str, number: int) -> Picture | None:
        return (trivia_board, spec) if (name, number) == ("board", 0) else None

    def figures(self, table: TriviaTable, events: list[TriviaEvent]) -> list[Figure]:
        totals, categories = TriviaRecord().totals(events, len(table.sides)), table.spec.categories
        by_category = [(c.name, shares(totals, f"right:{n}", f"asked:{n}")) for n, c in enumerate(categories)]
        points_along = [along.points_of(table, seat) for seat in range(len(table.sides))]
        return [
            (say("Right answers"), shares(totals, "right", "asked")),
            *[(say("Right answers along"), list(map(str, points_along)))] * any(points_along),
            (say_as("of right answers in a row", "Best run"), counts(totals, "best_run")),
            *[(say("Year calls"), shares(totals, "calls_right", "calls"))] * any(total["calls"] for total in totals),
            (terms.FREE_JUMP.heading, counts(totals, "free_jumps")),
            *by_category * (len(categories) > 1),
            (say("Turns"), counts(totals, "turns")),
        ]

    def corrections(self, spec: TriviaSpec, view: TriviaView, seat: int) -> list[Correction]:
        rings = {number: ring.name for number, ring in enumerate(spec.rings) if number >= view["first_ring"]}
        piece = view["seats"][seat]
        corrections = [Correction("ring", say("Ring"), piece["ring"], options=rings)]
        if piece["ring"] in rings:
            spaces = enumerate(spec.rings[piece["ring"]].spaces)
            names = {space: f"{space + 1}. {log.space_name(spec, kind)}" for space, kind in spaces}
            names[piece["space"]] = say("{space} (here now)", space=names[piece["space"]])
            corrections.append(Correction("space", say("Space, clockwise"), piece["space"], options=names))
        if "along" in piece:
            corrections.append(Correction("along", say("Right answers along"), piece["along"], MOST_POINTS))
        return corrections


SCREEN = TriviaScreen()
