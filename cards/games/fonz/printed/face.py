"""The face of a Fonz card: its emblem or picture, its words, and its price and cool points as badges."""

from dataclasses import dataclass
from functools import partial

from cards.games.fonz.printed.emblems import emblem, pile_colour, pile_emblem
from cards.games.fonz.printed.wording import Badge, badges_of, emblem_of, ribbon_of, text_of, with_sums_whole
from cards.games.fonz.rules.effects import PILES
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import PILE_TERMS
from cards.printing.art import ornaments
from cards.printing.art.icons import icon
from cards.printing.faces.emblem_side import emblem_side
from cards.printing.faces.frame import FacedCard, Frame, Laid
from cards.printing.pack import PackCard
from cards.printing.problems import Problem, no_font_for
from cards.printing.shapes import Box, Circle, Drawing, Group, Paint, Picture, Rect, Shape, Text
from cards.printing.themes import WHITE, mix, readable
from cards.printing.typeset.fitting import BASELINE, Block, balanced, size_to_fit, sizes, wrap
from cards.text import shortened


@dataclass(slots=True)
class _Plan:
    card: Card
    title: Block
    text: Block
    ribbon: Block
    badges: list[Badge]
    #: The boxes that the emblem, the words and the badges get; the first may have no height.
    art: Box
    words: Box
    foot: Box


