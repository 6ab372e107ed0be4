"""The cards that are still to come. No order is stored: the dice pick each card as it is drawn."""

from collections.abc import Iterable

from cards.engine.dice import Dice


class Pile:
    """A card is its index among the deck's cards."""

    __slots__ = ("avoid", "drawn", "size")

    def __init__(self, size: int, avoid: Iterable[int] = (), drawn: Iterable[int] = ()) -> None:
        self.size = size
        #: Seen in earlier games, so they come up last.
        self.avoid = set(avoid)
        self.drawn = set(drawn)

    def __len__(self) -> int:
        return self.size - len(self.drawn)

    def draw(self, dice: Dice) -> int:
        barred = sorted(self.drawn | self.avoid)
        if len(barred) < self.size:
            card = dice.below(self.size - len(barred))
            for other in barred:
                card += other <= card
        else:
            card = sorted(self.avoid - self.drawn)[dice.below(len(self))]
        self.drawn.add(card)
        return card
