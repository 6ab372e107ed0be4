"""The screen of Happy Days."""

from cards.games.fonz.printed.board import fonz_board
from cards.games.fonz.printed.juke_box import MOST_POINTS, juke_box
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.events import FonzEvent
from cards.games.fonz.rules.game import MOST_MONEY, FonzGame
from cards.games.fonz.rules.record import FonzRecord
from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.games.fonz.rules.views import FonzScene, FonzView
from cards.games.fonz.screen import log, stage
from cards.games.fonz.screen.board import overlay, passed, pegs, with_goal
from cards.games.fonz.screen.setup import FonzSetup
from cards.games.fonz.screen.table import FonzTable
from cards.language import later, say, say_as
from cards.play.screen.figures import counts, shares
from cards.play.screen.screen import Correction, Figure, Picture, Screen, Standing
from cards.services.play.referee import Referee


class FonzReferee(Referee[FonzGame, FonzEvent]):
    colours = COLOURS
    pauses = {
        "moved": 0.7, "placed": 0.8, "drew": 0.4, "cashed": 1.4, "outcome": 1.6, "challenged": 0.8, "chickened": 1.0,
        "race_won": 1.2, "points": 0.3, "money": 0.3,
    }  # fmt: skip

    def text_to_read(self, game: FonzGame, event: FonzEvent) -> str:
        if event["kind"] != "drew":
            return ""
        card = game.spec.cards[event["card"]]
        return f"{card.title} {card.text} {card_words(card)}"


class FonzScreen(Screen[FonzSpec, FonzEvent, FonzScene, FonzView]):
    referee = FonzReferee()
    setup = FonzSetup()
    genre = later("Dice and cards")
    stylesheets = ("cards/games/fonz/table.css",)
    templates = {"board": "games/fonz/play/board.html", "records": "games/fonz/play/records.html"}
    told_apart = ("outcome", "cashed")

    board = staticmethod(overlay)
    passed = staticmethod(passed)
    prompt = staticmethod(stage.prompt)
    waiting = staticmethod(stage.waiting)
    sentence = staticmethod(log.sentence)

    def context(self, table: FonzTable) -> dict[str, object]:
        die, drawn = stage.face_up(table)
        players = zip(table.sides, table.scene["seats"], strict=True)
        hands = [(side, stage.hand_of(table.spec, player["hand"])) for side, player in players if not player["away"]]
        return {"die": die, "drawn": drawn, "hands": hands, "juke_box": pegs(table), "terms": terms.TERMS}

    def fills_screen(self, table: FonzTable, card: None) -> bool:
        """A card does while it is the news or is being carried out, unless a space must be picked on the board."""
        drawn, phase = stage.face_up(table)[1], table.scene["phase"]
        if drawn is None or phase in ("place", "banish"):
            return False
        return drawn.key == table.steps[-1].version or phase in ("table", "aim", "take", "lose")

    def sound(self, event: FonzEvent) -> str:
        if event["kind"] == "points" and event["change"]:
            return "right" if event["change"] > 0 else "wrong"
        sounds = {"drew": "card", "race_started": "race", "raced": "race", "race_won": "jump", "challenged": "ding"}
        return sounds.get(event["kind"]) or super().sound(event)

    def standing(self, table: FonzTable, seat: int) -> Standing:
        player = table.scene["seats"][seat]
        gain = sum(event["change"] for event in table.latest(seat) if event["kind"] == "points")
        purse = terms.money(player["money"])
        return Standing(
            f"★{player['points']}",
            min(100, 100 * player["points"] // table.scene["rules"]["goal"]),
            active=seat == table.scene["turn"],
            # A sum that starts with a figure would run into the points before it.
            detail=f"· {purse}" if purse[0].isdigit() else purse,
            note=say("misses a turn") if player["misses"] else "",
            change=f"★{gain:+}" if gain else "",
        )

    def drawing(self, spec: FonzSpec, name: str, number: int) -> Picture | None:
        """The number is the goal, which a short game has lower."""
        if name not in ("board", "juke-box") or number > MOST_POINTS:
            return None
        return (fonz_board, with_goal(spec, number)) if name == "board" else (juke_box, with_goal(spec, number))

    def figures(self, table: FonzTable, events: list[FonzEvent]) -> list[Figure]:
        totals = FonzRecord().totals(events, len(table.sides))
        points, races = terms.SHORT_POINTS.heading, terms.SHORT_RACE.heading
        return [
            (say("{points} won", points=points), counts(totals, "points_won")),
            (say("{points} lost", points=points), counts(totals, "points_lost")),
            (say("Cards cashed in"), counts(totals, "cashed")),
            (say("{races} won", races=races), shares(totals, "races_won", "races")),
            (say("Chickened out"), counts(totals, "chickened")),
            (terms.NERD.heading, counts(totals, "nerds")),
            (say("Laps"), counts(totals, "laps")),
            (say_as("of money", "Earned"), [terms.money(total["earned"]) for total in totals]),
            (say_as("of money", "Spent"), [terms.money(total["spent"]) for total in totals]),
            (say("Turns"), counts(totals, "turns")),
        ]

    def corrections(self, spec: FonzSpec, view: FonzView, seat: int) -> list[Correction]:
        player = view["seats"][seat]
        return [
            Correction("points", terms.POINTS.heading, player["points"], view["rules"]["goal"]),
            Correction("money", terms.MONEY.heading, player["money"], MOST_MONEY),
        ]


SCREEN = FonzScreen()