class FonzFaces:
    def __init__(self, frame: Frame, spec: FonzSpec) -> None:
        self._frame = frame
        look, theme = spec.look, frame.theme
        self._colours = {pile: pile_colour(theme, pile) for pile in PILES}
        self._faces = {"cruisin": look.face_picture, "sumthin": look.second_face_picture}
        self._backs = {
            pile: self._back(pile, spec.title, picture)
            for pile, picture in (("cruisin", look.back_picture), ("sumthin", look.second_back_picture))
        }
        self._grounds: dict[tuple[str, float], Group] = {}
        self._wide = frame.is_wide

    def lay_out(self, pack_card: PackCard[Card]) -> Laid:
        (card,) = pack_card.items
        laid = Laid(pack_card, pictures={card.picture: (card.id, card.name)} if card.picture else {})
        fonts, name = self._frame.fonts, f"“{shortened(card.name)}”"
        ours = [PILE_TERMS[card.pile].label, ribbon_of(card), *(b.figure + b.caption for b in badges_of(card))]
        if missing := fonts.missing(" ".join([card.title, *ours]), "bold") + fonts.missing(text_of(card)):
            laid.problems.append(no_font_for(name, list(dict.fromkeys(missing)), card.number, card.id))
        elif plan := self._plan(card):
            front, back = partial(self._front, plan), partial(self._backs.__getitem__, card.pile)
            laid.pieces.append(FacedCard(str(card.number), card.pile, pack_card.copies, front, back))
        else:
            text = f"{name} does not fit, even at {self._frame.smallest:g} pt. Shorten it, or choose a larger card."
            laid.problems.append(Problem("too_long", "error", text, card.number, card.id))
        return laid

    def _back(self, pile: str, title: str, picture: str) -> Drawing:
        """The owner's picture just as it is, or the pile's name and emblem with the deck's title."""
        frame = self._frame
        shapes = (
            (Picture(*frame.whole, picture, cover=True, bleed=frame.bleed),)
            if picture
            else emblem_side(frame, pile_emblem(pile), PILE_TERMS[pile].label, title, self._colours[pile])
        )
        return frame.drawing([Group(shapes, key=f"back-{pile}")])

    def _plan(self, card: Card) -> _Plan | None:
        """Type shrinks a little to keep the emblem. Then the emblem goes, and then a badge that the text repeats."""
        frame, badges = self._frame, badges_of(card)
        usual = max(frame.smallest, 8)
        tries = [(usual, 42 * frame.unit, badges), (frame.smallest, 32 * frame.unit * bool(card.picture), badges)]
        if card.kind == "instant" and badges:
            tries.insert(1, (usual, 32 * frame.unit, []))
            tries.append((frame.smallest, tries[-1][1], []))
        for smallest, least_art, shown in tries:
            for size in sizes(max(frame.body, smallest), smallest):
                if plan := self._plan_at(card, size, least_art, shown):
                    return plan
        return None

    def _plan_at(self, card: Card, size: float, least_art: float, badges: list[Badge]) -> _Plan | None:
        frame, fonts, unit = self._frame, self._frame.fonts, self._frame.unit
        inner = frame.panel.inset(max(5 * unit, 3))
        across = max(44 * unit, frame.smallest * 4) * (1 if size >= 8 else 0.9)
        if self._wide:
            art = inner._replace(width=max(inner.width * 0.27, least_art) if least_art else 0)
            side = min(across, inner.height / len(badges)) if badges else 0
            foot = Box(inner.right - side, inner.y, side, inner.height)
            words = Box(art.right + 3, inner.y, inner.width - art.width - side - 6, inner.height)
        else:
            foot = Box(inner.x, inner.bottom - across * bool(badges), inner.width, across * bool(badges))
            words = Box(inner.x + 2 * unit, inner.y, inner.width - 4 * unit, foot.y - inner.y)
        if words.width < size * 5:
            return None
        ribbon = wrap(fonts, ribbon_of(card), max(frame.smallest, 7 * unit), words.width - 8, frame.bold)
        largest = size * (1.75 if frame.smallest < 8 else 1.2)
        title = frame.headline(card.title, words._replace(height=largest * 2.2), largest, frame.bold)
        title = title or wrap(fonts, card.title, frame.smallest, words.width, "bold")
        said = with_sums_whole(text_of(card))
        text = wrap(fonts, said, size, words.width)
        need = ribbon.height + title.height + text.height + 4 + size * 1.3
        spare = words.height - need
        if spare < (0 if self._wide else least_art):
            return None
        if not self._wide:
            # The same height on most cards, so that a pile looks like a set.
            height = min(spare, inner.height * (0.62 if card.picture else 0.4 if badges else 0.5))
            art = inner._replace(height=height if height >= min(least_art or 99, 26 * unit) else 0)
            words = words._replace(y=art.bottom, height=words.height - art.height)
        return _Plan(card, title, balanced(fonts, said, text), ribbon, badges, art, words, foot)

    def _front(self, plan: _Plan) -> Drawing:
        frame, card, theme, words = self._frame, plan.card, self._frame.theme, plan.words
        has_art = bool(plan.art.width and plan.art.height)
        # The owner's picture for the pile shows through where the emblem would be.
        window = has_art and bool(self._faces[card.pile]) and not (card.picture or self._wide)
        shapes: list[Shape] = [self._ground(card.pile, plan.art.bottom if window else frame.panel.y)]
        shapes += frame.number(str(card.number))
        if card.picture:
            shapes.append(Picture(*plan.art._replace(height=plan.art.height - 2), card.picture))
        elif has_art and not window:
            shapes += self._emblem(card, plan.art)
        ribbon = plan.ribbon.height + 4
        # The ribbon lies across the emblem's foot.
        top = words.y - (ribbon / 2 if has_art and not (self._wide or card.picture) else 0)
        shapes += self._ribbon(plan.ribbon, words.middle[0], top)
        gap = plan.text.size * 0.45
        y = (top + ribbon + words.bottom - plan.title.height - gap - plan.text.height) / 2
        colour = theme.ink if theme.saves_ink else readable(theme.main, theme.paper)
        shapes += plan.title.shapes(words.x, y, colour, "middle")
        shapes += plan.text.shapes(words.x, y + plan.title.height + gap, theme.ink, "middle")
        foot, count = plan.foot, len(plan.badges)
        for index, badge in enumerate(plan.badges):
            along = (index + 0.5) / count
            if self._wide:
                shapes += self._badge(badge, foot.middle[0], foot.y + foot.height * along, foot.width / 2)
            else:
                shapes += self._badge(badge, foot.x + foot.width * along, foot.middle[1], foot.height / 2)
        return frame.drawing(shapes)

    def _ground(self, pile: str, top: float) -> Group:
        if (pile, top) not in self._grounds:
            panel = self._frame.panel._replace(y=top, height=self._frame.panel.bottom - top)
            self._grounds[pile, top] = self._frame.ground(
                f"{pile}-{len(self._grounds)}", PILE_TERMS[pile].label, self._colours[pile], self._faces[pile], panel
            )
        return self._grounds[pile, top]

    def _emblem(self, card: Card, box: Box) -> list[Shape]:
        theme, unit, name = self._frame.theme, self._frame.unit, emblem_of(card)
        (x, y), side = box.middle, min(box.width, box.height)
        if theme.saves_ink:
            return [emblem(name, x, y - side * 0.05, side * 0.55, theme.ink)]
        colour = self._colours[card.pile]
        other = theme.accent if card.pile == "cruisin" or card.kind == "hangout" else theme.main
        shapes, place = theme.vignette(box, unit, colour, other)
        mark = theme.main if name == "heart" else theme.ink
        edge = Rect(*box, Paint(None, theme.ink if theme.outlined else mix(colour, WHITE, 0.72), 0.8 * unit))
        return [Group(tuple(shapes), clip=box), emblem(name, *place.middle, place.width, mark), edge]

    def _ribbon(self, block: Block, x: float, top: float) -> list[Shape]:
        theme, fonts = self._frame.theme, self._frame.fonts
        width = max(fonts.width(line, block.size, block.style) for line, _ in block.lines) + block.size * 1.8
        paint = Paint(WHITE, theme.ink, 0.6) if theme.saves_ink else Paint(theme.ink)
        return [
            Rect(x - width / 2, top, width, block.height + 4, paint, block.size),
            *block.shapes(x - block.width / 2, top + 2, theme.ink if theme.saves_ink else theme.paper, "middle"),
        ]

    def _badge(self, badge: Badge, x: float, y: float, radius: float) -> list[Shape]:
        frame, theme = self._frame, self._frame.theme
        fill = WHITE if theme.saves_ink else theme.accent if badge.is_money else theme.highlight
        ink, edge = theme.on(fill), Paint(fill, theme.ink, radius * 0.045, round=True)
        shapes: list[Shape] = [ornaments.burst(x, y, radius, edge)]
        if badge.is_money:
            shapes = [Circle(x, y, radius * 0.96, edge), Circle(x, y, radius * 0.87, Paint(None, ink, radius * 0.02))]
        small, beside = max(frame.smallest, radius * 0.3), radius * 0.56 * bool(badge.icon)
        room = radius * 1.2 - beside * 0.7
        size = max(size_to_fit(frame.fonts, badge.figure, room, radius * 0.84, frame.bold), frame.smallest)
        middle = y - small * 0.55 * bool(badge.caption)
        foot = middle + size * BASELINE
        shapes.append(Text(x - beside / 2, foot, badge.figure, size, ink, frame.bold, "middle"))
        if badge.icon:
            across = frame.fonts.width(badge.figure, size, frame.bold)
            shapes.append(icon(badge.icon, x + across / 2 + radius * 0.03, middle, beside * 0.9, ink))
        if badge.caption:
            shapes += self._caption(badge.caption, x, foot + small * 1.14, small, radius, edge, ink)
        return shapes

    def _caption(
        self, words: str, x: float, y: float, size: float, radius: float, edge: Paint, ink: str
    ) -> list[Shape]:
        """One that is too wide for its badge lies across it on a label."""
        fonts, style = self._frame.fonts, self._frame.bold
        size = size_to_fit(fonts, words, radius * 2.1, size, style)
        width, text = fonts.width(words, size, style), Text(x, y, words, size, ink, style, "middle")
        if width <= radius * 1.45:
            return [text]
        return [
            Rect(x - width / 2 - size * 0.3, y - size * 0.93, width + size * 0.6, size * 1.2, edge, size * 0.3),
            text,
        ]
