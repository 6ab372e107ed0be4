"""Which games a deck suits, and why not the others. Each game's own rulebook is the judge."""

from dataclasses import dataclass

from cards import games
from cards.engine.spec import Spec
from cards.games.definition import Definition
from cards.language import say, spoken
from cards.models.decks import Deck
from cards.services.decks.take_snapshot import deck_stamp, read_deck
from cards.services.jobs import is_quick

_MOST_REASONS = 3


@dataclass(frozen=True, slots=True)
class Suitability:
    game: Definition
    #: Whether it is the game that the deck was made for, which needs no `--as`.
    is_own: bool
    #: Why no game of it can start, in whole sentences.
    reasons: tuple[str, ...] = ()

    @property
    def suits(self) -> bool:
        return not self.reasons

    @property
    def title(self) -> str:
        """In the language in force."""
        return say(self.game.title)

    @property
    def is_printable(self) -> bool:
        return self.game.has("printed")

    @property
    def query(self) -> str:
        """Ends the address of the page that plays, prints or simulates it."""
        return "" if self.is_own else f"?as={self.game.name}"


#: By a deck's id and the language, its stamp when this process last judged it, and the verdicts.
_judged: dict[tuple[int, str], tuple[str, list[Suitability]]] = {}


def suited_games(spec: Spec) -> list[Suitability]:
    """Every game that plays this kind of deck."""
    found = []
    for game in _playing(spec.game):
        errors = [fault.message for fault in game.rulebook.faults(spec) if fault.level == "error"]
        found.append(Suitability(game, game.name == spec.game, tuple(errors[:_MOST_REASONS])))
    return found


def games_to_offer(deck: Deck, *, at_once: bool = False) -> list[Suitability]:
    """Those with a screen. With `at_once`, a big deck that would have to be read gets the benefit of the doubt."""
    offered = [game for game in _playing(deck.game) if game.has("screen")]
    unjudged = [Suitability(game, game.name == deck.game) for game in offered]
    if len(offered) < 2:
        return unjudged
    # A list of all decks holds them without their own game's fields.
    if not isinstance(deck, model := deck.definition.decks.model):
        if not (whole := model.objects.filter(pk=deck.pk).first()):
            return unjudged
        deck = whole
    key, stamp = (deck.pk, spoken()), deck_stamp(deck)
    last_stamp, verdicts = _judged.get(key, ("", []))
    if last_stamp != stamp:
        if at_once and not is_quick(deck.definition.kind.store.count_in(deck)):
            return unjudged
        verdicts = [one for one in suited_games(read_deck(deck).spec) if one.game in offered]
        _judged[key] = stamp, verdicts
    return verdicts


def _playing(own_game: str) -> list[Definition]:
    return [game for game in games.playing(games.named(own_game).kind) if game.has("rulebook")]
