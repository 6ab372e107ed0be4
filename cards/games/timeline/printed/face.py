"""Lays out an event's card. Every front has the same frame, and all that could date the event is on the back."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from cards.engine.questions import Question, QuestionDeck
from cards.games.timeline.printed.signs import before_or_after, mystery_year, year_plate
from cards.games.timeline.printed.telling import Telling
from cards.games.timeline.rules.cards import Card, card_with_id
from cards.printing.faces.frame import FacedCard, Frame, Laid
from cards.printing.pack import PackCard
from cards.printing.problems import Problem, no_font_for
from cards.printing.shapes import Box, Drawing, Group, Shape, Text
from cards.printing.themes import mix
from cards.printing.typeset.fitting import SMALLEST
from cards.text import listed, shortened

PILE = "events"

Side = Callable[[], list[Shape]]


class EventFaces:
    def __init__(self, frame: Frame, spec: QuestionDeck) -> None:
        self._frame, self._spec = frame, spec
        look, theme, unit, panel = spec.look, frame.theme, frame.unit, frame.panel
        inner, is_wide = panel.inset(max(6 * unit, 4)), frame.is_wide
        head = inner._replace(height=min(46 * unit, inner.height * 0.3))
        foot = inner._replace(y=inner.bottom - 10 * unit, height=11 * unit)

        def between(top: float, bottom: float) -> Telling:
            return Telling(frame, Box(panel.x, top, panel.width, bottom - top))

        self._front = frame.ground("events", spec.title, theme.main, look.face_picture)
        arrows = Group(tuple(before_or_after(frame, foot)), key="before-or-after")
        mark = Group(tuple(mystery_year(frame, head)), key="mystery-year")
        #: The ornament that a front has, the room that it leaves, and the smallest type that is worth it.
        self._fronts: list[tuple[list[Shape], Telling, float]] = [
            ([arrows], between(panel.y, foot.y + 2 * unit), max(frame.body - 1.5, frame.smallest)),
            ([], Telling(frame, panel), frame.smallest),
        ]
        if not is_wide:
            self._fronts.insert(0, ([mark, arrows], between(head.bottom - 3 * unit, foot.y + 2 * unit), frame.body))
        # A picture that is to be shown whole would take the year's place.
        self._back = frame.ground(
            "years", spec.title, theme.accent, "" if look.show_back_picture else look.back_picture
        )
        self._year = cache(lambda year: Group(tuple(year_plate(frame, head, year)), key=f"event-year-{year}"))
        self._number_at = inner.middle[0], panel.bottom - 4 * unit
        self._under_year = between(head.bottom + 2 * unit, panel.bottom - SMALLEST - unit * 4)

    def lay_out(self, card: PackCard[Question]) -> Laid:
        (question,) = card.items
        event, fonts = card_with_id(self._spec, question.id), self._frame.fonts
        pictures = (question.picture, question.answer_picture)
        laid = Laid(card, pictures={name: (question.id, question.text) for name in pictures if name})
        what = f"“{shortened(question.text)}”"
        if missing := fonts.missing(event.text) + fonts.missing(event.answer, "bold"):
            problem = no_font_for(what, list(dict.fromkeys(missing)), card.number, question.id)
        elif front := self._front_of(event):
            back = self._back_of(event, laid)
            sides = (partial(self._side, self._front, front), partial(self._side, self._back, back))
            laid.pieces.append(FacedCard(str(card.number), PILE, card.copies, *sides))
            return laid
        else:
            size = f"{self._frame.smallest:g} pt"
            text = (
                f"{what} does not fit on a card with its answer, even at {size}. Shorten it, or choose a larger card."
            )
            problem = Problem("too_long", "error", text, card.number, question.id)
        return Laid(replace(card, items=()), problems=[problem])

    def _side(self, ground: Group, content: Side) -> Drawing:
        return self._frame.drawing([ground, *content()])

    def _front_of(self, event: Card) -> Side | None:
        frame, picture = self._frame, event.picture
        largest = frame.body + 1 if picture else max(12.5 * frame.unit, frame.body)
        # A picture stands where the question mark would.
        for ornament, telling, least in self._fronts[-2:] if picture else self._fronts:
            if words := telling.fit(event, picture, largest, least):
                return partial(_together, ornament, partial(telling.shapes, event, picture, words))
        return None

    def _back_of(self, event: Card, laid: Laid) -> Side:
        """The year, and the event again as far as there is room, since a line of cards lies year up."""
        frame, question, telling = self._frame, event.question, self._under_year
        theme, picture = frame.theme, question.answer_picture or event.picture
        faint = theme.ink if theme.saves_ink else mix(theme.ink, theme.paper, 0.35)
        always: list[Shape] = [
            self._year(event.year),
            Text(*self._number_at, f"#{laid.card.number}", SMALLEST, faint, anchor="middle"),
        ]
        has_story = bool(question.story or question.contributor)
        # What is new on this side is worth more than what the front has shown already.
        tries = [(picture, has_story), (question.answer_picture, has_story), ("", has_story), (picture, False)]
        brief = replace(event, text="") if event.answer else event
        for name, with_story in dict.fromkeys([*tries, ("", False)]):
            for told in (event, brief) if name == question.answer_picture and brief is not event else (event,):
                largest = frame.body if name else max(10.5 * frame.unit, frame.body)
                if words := telling.fit(told, name, largest, frame.smallest, with_story):
                    lacks_picture = question.answer_picture not in ("", name)
                    _note_left_off(laid, question, words.story.lacks(question) + ["answer picture"] * lacks_picture)
                    return partial(_together, always, partial(telling.shapes, told, name, words))
        lacks = [name for name in ("story", "contributor", "answer_picture") if getattr(question, name)]
        _note_left_off(laid, question, [name.replace("_", " ") for name in lacks])
        return partial(_together, always, list)


def _note_left_off(laid: Laid, question: Question, lacks: list[str]) -> None:
    if lacks:
        text = (
            f"The {listed(lacks)} of “{shortened(question.text)}” {'is' if len(lacks) == 1 else 'are'} left off, "
            "for want of room or a font. Shorten the story, or choose a larger card."
        )
        laid.problems.append(Problem("left_off", "warning", text, laid.card.number, question.id))


def _together(ornament: list[Shape], content: Side) -> list[Shape]:
    return [*ornament, *content()]
