"""Small decks, and a reader for the PDFs that they make."""

import io
import math
from typing import NamedTuple

import pdfplumber
import pypdfium2
from PIL import Image

from cards import games
from cards.engine import questions as frozen
from cards.engine.look import Look
from cards.games.fonz.rules import spec as fonz
from cards.games.trivia.rules import spec as trivia
from cards.printing.parts.prepare import prepare
from cards.printing.settings import PrintSettings

MM = 72 / 25.4
ALONE = {"duplex": "none", "marks": "none"}
USUAL = "Which river runs through the middle of the old town and under nine bridges?"


def quiz(*questions, layout="single", categories=5, look=None, title="Quiz", **more):
    """Each question is its text, or a dict of its fields."""
    rows = frozen.rows_per_card(layout, categories)
    fields = [q if isinstance(q, dict) else {"text": q} for q in questions]
    return trivia.TriviaSpec(
        "quiz",
        title,
        tuple(frozen.Category(f"Topic {n}", *frozen.CATEGORY_STYLES[n]) for n in range(categories)),
        tuple(
            frozen.Question(
                **{
                    "id": f"q{n}",
                    "answer": f"A{n + 1}",
                    "category": n % categories,
                    "card": n // rows + 1,
                    "row": n % rows,
                }
                | q
            )
            for n, q in enumerate(fields)
        ),
        layout,
        rings=tuple(trivia.Ring(year, year, trivia.standard_spaces(categories)) for year in (1990, 1991)),
        look=look or Look(),
        **more,
    )


def numbered(count, **more):
    """Cards that ask Q1, Q2… and answer A1, A2…"""
    return quiz(*(f"Q{n}" for n in range(1, count + 1)), **more)


def diner(*cards, look=None, **rules):
    cards = cards or ({"kind": "instant", "title": "Flat Tyre"}, {"kind": "date", "title": "Sock Hop", "price": 2})
    return fonz.FonzSpec(
        "diner",
        "Diner",
        tuple(fonz.Card(f"c{n}", n, **card) for n, card in enumerate(cards, 1)),
        tuple(fonz.Space(kind) for other in ("cruisin", "garage", "drag", "white") for kind in ("home", other)),
        rules=fonz.FonzRules(**rules),
        look=look or Look(),
    )


def picture(colour, size=(600, 600), kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def printout(spec, files=None, **settings):
    return prepare(
        games.named(settings.get("game") or spec.game).printed,
        spec,
        PrintSettings(**settings),
        (files or {}).__getitem__,
    )


def printed(spec, files=None, **settings):
    made, out = printout(spec, files, **settings), io.BytesIO()
    assert made.errors(skip_unprintable=False) == []
    made.write(out)
    return out.getvalue()


class Word(NamedTuple):
    """Its middle, in points from the page's top left corner, and the direction in which its top points."""

    text: str
    x: float
    y: float
    up: tuple[int, int]
    size: float
    font: str
    box: tuple[float, float, float, float]


class Page:
    def __init__(self, page):
        self.width, self.height, self.page = float(page.width), float(page.height), page
        self.words, run = [], []
        for char in [*page.chars, None]:
            if run and (char is None or char["text"] == " " or not _follows(run[-1], char)):
                self.words.append(_word(run))
                run = []
            if char and char["text"] != " ":
                run.append(char)
        self.text = " ".join(word.text for word in self.words)

    def __getitem__(self, text):
        return next(word for word in self.words if word.text == text)


def _follows(before, char):
    apart = (
        max(char["x0"] - before["x1"], before["x0"] - char["x1"]),
        max(char["top"] - before["bottom"], before["top"] - char["bottom"]),
    )
    across = 4 if abs(char["matrix"][1]) > 0.5 else 5
    return max(apart) < 1.5 and abs(char["matrix"][across] - before["matrix"][across]) < 3.5


def _word(chars):
    box = (
        min(c["x0"] for c in chars),
        min(c["top"] for c in chars),
        max(c["x1"] for c in chars),
        max(c["bottom"] for c in chars),
    )
    _, _, across, upwards, _, _ = chars[0]["matrix"]
    up = (round(across / math.hypot(across, upwards)), -round(upwards / math.hypot(across, upwards)))
    size = chars[0]["width" if up[0] else "height"]
    text = "".join(char["text"] for char in chars)
    return Word(text, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, up, round(size, 2), chars[0]["fontname"], box)


def read(pdf):
    return [Page(page) for page in pdfplumber.open(io.BytesIO(pdf)).pages]


def texts(pdf):
    """Each page's words: much quicker than `read`."""
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def seen(pdf, page=0, scale=1):
    """As a picture, with `scale` pixels to a point."""
    return pypdfium2.PdfDocument(pdf)[page].render(scale).to_pil().convert("RGB")


def card_of(*questions, **more):
    return quiz(*questions, *[USUAL] * (5 - len(questions)), layout="rows", **more)
