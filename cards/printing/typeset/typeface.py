"""One font file: the characters it has, how HarfBuzz shapes them, and the subset that a PDF embeds."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import pymupdf_fonts
import uharfbuzz as hb

from cards.refusal import Refusal

MAX_FONT_BYTES = 40 * 1024 * 1024
REGULAR, BOLD = 400, 700

HEADLINE_FILES = {
    "lobster": ("fontpkg_lobster", "Lobster-Regular.ttf"),
    "lilita": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "abril": ("fontpkg_abril_fatface", "AbrilFatface-Regular.ttf"),
    "cinzel": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "exo": ("fontpkg_exo", "Exo-Italic[wght].ttf"),
    "fredoka": ("fontpkg_fredoka", "Fredoka[wdth,wght].ttf"),
    "righteous": ("fontpkg_righteous", "Righteous-Regular.ttf"),
    "titan": ("fontpkg_titan_one", "TitanOne-Regular.ttf"),
}
#: Of the variable fonts among them. `play/base.css` asks for the same.
_HEADLINE_WEIGHTS = {"cinzel": 800, "exo": 850, "fredoka": 600}
_SIGNATURES = (b"\x00\x01\x00\x00", b"true", b"OTTO", b"ttcf")
# Without its ligatures a word reads back from the PDF letter by letter in every viewer.
_FEATURES = {"liga": False}
#: In these, an ASCII letter's advance depends on the next letter alone.
KERNED_IN_PAIRS = ("figo", "figbo", "figit")


#: Each letter's glyph, and its advance in the font's own units.
SimpleWord = tuple[list[int], list[int]]


class Glyph(NamedTuple):
    """Lengths are in ems, with `rise` upwards. `text` is what a reader copies out of the PDF."""

    id: int
    advance: float
    shift: float
    rise: float
    text: str


class Run(NamedTuple):
    """Glyphs of one typeface, from left to right. With no typeface, it is one emoji for `emoji.art_for`."""

    typeface: "Typeface | None"
    glyphs: list[Glyph]
    width: float


class Typeface:
    def __init__(self, data: bytes, weight: int = REGULAR) -> None:
        self.face = hb.Face(data)
        self.font = hb.Font(self.face)
        self.em: int = self.face.upem
        self.characters = frozenset(map(chr, self.face.unicodes))
        # A variable font often starts at its thinnest, which no one wants on a card.
        self._weight = next(
            (min(max(weight, axis.min_value), axis.max_value) for axis in self.face.axis_infos if axis.tag == "wght"),
            None,
        )
        if self._weight is not None:
            self.font.set_variations({"wght": self._weight})

    @property
    def is_bold(self) -> bool:
        return bool(self.font.get_style_value(hb.StyleTag.WEIGHT) >= 600)

    @property
    def name(self) -> str:
        name = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        return "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-"))[:60] or "Font"

    def advance(self, glyph: int) -> float:
        return self.font.get_glyph_h_advance(glyph) / self.em

    def shape_simply(self, word: str) -> SimpleWord | None:
        """The quick way, for the usual word: ASCII that comes out as one glyph to a letter, each on the line."""
        if not (word.isascii() and word and self.characters.issuperset(word)):
            return None
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.direction, buffer.script, buffer.language = "ltr", "Latn", "und"
        hb.shape(self.font, buffer, _FEATURES)
        advances = [at.x_advance for at in buffer.glyph_positions if not (at.x_offset or at.y_offset)]
        glyphs = [info.codepoint for info in buffer.glyph_infos]
        return (glyphs, advances) if len(glyphs) == len(advances) == len(word) else None

    def shape(self, text: str, rtl: bool) -> Run:
        """Shape text of one script and one direction."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if rtl else "ltr"
        # The language would otherwise be the computer's, and the same deck would print differently elsewhere.
        buffer.language = "und"
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(self.font, buffer, _FEATURES)
        infos, em = buffer.glyph_infos, self.em
        texts = text if text.isascii() and len(infos) == len(text) and not rtl else self._texts(text, infos)
        glyphs = [
            Glyph(info.codepoint, at.x_advance / em, at.x_offset / em, at.y_offset / em, stands_for)
            for info, at, stands_for in zip(infos, buffer.glyph_positions or (), texts, strict=True)
        ]
        return Run(self, glyphs, sum([glyph.advance for glyph in glyphs]))

    def _texts(self, text: str, infos: list[hb.GlyphInfo]) -> list[str]:
        """Share each cluster's characters among its glyphs: their own to plain ones, the rest to the first other."""
        clusters: dict[int, list[int]] = {}
        for index, info in enumerate(infos):
            clusters.setdefault(info.cluster, []).append(index)
        starts = sorted(clusters)
        texts = [""] * len(infos)
        for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
            left = [character for character in text[start:end] if character != "\xad"]
            for index in clusters[start]:
                own = next((c for c in left if self.font.get_nominal_glyph(ord(c)) == infos[index].codepoint), "")
                if own:
                    texts[index] = own
                    left.remove(own)
            unnamed = next((index for index in clusters[start] if not texts[index]), None)
            if unnamed is not None:
                texts[unnamed] = "".join(left)
        return texts

    def subset(self, glyphs: Iterable[int]) -> hb.Face:
        """The font with only these glyphs, which keep their ids."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        flags = hb.SubsetFlags
        wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE
        wanted.flags |= flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2 | flags.DESUBROUTINIZE
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH")})
        if self.face.has_var_data:
            wanted.pin_all_axes_to_default(self.face)
            if self._weight is not None:
                wanted.pin_axis_location(self.face, "wght", self._weight)
        try:
            return hb.subset(self.face, wanted)
        except RuntimeError:
            raise Refusal("bad_font", f"The font {self.name} is damaged. Upload a fresh copy of it.") from None


class _KernedInPairs(Typeface):
    """Puts a word together from pairs of letters, each shaped once. That is several times quicker."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._glyph = cache(lambda letter: self.font.get_nominal_glyph(ord(letter)) or 0)
        self._advance = cache(self._advance_before)

    def shape_simply(self, word: str) -> SimpleWord | None:
        if not (word.isascii() and word):
            return None
        advances = list(map(self._advance, word, [*word[1:], ""]))
        return (list(map(self._glyph, word)), advances) if all(advances) else super().shape_simply(word)

    def _advance_before(self, letter: str, following: str) -> int:
        """0 if the two do more to each other than kern."""
        pair = letter + following
        shaped = super().shape_simply(pair)
        if not shaped or shaped[0] != list(map(self._glyph, pair)):
            return 0
        return 0 if following and shaped[1][1] != self._advance(following, "") else shaped[1][0]


