"""Questions that give away their own answer or year, or the answer to another row of their card."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from cards.balance.findings import Finding, quoted
from cards.kinds.questions.checks.choices import is_offered, offers_its_answer
from cards.kinds.questions.checks.terms import gist_of
from cards.kinds.questions.checks.wording import FILLERS, VERDICTS, Reading
from cards.kinds.questions.checks.years import years_mentioned
from cards.text import fold_accents, year_label

#: In more words than this, a common word is there by chance and nobody picks it out.
_LONG = 30
#: Read aloud, these must name their answer: what is asked is its spelling.
_SPELLING = re.compile(r"\b(?:spell|spelt|spelled|spelling|buchstabier\w*|epel\w+|ecrit on|deletre\w+|se escribe)\b")
_SUM = re.compile(r"[\d)]\s?[-+−*×÷/^]\s?[\d(]|\d\s?%")


def _telling(answer: str) -> bool:
    """Whether meeting these words in a question could be more than chance."""
    if answer in VERDICTS or FILLERS.issuperset(answer.split()):
        return False
    return len(answer) > 2 or (len(answer) == 2 and not answer.isascii())


def own_giveaways(reading: Reading) -> Iterator[Finding]:
    question = reading.question
    may_say = len(reading.answers) > 1 or reading.answers[0] in reading.text
    said = may_say and [at for at, answer in enumerate(reading.answers) if reading.says(answer) and _telling(answer)]
    if said and not offers_its_answer(reading) and not _is_harmless(reading, reading.answers[said[0]]):
        answer = (question.answer, *question.accepted)[said[0]]
        which = "an accepted answer" if said[0] else "its own answer"
        message = f"{quoted(question.text)} holds {which}, {quoted(answer, 40)}."
        yield Finding("answer_in_question", "warning", message, (question.id,))
    if question.year is None:
        return
    year = year_label(question.year)
    # A year cannot be mentioned without its last two figures.
    if str(abs(question.year))[-2:] in question.text and question.year in years_mentioned(question.text):
        message = f"{quoted(question.text)} states its own year, {year}, which settles the year call."
        yield Finding("year_in_question", "warning", message, (question.id,))
    elif reading.answers[0] == year.lower():
        message = f"{quoted(question.text)} asks for its own year, so a right answer also settles the year call."
        yield Finding("answer_is_year", "note", message, (question.id,))


def _is_harmless(reading: Reading, answer: str) -> bool:
    text = reading.question.text
    if answer.replace(" ", "").replace("/", "").isdigit() and len(answer) != 4:
        return bool(_SUM.search(text))
    is_common_word = not answer.isdigit() and answer in text
    return bool(_SPELLING.search(reading.text)) or (is_common_word and reading.text.count(" ") >= _LONG)


def _is_in_a_longer_name(teller: Reading, answer: str) -> bool:
    """As Jack is in Jack Johnson, each time that it is said."""
    written = re.findall(r"\w+|[^\w\s]", teller.question.text)
    places = [at for at, word in enumerate(written) if fold_accents(word) == answer]
    return bool(places) and all(
        any(0 < near < len(written) and written[near].istitle() for near in (at - 1, at + 1)) for at in places
    )


def told(teller: Reading, asked: Reading) -> str:
    """How gravely one question's text tells the answer to another: a level, or nothing."""
    answer = asked.answers[0]
    if not teller.says(answer) or not _telling(answer) or asked.says(answer):
        return ""
    # One of a question's own choices is named without a word being said of it.
    if offers_its_answer(teller) and is_offered(teller, answer):
        return ""
    telling, asking = gist_of(teller.question.text), gist_of(asked.question.text)
    own = gist_of(asked.question.answer).terms
    shared = (telling.terms & asking.terms) - own
    mutual = asked.says(teller.answers[0]) and _telling(teller.answers[0])
    named = bool(own & telling.names)
    # Long questions share a word or two by chance, so a common word needs much of the question round it.
    close = 3 * len(shared) >= len(asking.terms)
    if mutual or ((named or close) and (len(shared) > 1 or shared & (telling.names | asking.names))):
        return "warning"
    # On another subject a common word or a number tells nothing, though a name may jog a memory.
    if answer.isdigit() or not (named or (shared and close)):
        return ""
    return "" if not shared and _is_in_a_longer_name(teller, answer) else "note"


def clash(one: Reading, other: Reading) -> bool:
    """Whether two questions had better not share a card."""
    return bool(told(one, other) or told(other, one))


def card_giveaways(readings: Iterable[Reading]) -> Iterator[Finding]:
    cards: defaultdict[int, list[Reading]] = defaultdict(list)
    for reading in readings:
        cards[reading.question.card].append(reading)
    cards.pop(0, None)
    for number, rows in cards.items():
        # On most cards no row says any answer, which one search for each can tell.
        texts = " ".join([row.text for row in rows])
        if not any(row.answers[0] in texts and row.answers[0] not in VERDICTS for row in rows):
            continue
        for first, second in combinations(rows, 2):
            level, back = told(first, second), told(second, first)
            if not level and not back:
                continue
            teller, asked = first.question, second.question
            if back and level != "warning":
                level, teller, asked = back, asked, teller
            message = (
                f"On card {number}, {quoted(teller.text)} {'gives away' if level == 'warning' else 'mentions'} "
                f"{quoted(asked.answer, 40)}, the answer to {quoted(asked.text)}"
            )
            yield Finding("card_giveaway", level, message, (teller.id, asked.id))
