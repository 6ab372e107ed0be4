"""A typed question's options: where they stand, and which of them is marked or named as right."""

import re
from dataclasses import dataclass

from cards.kinds.questions.files.answers import UNMARKED, Answers, picked, without_options
from cards.kinds.questions.files.columns import field_named
from cards.kinds.questions.files.option_labels import LOOK_ALIKES, SERIES, is_letter_label, is_series, plain_label
from cards.kinds.questions.files.typed.lines import LONGEST_LINE, Line, asks
from cards.text import fold, shortened

_TICKS, _CROSSES = "✓✔✅☑☒√🗸", "✗✘❌✖☐⬜"
_RIGHT = (
    "correct(?: answer)?|right(?: answer)?|answer|richtig|korrekt|correct[aoe]|correta|bonne réponse|giusta|corretta|"
    "juist|goed|poprawna|верно|правильно|правильный(?: ответ)?|正解|正确|정답|x|\\+|\\*"
)
_BOX = re.compile(rf"(?:\[([ xX✓*]?)\]|\(([ xX✓*])\)) +|([{_TICKS}]) *|[{_CROSSES}] *|(\*)(?=[^\s*])(?!.*\*)")
_AFTER = re.compile(
    rf"(?:\s?(?:[(（\[](?:{_RIGHT}|[{_TICKS}])[)）\]]|[{_TICKS}]|(?:<-+|<=+|←)(?: ?(?:{_RIGHT}))?| [-–—] correct| \+)"
    rf"|(?<=[^*]{{2}})\*|(?<=^\d)\*|( ?[{_CROSSES}]))$",
    re.IGNORECASE,
)
_SIGN = r"([^\W_]{1,4})"
_LABEL = re.compile(
    rf"[(（\[]{_SIGN}[)）\]]\s*|([①-⑩ⓐ-ⓙⒶ-Ⓙ])\s*|{_SIGN}(?:\.?[)）]\s*|[．、：]\s*|[.:]\s+| ?[-–] +|\.(?=[^\W\d]{{2}}))"
)
_LATER_LABEL = re.compile(rf"(?:^|(?<=[\s？。：])|(?=[(（][A-H][)）]))[*{_TICKS}]?(?:{_LABEL.pattern})")
_AND = re.compile(r"\s*[,;&/+、]\s*|\s+(?:(?:and|und|et|y|и)\s+)?")


@dataclass(slots=True)
class Option:
    #: As `plain_label` gives it, or nothing.
    label: str
    text: str
    #: How it stands out: ticked, highlighted, bold, starred or slanted.
    marks: set[str]
    #: Whether it has a box to tick, ticked or not.
    has_box: bool = False


def option_of(text: str, line: Line) -> Option:
    """`text` is the whole of the line, or the part of it that is one option."""
    marks, label, whole, has_box = set[str](), "", text, False
    if len(text) > LONGEST_LINE:
        return Option("", text, marks)
    for _ in range(2):
        if (box := _BOX.match(text)) and box.end() < len(text):
            text, has_box = text[box.end() :], has_box or not box[4]
            marks |= {"ticked"} if "".join(filter(None, box.groups())).strip() else set()
        found = None if label else _LABEL.match(text)
        if found and found.end() < len(text) and (label := plain_label(found[1] or found[2] or found[3])):
            text = text[found.end() :]
    if (after := _AFTER.search(text, max(0, len(text) - 30))) and after.start():
        text = text[: after.start()].rstrip()
        marks |= set() if after[1] else {"ticked"}
    marks |= {how for stress, how in line.stresses if stress == text or whole in stress}
    return Option(label, text, marks, has_box)


