"""Whether a text tells a year. A card lost to a coincidence costs less than one that shows its year."""

import re
import unicodedata
from functools import cache

from cards.answers.languages import language_of
from cards.answers.numbers import in_figures
from cards.answers.words import split
from cards.engine.questions import Question
from cards.text import fold_accents

_EASTERN_FIGURES = str.maketrans("〇零一二三四五六七八九", "00123456789")
_ROMAN = (
    (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"),
    (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
)  # fmt: skip
#: Shorter ones are words and initials too: MIX, MC.
_ROMAN_WORD = re.compile(r"\bM[MDCLXVI]{3,}\b")
#: Before and after two figures that are a price, a share, an ordinal or a part of a longer number.
_NO_YEAR_BEFORE = re.compile(r"(?:[$£€#]\s?|\d[.,:])$")
_NO_YEAR_AFTER = re.compile(r"[.,:]\d|\s?[%°€]|(?:st|nd|rd|th|s|['’]s)\b")
_YEAR_AFTER = re.compile(r"[年년'’]|er\b")
_THOUSANDS = re.compile(r"(?<=\d)[,.\s](?=\d\d\d(?!\d))")
#: What may stand round a year in an answer that is nothing more, without accents: "in 44 BC", "im Jahr 1995".
_ROUND_A_YEAR = re.compile(
    r"""(?: in|the|year|of|ad|bce?|ce|circa|ca | im|jahre?|[vn]|chr | en|l|an|annee|av|avant|apr|j|jc | el|ano|del?
      | em|nel|anno|het|jaar|ar|i|w|roku?|r | [abcdep]|kr|ac|dc | в|г|год|году|до|н|э | 年|公元前?|紀元前|西暦|기원전
    )""",
    re.VERBOSE,
)


def hides_its_year(question: Question, language: str) -> bool:
    """Whether it has a year that nothing tells: not its text, its options or its answer."""
    year = question.year
    return year is not None and not any(tells_year(text, year, language) for text in (question.asked, question.answer))


def tells_year(text: str, year: int, language: str) -> bool:
    """As `1995`, `'95`, `Windows 95`, `1994–95`, `MCMXCV` or `nineteen ninety-five` do, in any script's figures."""
    text, figures = _with_plain_figures(text), str(abs(year))
    if year < 0:
        text = _THOUSANDS.sub("", text)
    if figures[-2:] in text:
        for number in re.finditer(r"\d+", text):
            if number[0] == figures and len(figures) > 2:
                return True
            if number[0] == figures[-2:] and (year >= 1000 or len(figures) <= 2) and _may_be_year(number, year):
                return True
    return year >= 1000 and (_roman(year) in _ROMAN_WORD.findall(text) or figures in _numbers_in_words(text, language))


def is_just_year(answer: str, year: int, language: str) -> bool:
    """As `1995`, `In 1995.`, `'95` or `44 BC` is."""
    plain = fold_accents(_THOUSANDS.sub("", _with_plain_figures(answer)))
    words = in_figures(re.findall(r"\d+|[^\W\d]+", plain), language_of(language))
    figures = str(abs(year))
    others = [word for word in words if word != fold_accents("년") and not _ROUND_A_YEAR.fullmatch(word)]
    return others == [figures] or (others == [figures[-2:]] and tells_year(answer, year, language))


def _with_plain_figures(text: str) -> str:
    if text.isascii():
        return text
    text = re.sub("[〇零一二三四五六七八九]{4}", lambda run: run[0].translate(_EASTERN_FIGURES), text)
    return re.sub(r"\d", lambda figure: str(unicodedata.decimal(figure[0])), text)


def _may_be_year(number: re.Match[str], year: int) -> bool:
    before, after = number.string[: number.start()], number.string[number.end() :]
    if _NO_YEAR_BEFORE.search(before) or _NO_YEAR_AFTER.match(after):
        return False
    if abs(year) < 100 or _YEAR_AFTER.match(after):
        return True
    # Two figures that open a text count something. So do small ones ("on 11 March", "Apollo 13"), unlike "FIFA 14".
    word = "".join(before.split()[-1:])
    return bool(word) and not (10 <= int(number[0]) <= 31 and word.isalpha() and not word.isupper())


@cache
def _roman(year: int) -> str:
    letters = ""
    for value, letter in _ROMAN:
        times, year = divmod(year, value)
        letters += letter * times
    return letters


def _numbers_in_words(text: str, language: str) -> list[str]:
    if not _century_word(language).search(fold_accents(text)):
        return []
    return [word for word in in_figures(split(text), language_of(language)) if word not in text]


@cache
def _century_word(language: str) -> re.Pattern[str]:
    """A year in words holds one of these. Most texts have none, and are spared the reading."""
    words = [word for word, value in language_of(language).cardinals.items() if 10 <= value <= 20 or value == 1000]
    return re.compile("|".join(words) or "(?!)")
