"""A deck's fonts: for each style a chain of typefaces, where a character falls back until one has it."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import groupby
from typing import get_args

from cards.engine.look import Look
from cards.printing.shapes import Files, Style
from cards.printing.typeset import emoji
from cards.printing.typeset.direction import is_rtl, stretches
from cards.printing.typeset.typeface import BOLD, Glyph, Run, SimpleWord, Typeface, bundled

_SYMBOLS = ("math", "symbol1", "symbol2", "music")
#: Names for `typeface.bundled`, all under the SIL Open Font License.
CHAINS: dict[Style, tuple[str, ...]] = {
    "regular": ("figo", "notos", *_SYMBOLS),
    "bold": ("figbo", "notosbo", *_SYMBOLS),
    "italic": ("figit", "notosit", "figo", "notos", *_SYMBOLS),
    "bold_italic": ("figbi", "notosbi", "figbo", "notosbo", *_SYMBOLS),
    "display": ("lilita", "figbo", "notosbo", *_SYMBOLS),
    "script": ("lobster", "figbi", "figbo", "notosbo", *_SYMBOLS),
    "exo": ("exo", "figbi", "figbo", "notosbo", *_SYMBOLS),
    "abril": ("abril", "figbo", "notosbo", *_SYMBOLS),
    "cinzel": ("cinzel", "figbo", "notosbo", *_SYMBOLS),
    "fredoka": ("fredoka", "figbo", "notosbo", *_SYMBOLS),
    "righteous": ("righteous", "figbo", "notosbo", *_SYMBOLS),
    "titan": ("titan", "figbo", "notosbo", *_SYMBOLS),
}
_REMEMBERED_WORDS = 60_000


class Widths(dict[str, float]):
    """Words' widths in ems, each measured once. Shaping is the slow part of a print, so its result is kept too."""

    def __init__(self, fonts: "Fonts", style: Style) -> None:
        self._fonts, self._style = fonts, style
        #: In the style's first font.
        self.simple: dict[str, SimpleWord] = {}

    @cached_property
    def _first(self) -> Typeface:
        return next(self._fonts.chain(self._style))

    def __missing__(self, word: str) -> float:
        if len(self) > _REMEMBERED_WORDS:
            self.clear()
            self.simple.clear()
        if simple := self._first.shape_simply(word):
            self.simple[word] = simple
            width = sum(simple[1]) / self._first.em
        else:
            width = sum([run.width for run in self._fonts.runs(word, self._style, is_rtl(word))])
        self[word] = width
        return width