def options_in_line(text: str, line: Line) -> tuple[str, list[Option]]:
    """What comes before two or more options that share a line, and those options. Else the text, and none."""
    found = [
        (label, each.start(), each[0].strip(f"*{_TICKS} \t")[-1])
        for each in (_LATER_LABEL.finditer(text) if len(text) <= LONGEST_LINE else ())
        if (label := plain_label(each[1] or each[2] or each[3]))
    ]
    for first, (label, start, sign) in enumerate(found[:-1]):
        before = text[:start].rstrip()
        if before and not (asks(before) or before[-1] in ":：.…_。"):
            continue
        for series in (each for each in SERIES if label in each[: 1 if before else None]):
            starts, wanted = [start], series[series.index(label) + 1 :]
            for other, place, other_sign in found[first + 1 :]:
                if [other] == wanted[:1] and (other_sign == sign or sign.isalnum() or not sign.isascii()):
                    starts, wanted = [*starts, place], wanted[1:]
            parts = [text[a:b].rstrip(" \t,;/|") for a, b in zip(starts, [*starts[1:], len(text)], strict=True)]
            options = [option_of(part, line) for part in parts]
            # The initials of “A. B. Smith” label nothing.
            if len(options) > 1 and all(option.label for option in options):
                return before, options
    return text, []


def choose(options: list[Option], key: str, *, key_is_text: bool) -> Answers:
    """By the answer that the quiz gives, which may be a label, an option's text or both; else by the marks."""
    texts, marked = [option.text for option in options], _marked(options)
    labels = [option.label for option in options]
    if any(labels) and len(set(labels)) < len(labels):
        return Answers([], texts, "Two options have the same label. Have two questions run together?")
    if not key:
        return picked(texts, marked) if marked else Answers([], texts, UNMARKED)
    by_text = [place for place, text in enumerate(texts) if fold(text).rstrip(".") == fold(key).rstrip(".")][:1]
    # “Vitamin C” has no label, and “C. S. Lewis” is an option's text before it is a label with words after it.
    by_label = [] if by_text and (key_is_text or len(key) > 3) else _labelled(key, labels)
    if by_label:
        rest = fold(_LABEL.sub("", key, 1)) if _LABEL.match(key) else ""
        if rest in (others := [fold(text) for text in texts]) and others.index(rest) not in by_label:
            return Answers([], texts, f"The answer “{shortened(key)}” has one option's label and another's text.")
        is_both = by_text and by_text != by_label
        warning = f"“{key}” is taken as an option's label, though it is also another option's text." if is_both else ""
        return picked(texts, by_label)._replace(warning=warning)
    if by_text:
        return picked(texts, by_text)
    if is_letter_label(key) or (key.isdecimal() and not all(text[0].isdecimal() for text in texts)):
        return Answers([], texts, f"The right answer is given as option {key}, which the question does not have.")
    return without_options(key)


def _marked(options: list[Option]) -> list[int]:
    """A tick counts even if every option has one. Other marks count where they set some options apart."""
    for mark in ("ticked", "highlighted", "bold", "starred", "slanted"):
        places = [place for place, option in enumerate(options) if mark in option.marks]
        if places and (mark == "ticked" or len(places) < len(options)) and (mark != "slanted" or len(places) == 1):
            return places
    return []


def _labelled(key: str, labels: list[str]) -> list[int]:
    """The places of the options that a key such as `B`, `Option 2`, `a, c`, `AC` or `b) Lima` names."""
    word, _, rest = key.partition(" ")
    key = rest if rest and field_named(word) in ("option", "answer") else key
    signs = [each.strip("()（）[].:") for each in _AND.split(key[:40]) if each]
    if len(signs) == 1 and not plain_label(signs[0]) and signs[0].isupper() and len(signs[0]) <= len(labels):
        signs = list(signs[0]) if list(signs[0]) == sorted(set(signs[0])) else signs
    if not all(map(plain_label, signs)):
        found = _LABEL.match(key) or re.match(r"(\w)()() [(—]", key)
        signs = [found[1] or found[2] or found[3]] if found else []
    places = []
    for sign in map(plain_label, signs):
        # Options with bullets are named by their place.
        own = labels if any(labels) else next((s[: len(labels)] for s in SERIES[:1] if sign in s), [])
        places += [own.index(each) for each in (sign, *LOOK_ALIKES.get(sign, "")) if each and each in own][:1] or [-1]
    return [] if -1 in places else list(dict.fromkeys(places))


def follows(options: list[Option], option: Option) -> bool:
    """Whether its label is the next of theirs, or starts a series where there are none."""
    return bool(option.label) and is_series([*(each.label for each in options), option.label])
