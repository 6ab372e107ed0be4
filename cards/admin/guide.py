"""What a game or a kind of content tells a newcomer: the jobs that it offers, and a deck's next step."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from cards.models.decks import Deck
from cards.models.printing import PrintRun


class Way(NamedTuple):
    label: str
    address: str


class Start(NamedTuple):
    """A job that people come for, as the home page offers it."""

    #: Among the others.
    place: int
    title: str
    icon: str
    about: str
    ways: Sequence[Way]


class Step(NamedTuple):
    stage: Literal["fill", "approve", "check", "finish"]
    way: Way
    #: What would do as well. A deck's tile has no room for them.
    others: Sequence[Way] = ()


class Guide:
    #: With fewer items, the next step is to add some.
    enough = 1

    def starts(self, decks: Sequence[Deck]) -> Iterable[Start]:
        """`decks` are those of this part's kind that are not empty."""
        return ()

    def own_steps(self, usual: Mapping[Deck, Step]) -> Mapping[Deck, Step]:
        """Those that take the place of the usual ones. It asks as many queries for many decks as for one."""
        return {}

    def ways_back(self, run: PrintRun) -> Iterable[Way]:
        """From a print of a deck that still exists, to the page of what it printed."""
        return ()
