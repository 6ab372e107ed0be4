"""Where a Fonz game stands: the players, the piles, the steps still to come, what is on show, and the stored form."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from cards.engine.turns import TurnGame
from cards.engine.views import Scene
from cards.games.fonz.rules.effects import PILES, Effect, effects_from_json, effects_to_json, table_to_json
from cards.games.fonz.rules.events import FonzEvent
from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.spec import COLOURS, FonzRules, FonzSpec
from cards.games.fonz.rules.terms import A_PARTY, DRAG, NERD, SHORT_RACE, SUMTHIN
from cards.games.fonz.rules.views import FonzSeat, FonzView
from cards.language import later, say


@dataclass(slots=True)
class Player:
    colour: str
    home: int
    space: int
    points: int
    money: int
    #: Cards are indexes into the spec's, so copies are alike. In the order in which they came.
    hand: list[int] = field(default_factory=list)
    misses: int = 0
    #: What they held when they left, to give back if they are seated again.
    left_hand: list[int] = field(default_factory=list)


class Step(NamedTuple):
    """Something that the turn has yet to do. Kinds in `FonzState.PHASES` wait for `seat` to decide."""

    kind: str
    seat: int
    #: The other player concerned, if any.
    other: int | None = None
    #: How many cards are still to be drawn, taken or lost.
    times: int = 0
    effect: Effect | None = None
    #: The card that it comes from, if any, and the cause that its events will name.
    card: int | None = None
    cause: str = ""


class Offer(NamedTuple):
    """One way of cashing in: the main card first, then its add-ons in the order held (HA32)."""

    cards: tuple[int, ...]
    price: int
    points: int


class FonzState(TurnGame[FonzEvent, FonzView]):
    __slots__ = ("chain", "piles", "players", "race", "shown", "spec", "steps")

    rules: FonzRules

    name = "fonz"
    PHASES = {
        "throw": later("It is time to throw the die and move."),
        "corner": later("It is time to throw the die for stopping at someone else's corner."),
        "party": later("It is time to throw the die for the {party}."),
        "table": later("It is time to throw the die to see what happens."),
        "cash": later("It is time to cash in a {sumthin} card that can be paid for."),
        "aim": later("It is time to choose an opponent."),
        "take": later("It is time to choose a card to take."),
        "lose": later("It is time to choose a card to give up."),
        "challenge": later("It is time to name an opponent for the {race}."),
        "dare": later("It is time to race or chicken out."),
        "race": later("It is time to throw the die in the race."),
        "place": later("It is time to put the winner on any space but a {drag}."),
        "banish": later("It is time to send the loser to a {nerd}."),
    }

    @property
    def duty(self) -> str:
        names = {"party": A_PARTY, "sumthin": SUMTHIN, "race": SHORT_RACE, "drag": DRAG, "nerd": NERD}
        return say(self.PHASES[self._phase()], **names)

    def __init__(self, spec: FonzSpec, options: FonzOptions, seed: int | str, recording: bool = True) -> None:
        super().__init__(spec.rules, options, seed, recording)
        self.spec, rules = spec, self.rules
        homes = dict(zip(COLOURS, (n for n, space in enumerate(spec.spaces) if space.kind == "home"), strict=True))
        self.players = [
            Player(colour, homes[colour], homes[colour], rules.start_points, rules.start_money)  # H3, H5, H9
            for colour in options.colours or COLOURS[: self.seats]
        ]
        #: The top card is the first.
        self.piles: dict[str, list[int]] = {pile: [] for pile in PILES}
        #: A stack: the last is next.
        self.steps: list[Step] = []
        #: Landings, drags and instant cards so far in this turn (HA36).
        self.chain = 0
        #: During a race, the challenger and the opponent, each as [seat, spaces gone].
        self.race: list[list[int]] = []
        #: The card drawn last, which stays face up until the next move round the track.
        self.shown: int | None = None

    def owner_of(self, space: int) -> int | None:
        homes = (seat for seat, player in enumerate(self.players) if player.home == space and seat not in self.away)
        return next(homes, None)

    def held(self, seat: int, pile: str) -> list[int]:
        """Each different card of that pile in a hand."""
        return [card for card in dict.fromkeys(self.players[seat].hand) if self.spec.cards[card].pile == pile]

    def offers(self, seat: int) -> dict[str, Offer]:
        """H23 to H29, HA26, HA28: every affordable way of cashing in, by its move."""
        player, cards = self.players[seat], self.spec.cards
        hand = list(dict.fromkeys(player.hand))
        late = [(), *[(card,) for card in hand if cards[card].kind == "stay_out_late"]]
        score = [(card,) for card in hand if cards[card].kind == "score_points"]
        with_date = [tuple(sorted(a + b, key=hand.index)) for a in late for b in [(), *score]] if score else late
        offers = {}
        for main in self.held(seat, "sumthin"):
            for add_ons in with_date if cards[main].kind == "date" else late:
                move, price, points = f"cash:{main}", cards[main].price, cards[main].points
                for card in add_ons:
                    move, price, points = f"{move}+{card}", price + cards[card].price, points + cards[card].points
                if price <= player.money:
                    offers[move] = Offer((main, *add_ons), price, points)
        return offers

    def choices(self, step: Step) -> list[str]:
        spaces = self.spec.spaces
        match step.kind:
            case "cash":
                return list(self.offers(step.seat))
            case "aim" if step.effect and step.effect.kind == "take_card":
                return [f"name:{seat}" for seat in self.others(step.seat) if self.held(seat, step.effect.pile)]
            case "aim" | "challenge":
                return [f"name:{seat}" for seat in self.others(step.seat)]  # HA21
            case "take" | "lose":
                assert step.effect
                holder = step.seat if step.other is None else step.other
                return [f"card:{card}" for card in self.held(holder, step.effect.pile)]
            case "dare":
                return ["race", "chicken"]
            case "place":
                return [f"go:{n}" for n, space in enumerate(spaces) if space.kind != "drag"]  # H40, HA17
            case "banish":
                return [f"go:{n}" for n, space in enumerate(spaces) if space.kind == "nerd"]  # H42
            case _:
                return ["throw"]

    def _phase(self) -> str:
        return self.steps[-1].kind

    def _decider(self) -> int:
        return self.steps[-1].seat

    def _moves(self, seat: int) -> list[str]:
        return self.choices(self.steps[-1]) if seat == self._decider() else []

    def _seat_view(self, seat: int) -> FonzSeat:
        player = self.players[seat]
        return {
            "colour": player.colour,
            "home": player.home,
            "space": player.space,
            "points": player.points,
            "money": player.money,
            "hand": player.hand[:],
            "misses": player.misses,
            "bot": seat in self.bots,
            "away": seat in self.away,
        }

    def _view(self, scene: Scene, watching: Collection[int]) -> FonzView:
        """The same for all: the order of the piles is the only secret (HA33)."""
        step = self.steps[-1] if self.winner is None else Step("over", 0)
        offers = self.offers(step.seat) if step.kind == "cash" else {}
        table = self.spec.party if step.kind == "party" else step.effect.table if step.effect else ()
        return {
            **scene,
            "seats": [self._seat_view(seat) for seat in range(self.seats)],
            "piles": {name: len(pile) for name, pile in self.piles.items()},
            "shown": self.shown,
            "race": [{"seat": seat, "at": at} for seat, at in self.race],
            "other": step.other,
            "card": step.card,
            "effect": effects_to_json([step.effect])[0] if step.effect else None,
            "table": table_to_json(table),
            "offers": [
                {"move": move, "cards": list(offer.cards), "price": offer.price, "points": offer.points}
                for move, offer in offers.items()
            ],
        }

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "players": [asdict(player) for player in self.players],
            "piles": {name: pile[:] for name, pile in self.piles.items()},
            "steps": [
                step._asdict() | {"effect": effects_to_json([step.effect] if step.effect else [])}
                for step in self.steps
            ],
            "chain": self.chain,
            "race": [racer[:] for racer in self.race],
            "shown": self.shown,
        }

    def load(self, state: dict[str, Any]) -> None:
        super().load(state)
        self.players = [
            Player(**player | {"hand": player["hand"][:], "left_hand": player["left_hand"][:]})
            for player in state["players"]
        ]
        self.piles = {name: state["piles"][name][:] for name in PILES}
        self.steps = [
            Step(**step | {"effect": next(iter(effects_from_json(step["effect"])), None)}) for step in state["steps"]
        ]
        self.chain, self.shown = state["chain"], state["shown"]
        self.race = [racer[:] for racer in state["race"]]
