"""The question box: draws that never repeat until a category is spent (NA20), from a state of a few numbers.

A category's questions are sorted once into groups: dated and undated, or under the fair year call by the rings that
hold their year. A group's shuffled order is never stored: its n-th question is computed from a key.
"""

from array import array
from collections.abc import Callable, Sequence
from typing import Any

from cards.engine.dice import Dice
from cards.engine.questions import Question
from cards.games.trivia.rules.spec import Ring, TriviaSpec

#: Sets of groups, the most wanted first. A draw comes from the first set that has a question left.
Wishes = tuple[tuple[int, ...], ...]
#: The rings that hold a group's years; None for questions with no year.
Held = tuple[int, ...] | None


class Sorting:
    """One category's questions in groups, and the groups that each kind of draw wants. Games share it."""

    __slots__ = ("anywhere", "groups", "jump_no", "jump_yes", "sizes")

    def __init__(self, groups: dict[tuple[Held, bool], list[int]], rings: Sequence[Ring], fair: bool) -> None:
        """Each group is named by its rings, and by whether its questions are stand-ins from other categories."""
        # As arrays, which take a tenth of the memory: every snapshot in play has its own.
        self.groups = [array("I", group) for group in groups.values()]
        self.sizes = [len(group) for group in self.groups]

        def wishes(first: Callable[[Held], bool], then: Callable[[Held], bool] = lambda held: True) -> Wishes:
            sets = [
                tuple(n for n, (held, lent) in enumerate(groups) if test(held) and lent == stands_in)
                for test in (first, then, lambda _: True)
                for stands_in in (False, True)
            ]
            return tuple(dict.fromkeys(filter(None, sets)))

        def dated(held: Held) -> bool:
            return held is not None

        def jump(ring: int, yes: bool) -> Wishes:
            if not rings[ring].has_years:
                return wishes(lambda _: True)
            return wishes(lambda held: held is not None and (not fair or (ring in held) == yes), dated)

        def anywhere(rearmost: int) -> Wishes:
            # The fair call needs Yes questions, so Category spaces first spend those that no ring in play has use for.
            wanted, names = wishes(lambda held: not fair or not held or max(held) < rearmost), list(groups)
            return tuple(sorted(wanted, key=lambda some: names[some[0]][1]))

        self.jump_yes = [jump(ring, True) for ring in range(len(rings))]
        self.jump_no = [jump(ring, False) for ring in range(len(rings))]
        self.anywhere = [anywhere(ring) for ring in range(len(rings))]


def pile_of(spec: TriviaSpec, question: Question) -> int:
    """A stand-in is asked for its row's category, once that has run out, unless that would leave a pile empty."""
    if not spec.fill_cards:
        return question.category
    by_row = spec.worked_out("by_row", lambda: len(set(map(spec.asked_for, spec.questions))) == len(spec.categories))
    return spec.asked_for(question) if by_row else question.category


def sortings(spec: TriviaSpec, fair: bool) -> list[Sorting]:
    return spec.worked_out(("sortings", fair), lambda: _sort(spec, fair))


def _sort(spec: TriviaSpec, fair: bool) -> list[Sorting]:
    held: dict[int | None, Held] = {None: None}
    groups: list[dict[tuple[Held, bool], list[int]]] = [{} for _ in spec.categories]
    for index, question in enumerate(spec.questions):
        year = question.year
        if year is not None and year not in held:
            held[year] = tuple(n for n, ring in enumerate(spec.rings) if fair and ring.holds(year))
        pile = pile_of(spec, question)
        groups[pile].setdefault((held[year], pile != question.category), []).append(index)
    return [Sorting(category, spec.rings, fair) for category in groups]


class Pile:
    """What is left of one category in one game."""

    __slots__ = ("_group", "_last", "avoid", "key", "left", "mix", "shuffles", "sorting")

    def __init__(self, sorting: Sorting, avoid: frozenset[int], dice: Dice) -> None:
        self.sorting = sorting
        #: Questions of earlier games: left out of the first time through, and alone in the second.
        self.avoid = avoid
        self.shuffles = 0
        #: The group last drawn from, and which question that was, once someone has looked.
        self._group = 0
        self._last: int | None = -1
        self._shuffle(dice)

    @property
    def last(self) -> int:
        """The question last drawn, as an index into the spec's. Bots seldom look, which spares them most of a draw."""
        if self._last is None:
            questions = self.sorting.groups[self._group]
            self._last = questions[self._shuffled_place(self.left[self._group], len(questions), self._group)]
        return self._last

    @property
    def size(self) -> int:
        return sum(self.sorting.sizes)

    @property
    def drawn(self) -> int:
        """How many questions have been asked from it, in a game that avoids none."""
        return self.size * (self.shuffles + 1) - sum(self.left)

    def draw(self, wishes: Wishes, dice: Dice) -> bool:
        """Turn up a new `last`. True if the category was spent, and had to be shuffled first."""
        if not self.avoid and self._take(wishes, dice):
            return False
        before, shuffles = self.last, self.shuffles
        found = self._take_unseen(wishes, dice)
        while not found:
            self.shuffles += 1
            # A few tries keep the question just asked from coming straight back.
            for _ in range(20):
                self._shuffle(dice)
                found = self._take_unseen(wishes, dice)
                if not found or self.last != before:
                    break
        return self.shuffles != shuffles

    def to_json(self) -> dict[str, Any]:
        return {"key": f"{self.key:016x}", "left": self.left[:], "shuffles": self.shuffles, "last": self.last}

    def load(self, state: dict[str, Any]) -> None:
        self._set_key(int(state["key"], 16))
        self.left, self.shuffles, self._last = state["left"][:], state["shuffles"], state["last"]

    def _shuffle(self, dice: Dice) -> None:
        self.left = self.sorting.sizes[:]
        self._set_key(dice.below(1 << 32) << 32 | dice.below(1 << 32))

    def _set_key(self, key: int) -> None:
        self.key = key
        self.mix = (key & 0xFFF | 1, key >> 12 & 0xFFF, key >> 24 & 0xFFF | 1, key >> 36 & 0xFFF, key >> 34)

    def _take(self, wishes: Wishes, dice: Dice) -> bool:
        """False if the category is spent."""
        left = self.left
        for groups in wishes:
            group = groups[0] if len(groups) == 1 else self._weighted(groups, dice)
            if left[group]:
                left[group] -= 1
                self._group, self._last = group, None
                return True
        return False

    def _take_unseen(self, wishes: Wishes, dice: Dice) -> bool:
        while self._take(wishes, dice):
            if not self.avoid or self.shuffles > 1 or (self.last in self.avoid) == (self.shuffles == 1):
                return True
        return False

    def _weighted(self, groups: tuple[int, ...], dice: Dice) -> int:
        """Every question left is as likely as any other."""
        left, total = self.left, 0
        for group in groups:
            total += left[group]
        pick = dice.below(total)
        for group in groups:
            pick -= left[group]
            if pick < 0:
                break
        return group

    def _shuffled_place(self, place: int, size: int, group: int) -> int:
        """A keyed permutation of `range(size)`: each step is one-to-one below a power of two, walked until it fits."""
        times, plus, times_again, plus_again, cut = self.mix
        bits = size.bit_length()
        mask, half = (1 << bits) - 1, (bits + 1) >> 1
        while True:
            place = (place * times + plus) & mask
            place = ((place ^ place >> half) * times_again + plus_again) & mask
            place = ((place ^ place >> half) * 0x2F5 + (plus >> 5)) & mask
            place ^= place >> half
            if place < size:
                return (place + cut // (group + 1)) % size