@cache
def bundled_file(name: str) -> bytes:
    if name in HEADLINE_FILES:
        package, file = HEADLINE_FILES[name]
        return (files(package) / "files" / file).read_bytes()
    return bytes(pymupdf_fonts.myfont(name))


@cache
def bundled(name: str) -> Typeface:
    if name in KERNED_IN_PAIRS:
        return _KernedInPairs(bundled_file(name))
    return Typeface(bundled_file(name), _HEADLINE_WEIGHTS.get(name, REGULAR))


def check_font(data: bytes, name: str) -> str:
    """Refuse an upload that could not be printed with. Gives the extension to store it under."""
    if len(data) > MAX_FONT_BYTES:
        raise Refusal("font_too_large", f"{name} is larger than {MAX_FONT_BYTES >> 20} MB, the limit for a font.")
    if data[:4] in (b"wOFF", b"wOF2"):
        raise Refusal("bad_font", f"{name} is a web font. Upload the same font as a .ttf or .otf file.")
    if data[:4] not in _SIGNATURES:
        raise Refusal("bad_font", f"{name} is not a font. Upload a TrueType (.ttf) or OpenType (.otf) file.")
    damaged = Refusal("bad_font", f"{name} is damaged, or has no outlines to print. Upload another copy or font.")
    typeface = Typeface(data)
    if not typeface.characters:
        raise damaged
    try:
        tables = set(typeface.subset(range(typeface.face.glyph_count)).table_tags)
    except Refusal:
        raise damaged from None
    if not ({"head", "hhea", "hmtx", "maxp"} <= tables and ({"glyf", "loca"} <= tables or "CFF " in tables)):
        raise damaged
    letters = [c for c in sorted(typeface.characters) if c.isalnum()][:60] or sorted(typeface.characters)[:60]
    extents = [typeface.font.get_glyph_extents(typeface.font.get_nominal_glyph(ord(c)) or 0) for c in letters]
    if 2 * sum(bool(box and box.width) for box in extents) < len(letters):
        raise damaged
    return "otf" if "CFF " in tables else "ttf"