class Fonts:
    def __init__(
        self, own: Typeface | None = None, own_bold: Typeface | None = None, found: Sequence[Callable[[], bytes]] = ()
    ) -> None:
        """Each of `found` reads a font for what all the others lack."""
        self._found_files = found
        #: Whether any text so far had an emoji that cannot be drawn.
        self.has_left_out = False
        self._own = [typeface for typeface in (own, own_bold) if typeface]
        self.widths = {style: Widths(self, style) for style in get_args(Style)}

    def chain(self, style: Style) -> Iterator[Typeface]:
        """Bundled fonts are unpacked only when a character gets as far as them."""
        yield from self._own if style in ("regular", "italic") else reversed(self._own)
        yield from map(bundled, CHAINS[style])
        yield from self._found[style not in ("regular", "italic")]

    @cached_property
    def _found(self) -> tuple[list[Typeface], list[Typeface]]:
        """In the order for regular text, and for bold."""
        regular, bold = [], []
        for read in self._found_files:
            regular.append(typeface := Typeface(data := read()))
            bold.append(Typeface(data, BOLD) if typeface.face.has_var_data else typeface)
        return sorted(regular, key=lambda one: one.is_bold), sorted(bold, key=lambda one: not one.is_bold)

    def width(self, line: str, size: float, style: Style = "regular") -> float:
        widths = self.widths[style]
        words = line.split(" ")
        return (sum(map(widths.__getitem__, words)) + widths[" "] * (len(words) - 1)) * size

    def missing(self, text: str, style: Style = "regular") -> list[str]:
        """The characters that no font has, each once. An emoji is never one: it is drawn or left out."""
        if text.isascii():
            return []
        lacking = self._lacking(text, style)
        return lacking and self._lacking("".join(self._split(text, style)[::2]), style)

    def left_out(self, text: str) -> list[str]:
        """The emoji that neither these fonts nor the computer's can draw, each once."""
        return [one for one in dict.fromkeys(self._split(text, "regular")[1::2]) if not emoji.art_for(one)]

    def headline(self, text: str, style: Style) -> Style:
        """`style` if its first font can set the whole text, else bold: a headline in two fonts looks like a fault."""
        letters = "".join(self._split(text, style)[::2])
        # A space from another font, such as the narrow one before a French “!”, does not show.
        letters = "".join(letters.split())
        return style if next(self.chain(style)).characters.issuperset(letters) else "bold"

    def runs(self, line: str, style: Style, rtl: bool = False) -> list[Run]:
        """The line shaped, from left to right. Words are shaped one by one, as they are measured."""
        runs: list[Run] = []
        for stretch, backwards in stretches(line, rtl):
            shaped = [
                run
                for _, word in groupby(stretch, key=" ".__eq__)
                for run in self._shaped("".join(word), style, backwards)
            ]
            runs += reversed(shaped) if backwards else shaped
        return runs

    def _shaped(self, word: str, style: Style, backwards: bool) -> Iterator[Run]:
        for index, part in enumerate(self._split(word, style)):
            if index % 2 == 0:
                yield from (typeface.shape(piece, backwards) for typeface, piece in self._pieces(part, style))
            elif emoji.art_for(part):
                yield Run(None, [Glyph(0, emoji.ADVANCE, 0, 0, part)], emoji.ADVANCE)
            else:
                self.has_left_out = True

    def _split(self, text: str, style: Style) -> list[str]:
        """Text for these fonts and emoji that they lack, by turns."""
        first, *rest = emoji.split(text)
        parts = [first]
        for one, after in zip(rest[::2], rest[1::2], strict=True):
            if self._lacking(one, style):
                parts += [one, after]
            else:
                parts[-1] += one + after
        return parts

    def _lacking(self, text: str, style: Style) -> list[str]:
        return [c for c in dict.fromkeys(text) if not _is_invisible(c) and self._first_with(c, style) is None]

    def _first_with(self, character: str, style: Style) -> Typeface | None:
        return next((typeface for typeface in self.chain(style) if character in typeface.characters), None)

    def _pieces(self, word: str, style: Style) -> list[tuple[Typeface, str]]:
        """The word cut wherever its typeface or script changes. An accent stays with its letter."""
        pieces: list[tuple[Typeface, str]] = []
        script = ""
        for character in word:
            typeface = self._first_with(character, style) or next(self.chain(style))
            if pieces:
                last, text = pieces[-1]
                is_mark = unicodedata.category(character)[0] == "M" and character in last.characters
                same = typeface is last and (not script or _script(character) in ("", script))
                if same or is_mark or _is_invisible(character):
                    pieces[-1] = (last, text + character)
                    script = script or _script(character)
                    continue
            pieces.append((typeface, character))
            script = _script(character)
        return pieces


#: For text that is in no deck's own font.
BUNDLED = Fonts()


def fonts_of(look: Look, files: Files) -> Fonts:
    found = [partial(files, name) for name in look.found_fonts.split()]
    if not (look.font or look.bold_font):
        return Fonts(found=found) if found else BUNDLED
    regular = files(look.font or look.bold_font)
    bold = files(look.bold_font) if look.font and look.bold_font else regular
    return Fonts(Typeface(regular), Typeface(bold, BOLD), found)


@cache
def _script(character: str) -> str:
    """`LATIN`, `THAI`; nothing for what all scripts share."""
    return unicodedata.name(character, "").partition(" ")[0] if character.isalpha() else ""


@cache
def _is_invisible(character: str) -> bool:
    """Line ends, spaces, joiners, soft hyphens, direction marks and variation selectors need no glyph."""
    code = ord(character)
    return (
        character == "\n"
        or (unicodedata.category(character) == "Zs" and character not in " \u1680")
        or character in "\xad\u034f\u061c\u180e\ufeff"
        or any(first <= code <= last for first, last in _INVISIBLE_RANGES)
    )


_INVISIBLE_RANGES = ((0x200B, 0x200F), (0x202A, 0x202E), (0x2060, 0x206F), (0xFE00, 0xFE0F), (0xE0000, 0xE0FFF))
