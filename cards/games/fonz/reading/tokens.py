"""A text as the parts that its words play: a verb, an amount, a place, whom it befalls."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cards.answers.languages import language_of
from cards.games.fonz.reading.vocabulary import DOERS, THIRD_PERSON, UNITS, WORDS
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.spec import EMPTY_DECK, FonzSpec
from cards.language import ENGLISH
from cards.text import fold_accents

#: The French "d'un" and "l'école" are two words each.
_PIECE = re.compile(r"\d+(?:[.,]\d+)*|[dlDL](?=['’])|[^\W\d_]+(?:['’‘`´][^\W\d_]+)*|\n|[^\s\"“”„«»'’‘`´*_¡¿]")
_ENDINGS = re.compile(r"(\w?)\(([^()]*)\)")
_MARKS = dict.fromkeys(".!?;\n…", "stop") | dict.fromkeys(",()—–/", "and") | {":": "colon", "=": "colon"}
_SIGNS = {"+": "gain", "-": "lose", "−": "lose", "–": "lose"}

Phrase = tuple[str, ...]


class Token(NamedTuple):
    #: One of the vocabulary's, or `number`, `unit`, `place`, `pile`, `kind`, `sign`, `stop`, `colon` or `word`.
    role: str
    #: Of a number, its figures; of a verb, `third` if it may be someone else's; of the others, which one it is.
    value: str
    start: int
    end: int
    #: The space that these words name, whatever their role.
    place: str = ""


class Lexicon:
    """The phrases of one language, with a deck's own terms and the names on its board."""

    def __init__(self, language: str, own: tuple[tuple[str, str, str], ...]) -> None:
        self.phrases: dict[Phrase, tuple[str, str]] = {}
        self.places: dict[Phrase, str] = {}
        for word, number in language_of(language).cardinals.items():
            self._add(word, "number", str(number))
        for role, phrases in WORDS[language].items():
            for phrase in (each for written in phrases.split(", ") for each in _spelt_out(written)):
                if role in ("home", "white"):
                    self._add(phrase, "place", role)
                elif role in terms.PILE_TERMS or role in terms.CARD_TERMS:
                    self._add(phrase, "pile" if role in terms.PILE_TERMS else "kind", role)
                else:
                    is_third = role in ("gain", "lose", "pay", "take") and re.search(THIRD_PERSON[language], phrase)
                    self._add(phrase, role, "third" if is_third else "doer" if phrase in DOERS else "")
        for kind, pairs in UNITS[language].items():
            for word in re.split("[ /]", pairs):
                self._add(word, "unit", kind)
        for words, role, value in own:
            self._add(words, role, value)
        self.longest = max(map(len, (*self.phrases, *self.places)))

    def _add(self, words: str, role: str, value: str) -> None:
        phrase = tuple(key for key, _ in _pieces(words))
        if role in ("place", "pile"):
            self.places[phrase] = value
        if role != "place":
            self.phrases[phrase] = role, value

    def tokens(self, text: str) -> list[Token]:
        pieces, found, at = list(_pieces(text)), [], 0
        keys = [key for key, _ in pieces]
        while at < len(pieces):
            phrases = (tuple(keys[at : at + size]) for size in range(min(self.longest, len(keys) - at), 1, -1))
            phrase = next((each for each in phrases if each in self.phrases or each in self.places), (keys[at],))
            role, value = self.phrases.get(phrase) or _role_of(keys[at] if len(phrase) == 1 else "", pieces[at][1])
            span = pieces[at][1].start(), pieces[at + len(phrase) - 1][1].end()
            found.append(Token(role, value, *span, self.places.get(phrase, "")))
            at += len(phrase)
        return found


def _pieces(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each with its spelling-proof key. "Drive-In" is "drive in", and "Arnold’s" is "arnolds"."""
    for piece in _PIECE.finditer(text):
        before, after = text[piece.start() - 1 : piece.start()], text[piece.end() : piece.end() + 1]
        if not (piece[0] == "-" and before.isalnum() and after.isalpha()):
            yield re.sub("['’‘`´]", "", fold_accents(piece[0].replace("´", ""))) or piece[0], piece


def _role_of(key: str, piece: re.Match[str]) -> tuple[str, str]:
    text = piece.string
    if key[:1].isdecimal():
        return "number", key
    if key in _SIGNS and re.match(r"\S?\d" if key != "+" else r" ?\S?\d", text[piece.end() : piece.end() + 3]):
        is_sign = not text[piece.start() - 1 : piece.start()].isalnum()
        return ("sign", _SIGNS[key]) if is_sign else ("and", "")
    if key == "." and re.search(r"(?i)\b(?:mrs?|ms|dr|st)$", text[max(piece.start() - 4, 0) : piece.start()]):
        return "filler", ""
    if key in _MARKS or key in ("-", "&", "+"):
        return _MARKS.get(key, "and"), ""
    if len(key) == 1 and unicodedata.category(key) == "Sc" and key != "¢":
        return "unit", "money"
    # German joins words, as in "Bonuspunkte".
    joined = re.fullmatch(r".+(?:(punkte?n?)|karten?)", key)
    return ("unit", "points" if joined[1] else "cards") if joined else ("word", "")


def _spelt_out(written: str) -> Iterator[str]:
    """Brackets joined to a word hold endings that it may have, and brackets that stand alone hold choices."""
    parts = _ENDINGS.split(written)
    choices = [[parts[0]]]
    for stem, options, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        is_ending = bool(stem) or (len(choices) > 1 and choices[-1] == [""])
        choices += [[stem + option for option in options.split("|") + [""] * is_ending], [rest]]
    return map("".join, product(*choices))


_lexicon = lru_cache(maxsize=32)(Lexicon)


def lexicons(spec: FonzSpec) -> list[Lexicon]:
    """The deck's language first. Cards may be in another, and may use the standard words beside the deck's own."""
    found = []
    for language in dict.fromkeys(code for code in (spec.look.language, *WORDS) if code in WORDS):
        own: list[tuple[str, str, str]] = []
        for deck, code in ((EMPTY_DECK, ENGLISH), (EMPTY_DECK, language), (spec, language)):
            with deck.speaking(code):
                own += _terms_in_force()
        for code in (ENGLISH, language):
            with spec.speaking(code):
                own += [(space.shown, "place", space.label) for space in spec.spaces if space.label]
        found.append(_lexicon(language, tuple(dict.fromkeys(reversed(own)))[::-1]))
    return found


def _terms_in_force() -> Iterator[tuple[str, str, str]]:
    for term, kind in ((terms.POINTS, "points"), (terms.MONEY, "money")):
        yield from ((word, "unit", kind) for word in (str(term), term.many))
    yield from ((side, "unit", "money") for side in terms.SIGN.sides if side.strip())
    yield from ((str(term), "place", kind) for kind, term in terms.SPACE_TERMS.items())
    yield from ((str(term), "pile", pile) for pile, term in terms.PILE_TERMS.items())
    yield from ((str(term), "kind", kind) for kind, term in terms.CARD_TERMS.items())
    yield str(terms.RACE), "race", ""
