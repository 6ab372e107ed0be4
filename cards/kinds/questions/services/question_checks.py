"""The checks of questions that need the database: a draft against the bank, and questions that are on no card."""

from collections.abc import Iterator

from django.db.models import Q

from cards.balance.findings import Finding, listed, quoted
from cards.kinds.questions.checks import draft
from cards.kinds.questions.checks.aloud import as_asked
from cards.kinds.questions.fields import FIELDS
from cards.kinds.questions.services.deal import coverage
from cards.kinds.questions.services.store import freeze_question
from cards.models.content import Question, Status, answer_key_of
from cards.models.trivia import TriviaDeck
from cards.services.balance.content_checks import ContentChecks
from cards.text import counted, fold_accents

#: How many of the bank's questions a draft is compared with.
MOST_COMPARED = 150
#: How many of its texts show which words are rare.
SAMPLED = 500
_COMPARED = ("uuid", *(field.name for field in FIELDS if field.frozen))


class BankChecks(ContentChecks[Question, TriviaDeck]):
    def check_draft(self, item: Question, deck: TriviaDeck | None = None) -> list[Finding]:
        item.prepare()
        if not item.text:
            return []
        frozen = freeze_question(item)
        frozen = as_asked(frozen) if deck and deck.ask_with_options else frozen
        findings = draft.check_draft(frozen, map(freeze_question, _lookalikes(item)), _sample_texts())
        if deck:
            findings += deck.definition.checks.check_draft(deck.definition.decks.frame(deck), frozen)
            findings += draft.check_on_card(frozen, map(freeze_question, _mates(item, deck)))
            if item.category_id and coverage(deck)(item.category_id) is None:
                message = f"No category of “{deck.title}” takes this question's category, so it would be on no card."
                findings.append(Finding("uncovered", "warning", message))
        return findings

    def find_left_out(self, deck: TriviaDeck) -> Iterator[Finding]:
        """An approved question is left undealt only when no category of the deck covers it."""
        undealt = deck.memberships.filter(card=None, question__status=Status.APPROVED).order_by("pk")
        rows = list(undealt.values_list("question__uuid", "question__category__name"))
        if rows:
            names = listed(
                [quoted(name, 40) if name else "no category" for name in dict.fromkeys(row[1] for row in rows)]
            )
            count = counted(len(rows), "question is", "questions are")
            message = f"{count} on no card, as no category of this deck takes {names}."
            yield Finding("uncovered", "warning", message, tuple(str(row[0]) for row in rows), "deck")


BANK_CHECKS = BankChecks()


def near_duplicates(question: Question) -> list[Question]:
    """The bank's questions, retired ones aside, that ask the same thing with the same answer. Exact copies come first.

    The question need not be saved.
    """
    question.prepare()
    if not question.text:
        return []
    others = {str(other.uuid): other for other in _lookalikes(question)}
    found = draft.find_likenesses(freeze_question(question), map(freeze_question, others.values()), _sample_texts())
    found.sort(key=lambda likeness: likeness[0] == "reworded_duplicate")
    return [others[other.id] for code, other in found if code != "conflicting_answers"]


def _sample_texts() -> Iterator[str]:
    """The order of UUIDs is as good as random, and always the same. Nothing is read until a text is wanted."""
    yield from Question.objects.order_by("uuid").values_list("text", flat=True)[:SAMPLED]


def _lookalikes(question: Question) -> Iterator[Question]:
    # The status is left to Python, or SQLite would search by its index in place of the answer's.
    bank = Question.objects.exclude(uuid=question.uuid).only("status", *_COMPARED)
    keys = {answer_key_of(form) for form in draft.answer_forms(freeze_question(question))}
    same_answer = bank.filter(answer_key__in=keys)
    found = list(same_answer[: MOST_COMPARED + 1])
    if len(found) > MOST_COMPARED:
        # Thousands may answer "True", so each telling word fetches its own few.
        holding = (same_answer.filter(search_text__contains=word) for word in draft.telling_words(question.text))
        found = [other for some in holding for other in some[: MOST_COMPARED // 3]]
    scans = [Q(search_text__startswith=fold_accents(question.text).rstrip("?.: "))]
    if question.answer_key and " " not in question.answer_key:
        # It may be the surname of a whole name in the bank.
        scans.append(Q(answer_key__endswith=f" {question.answer_key}"))
    for scan in scans:
        ids = Question.objects.filter(scan).values_list("pk", flat=True)[: MOST_COMPARED // 3]
        found += bank.filter(pk__in=list(ids))
    return (other for other in dict.fromkeys(found) if other.status != Status.RETIRED)


def _mates(question: Question, deck: TriviaDeck) -> list[Question]:
    """The other questions on its card."""
    place = deck.memberships.filter(question_id=question.pk).values_list("card", flat=True).first()
    if not place:
        return []
    mates = Question.objects.filter(memberships__deck=deck, memberships__card=place).exclude(pk=question.pk)
    return list(mates.only(*_COMPARED))
