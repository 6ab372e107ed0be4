"""Drawings as the pages of a PDF. Fonts, pictures and keyed groups are stored once, and the bytes never vary."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFDocument,
    PDFName,
    PDFPage,
    PDFString,
    ViewerPreferencesPDFDictionary,
)

from cards.language import ENGLISH, spoken
from cards.printing.pdf.images import ImageWriter
from cards.printing.pdf.streams import deflated
from cards.printing.pdf.text import TextWriter
from cards.printing.scaling import PRINT_DPI
from cards.printing.shapes import Circle, Drawing, Files, Group, Paint, Path, Picture, Rect, Segment, Shape, Text
from cards.printing.themes import channels
from cards.printing.typeset.fonts import BUNDLED, Fonts

_FLIPS = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_SEGMENTS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}
#: How far a Bézier handle reaches to draw a quarter circle.
_KAPPA = 0.5523
_EVERYWHERE = (-14400, -14400, 14400, 14400)


def write_pdf(
    pages: Iterable[Drawing],
    fonts: Fonts = BUNDLED,
    files: Files | None = None,
    *,
    title: str = "",
    duplex: str = "",
    dpi: float = PRINT_DPI,
) -> bytes:
    """`duplex` (`long` or `short`) presets the print dialog; any other value asks for one side.

    No picture has more than `dpi` at the size at which it is drawn.
    """
    writer = _Writer(fonts, files, dpi)
    for page in pages:
        writer.add_page(page)
    return writer.finish(title, duplex)


class _Writer:
    def __init__(self, fonts: Fonts, files: Files | None, dpi: float) -> None:
        self._document: Any = PDFDocument(invariant=1, pdfVersion=(1, 7))
        self._text = TextWriter(fonts)
        self._images = files and ImageWriter(files, self._document, self._store)
        #: Pixels to an inch of the group that is being drawn, and how many pictures have been drawn.
        self._dpi, self._pictures = dpi, 0
        self._objects: dict[str, Any] = {}
        self._forms: dict[str, str] = {}
        #: A form that holds a picture serves only up to the size that it was made for.
        self._form_dpis: dict[str, float] = {}
        self._fonts = PDFDictionary()
        self._font_reference = self._document.Reference(self._fonts)

    def add_page(self, drawing: Drawing) -> None:
        page: Any = PDFPage()
        page.pagewidth, page.pageheight = drawing.width, drawing.height
        content, page.Resources = self._content(drawing.shapes, f"1 0 0 -1 0 {drawing.height:.4f} cm")
        page.Contents = deflated(content)
        self._document.addPage(page)

    def finish(self, title: str, duplex: str) -> bytes:
        document = self._document
        self._fonts.dict.update(self._text.embed(document))
        document.info.title, document.info.creator = title, "Card Studio"
        document.info.author = document.info.subject = ""
        # A deck whose own language has no catalogue counts as English too, so English is never claimed.
        if spoken() != ENGLISH:
            document.Catalog.Lang = PDFString(spoken().replace("_", "-"))
        preferences = document.Catalog.ViewerPreferences = ViewerPreferencesPDFDictionary()
        preferences["PrintScaling"] = "None"
        preferences["Duplex"] = _FLIPS.get(duplex, "Simplex")
        return document.GetPDFData(None)

    def _content(self, shapes: Iterable[Shape], start: str = "") -> tuple[bytes, PDFDictionary]:
        """The operators of a page or form, and its resources."""
        operators, used = [start], dict[str, Any]()
        self._draw(shapes, operators, used)
        resources = PDFDictionary({"Font": self._font_reference, "XObject": PDFDictionary(used)})
        return "\n".join(operators).encode(), resources

    def _draw(self, shapes: Iterable[Shape], out: list[str], used: dict[str, Any]) -> None:
        text_colour = None
        for shape in shapes:
            if isinstance(shape, Text):
                if shape.colour != text_colour:
                    text_colour = shape.colour
                    out.append(f"{_colour(text_colour)} rg")
                out.append(self._text.operators(shape))
            elif isinstance(shape, Group):
                self._group(shape, out, used)
            elif isinstance(shape, Picture):
                self._picture(shape, out, used)
            else:
                before, after = _painting(shape.paint)
                out.append(f"{before} {_outline(shape)} {after}")

    def _group(self, group: Group, out: list[str], used: dict[str, Any]) -> None:
        if group.key and not (group.x or group.y or group.angle or group.clip) and group.scale == 1:
            out.append(self._form(group, used))
            return
        start = _placing(group.x, group.y, group.angle, group.scale, group.clip)
        outer, self._dpi = self._dpi, self._dpi * abs(group.scale)
        if group.key:
            out.append(f"{start} {self._form(group, used)} Q")
        else:
            out.append(start)
            self._draw(group.shapes, out, used)
            out.append("Q")
        self._dpi = outer

    def _form(self, group: Group, used: dict[str, Any]) -> str:
        name = self._forms.get(group.key)
        if name is None or self._dpi > self._form_dpis.get(name, math.inf):
            before = self._pictures
            content, resources = self._content(group.shapes)
            name = self._forms[group.key] = self._store(
                deflated(content, Subtype=PDFName("Form"), BBox=PDFArray(_EVERYWHERE), Resources=resources)
            )
            if self._pictures > before:
                self._form_dpis[name] = self._dpi
        self._pictures += name in self._form_dpis
        used[name] = self._objects[name]
        return f"/{name} Do"

    def _picture(self, box: Picture, out: list[str], used: dict[str, Any]) -> None:
        if not self._images:
            raise ValueError("A drawing with pictures needs their files.")
        name, at = self._images.placed(box, self._dpi)
        used[name] = self._objects[name]
        self._pictures += 1
        out.append(f"q {box.x:.2f} {box.y:.2f} {box.width:.2f} {box.height:.2f} re W n")
        out.append(f"{at.width:.3f} 0 0 {-at.height:.3f} {at.x:.3f} {at.y + at.height:.3f} cm /{name} Do Q")

    def _store(self, stream: Any) -> str:
        stream.dictionary["Type"] = PDFName("XObject")
        name = f"X{len(self._objects) + 1}"
        self._objects[name] = self._document.Reference(stream)
        return name


@lru_cache(maxsize=1024)
def _colour(colour: str) -> str:
    return "{:.3g} {:.3g} {:.3g}".format(*channels(colour))


@lru_cache(maxsize=4096)
def _placing(x: float, y: float, angle: float, scale: float, clip: tuple[float, ...] | None) -> str:
    # The cache takes -0 for 0, so both must be written alike.
    start = f"q {_turn(angle, scale)} {x:z.2f} {y:z.2f} cm"
    return " ".join([start, *(f"{length:z.3f}" for length in clip), "re W n"]) if clip else start


@lru_cache(maxsize=1024)
def _turn(angle: float, scale: float) -> str:
    cos, sin = math.cos(math.radians(angle)) * scale, math.sin(math.radians(angle)) * scale
    return " ".join(f"{round(value, 5) + 0.0:.5f}".rstrip("0").rstrip(".") for value in (cos, sin, -sin, cos))


@lru_cache(maxsize=1024)
def _painting(paint: Paint) -> tuple[str, str]:
    """The operators that go before and after an outline."""
    before = ["q"]
    if paint.fill:
        before.append(f"{_colour(paint.fill)} rg")
    if paint.stroke:
        before.append(f"{_colour(paint.stroke)} RG {paint.width:.3f} w")
        if paint.dash:
            before.append(f"[{' '.join(f'{length:.2f}' for length in paint.dash)}] 0 d")
        if paint.round:
            before.append("1 J 1 j")
    operator = ("B*" if paint.stroke else "f*") if paint.fill else ("S" if paint.stroke else "n")
    return " ".join(before), f"{operator} Q"


def _outline(shape: Rect | Circle | Path) -> str:
    if isinstance(shape, Path):
        return _path(shape.segments)
    if isinstance(shape, Circle):
        radius = shape.radius
        return _path(_rounded(shape.x - radius, shape.y - radius, 2 * radius, 2 * radius, radius))
    if shape.radius:
        radius = min(shape.radius, shape.width / 2, shape.height / 2)
        return _path(_rounded(shape.x, shape.y, shape.width, shape.height, radius))
    return f"{shape.x:.2f} {shape.y:.2f} {shape.width:.2f} {shape.height:.2f} re"


def _path(segments: Iterable[Segment]) -> str:
    return " ".join([_SEGMENTS[segment[0]] % segment[1:] for segment in segments])


def _rounded(left: float, top: float, width: float, height: float, radius: float) -> tuple[Segment, ...]:
    right, bottom, handle = left + width, top + height, radius * (1 - _KAPPA)
    return (
        ("M", left + radius, top),
        ("L", right - radius, top),
        ("C", right - handle, top, right, top + handle, right, top + radius),
        ("L", right, bottom - radius),
        ("C", right, bottom - handle, right - handle, bottom, right - radius, bottom),
        ("L", left + radius, bottom),
        ("C", left + handle, bottom, left, bottom - handle, left, bottom - radius),
        ("L", left, top + radius),
        ("C", left, top + handle, left + handle, top, left + radius, top),
        ("Z",),
    )
