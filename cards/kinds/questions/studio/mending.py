"""Mending questions from the Check pages: merge, ask with options, take a year out, swap rows, fill the cards."""

from collections.abc import Callable, Sequence
from itertools import islice

from django.contrib import messages
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.views.decorators.http import require_POST

from cards.admin.balance.check_pages import CheckPages, Link, Remedy, Template
from cards.admin.balance.findings import chosen_findings, find_finding, go_back, go_to_next, with_report
from cards.admin.confirm_effects import write_if_agreed
from cards.admin.desk.actions import MOST_PREVIEWED
from cards.admin.pages import needs, render_page, user_of
from cards.balance.findings import Finding, listed
from cards.balance.report import Report
from cards.ids import parse_id, parse_ids
from cards.kinds.questions.services import deck_switches
from cards.kinds.questions.services.dating import MoveYears
from cards.kinds.questions.services.merge_questions import merge_copies, merge_questions
from cards.kinds.questions.services.swap_rows import swap_rows
from cards.models.content import Question
from cards.models.decks import Deck
from cards.models.trivia import TriviaDeck
from cards.refusal import Refusal
from cards.services.balance import check_deck
from cards.services.batches import batches
from cards.services.desk.edit_many import edit_many, plan
from cards.services.history.differences import Difference
from cards.services.history.seals import CHANGED, check_seal, check_unchanged, seal
from cards.services.roles import Role
from cards.text import counted, shortened

_MERGEABLE = ("duplicate", "reworded_duplicate", "conflicting_answers", "conflicting_years")


@needs(Role.EDITOR)
@require_POST
@with_report
def merge(request: HttpRequest, deck: Deck, report: Report, key: str) -> HttpResponse:
    finding, keep = find_finding([*report.findings, *report.dismissed], key), request.POST.get("keep", "")
    if finding.code not in _MERGEABLE or keep not in finding.items:
        raise Refusal("nothing_kept", "Choose which of the questions to keep.")

    def write() -> str:
        if "seen" in request.POST:
            check_seal(request.POST["seen"], Question, _ids_in([finding]))
        kept = merge_questions(keep, finding.items, user_of(request), accept_answers="accept_answers" in request.POST)
        check_deck.strike_off(deck, {key})
        retired = counted(len(finding.items) - 1, "other is", "others are")
        return f"Merged into “{shortened(kept.text)}”. {retired} retired."

    page, name = reverse("studio:finding", args=[deck.slug, key]), Question.objects.filter(uuid=keep).first()
    done = f"Merged the duplicates of “{name}”"
    try:
        asking = write_if_agreed(
            request, write, title="Merge?", button="Merge", back=page, undo_title=done, announced=True
        )
    except Refusal as refusal:
        if refusal.code != CHANGED:
            raise
        messages.warning(request, refusal.message)
        return redirect(page)
    return asking or go_to_next(deck, report, finding)


@needs(Role.EDITOR)
@require_POST
@with_report
def merge_all(request: HttpRequest, deck: Deck, report: Report) -> HttpResponse:
    findings = _chosen_of(request, report, "duplicate")

    def write() -> str:
        merged, retired = merge_copies((finding.items for finding in findings), user_of(request))
        check_deck.strike_off(deck, {finding.key for finding in findings})
        return f"Merged {counted(merged, 'question')}. {counted(retired, 'copy is', 'copies are')} retired."

    return _mend(
        request, deck, findings, "Merge them", f"Merged the copies of {counted(len(findings), 'question')}", write
    )


@needs(Role.EDITOR)
@require_POST
@with_report
def ask_with_options(request: HttpRequest, deck: TriviaDeck, report: Report) -> HttpResponse:
    def write() -> str:
        deck_switches.ask_with_options(deck, user_of(request))
        count = counted(deck_switches.count_needing_options(deck), "question is", "questions are")
        return f"{count} printed and asked with options or “True or false”. None was reworded."

    return _mend(request, deck, [], "Ask with options", "Turned on asking with options", write)


@needs(Role.EDITOR)
@require_POST
@with_report
def fill_cards(request: HttpRequest, deck: TriviaDeck, report: Report) -> HttpResponse:
    def write() -> str:
        changed = deck_switches.fill_cards(deck, user_of(request)).cards
        return "The cards are full, the last aside." if changed else "Only more questions can fill the last card."

    return _mend(request, deck, [], "Fill the cards", "Filled the cards", write)


@needs(Role.EDITOR)
@require_POST
@with_report
def picture_cards(request: HttpRequest, deck: TriviaDeck, report: Report) -> HttpResponse:
    def write() -> str:
        deck_switches.picture_cards(deck, user_of(request))
        return "Each question with a picture has a card to itself."

    return _mend(request, deck, [], "Make picture cards", "Made picture cards", write)


@needs(Role.EDITOR)
@require_POST
@with_report
def swap(request: HttpRequest, deck: TriviaDeck, report: Report) -> HttpResponse:
    findings = _chosen_of(request, report, "card_giveaway")

    def write() -> str:
        swapped = swap_rows(deck, findings)
        changed = f" Cards {listed(list(map(str, swapped.cards)), 8)} have changed." if swapped.cards else ""
        left = f" No other card had room for {counted(swapped.left, 'pair')}." if swapped.left else ""
        return f"Parted {counted(len(findings) - swapped.left, 'pair')}.{changed}{left}"

    return _mend(request, deck, findings, "Part them", f"Parted {counted(len(findings), 'pair')} of questions", write)


@needs(Role.EDITOR)
@require_POST
@with_report
def move_years(request: HttpRequest, deck: Deck, report: Report) -> HttpResponse:
    """Shows the new wordings, and then stores those that are still ticked."""
    findings, action = _chosen_of(request, report, "year_in_question"), MoveYears()
    if "previewed" not in request.POST:
        planned = islice(plan(Question, _ids_in(findings), action.changes), MOST_PREVIEWED)
        rows = [(one.item, Difference("text", "", one.item.text, one.changes["text"])) for one in planned]
        sent = [(name, request.POST[name]) for name in ("finding", "stamp", "listed", "back") if name in request.POST]
        context = {"deck": deck, "tab": "check", "rows": rows, "sent": sent, "left": len(findings) - len(rows)}
        context |= {"is_cut_short": len(rows) == MOST_PREVIEWED, "back": go_back(request, deck)["Location"]}
        return render_page(request, "kinds/questions/move_years.html", "Take the years out", context)
    ids = sorted(set(parse_ids(request.POST.getlist("kept"))).intersection(_ids_in(findings)))

    def write() -> str:
        saved = edit_many(Question, ids, action.changes, user_of(request), action.reason).saved
        mended = {str(uuid) for uuid in Question.objects.filter(pk__in=ids).values_list("uuid", flat=True)}
        check_deck.strike_off(deck, {finding.key for finding in findings if mended.issuperset(finding.items)})
        return f"{action.done} {counted(saved, 'question')}."

    return _mend(request, deck, findings, "Take them out", f"{action.done} {counted(len(ids), 'question')}", write)


def _mend(
    request: HttpRequest, deck: Deck, findings: list[Finding], button: str, done: str, write: Callable[[], str]
) -> HttpResponse:
    """Only if the findings' questions are as they were when the report was shown."""

    def checked() -> str:
        if (mark := parse_id(request.POST.get("listed"))) is not None:
            check_unchanged(mark, Question, _ids_in(findings, lock=True))
        return write()

    back, done = go_back(request, deck), f"{done} in “{deck}”"
    return (
        write_if_agreed(request, checked, title=f"{button}?", button=button, back=back["Location"], undo_title=done)
        or back
    )


def _ids_in(findings: Sequence[Finding], *, lock: bool = False) -> list[int]:
    ids = (Question.objects.select_for_update() if lock else Question.objects).values_list("pk", flat=True)
    uuids = (uuid for finding in findings for uuid in finding.items)
    return [pk for batch in batches(uuids) for pk in ids.filter(uuid__in=batch)]


def _chosen_of(request: HttpRequest, report: Report, code: str) -> list[Finding]:
    return chosen_findings(request, [finding for finding in report.findings if finding.code == code])


def _link_to_compare(deck: Deck, finding: Finding, editor: bool) -> Link:
    return Link("Compare and merge" if editor else "Compare", reverse("studio:finding", args=[deck.slug, finding.key]))


def _show_questions(deck: TriviaDeck, finding: Finding, uuids: Sequence[str]) -> Template:
    seen = seal(Question, _ids_in([finding]))
    card = Subquery(deck.memberships.filter(question=OuterRef("pk")).values("card"))
    questions = Question.objects.filter(uuid__in=uuids).select_related("category").annotate(card=card).order_by("pk")
    list_url = deck.definition.kind.studio.list_url(deck, uuids=",".join(uuids))
    name = "merge" if finding.code in _MERGEABLE else "finding"
    return Template(f"kinds/questions/{name}.html", {"questions": questions, "list_url": list_url, "seen": seen})


def _lacks_options(deck: Deck) -> bool:
    return isinstance(deck, TriviaDeck) and not deck.ask_with_options


_ASK_WITH_OPTIONS = Remedy("studio:ask_with_options", "", "Ask with options", _lacks_options)
CHECK_PAGES = CheckPages(
    remedies={
        "duplicate": Remedy("studio:merge_copies", "", "Merge them all"),
        "year_in_question": Remedy("studio:move_years", "Take the year out", "Take the years out"),
        "card_giveaway": Remedy("studio:swap_rows", "Move one away", "Part every pair"),
        "needs_options": _ASK_WITH_OPTIONS,
        "bare_statement": _ASK_WITH_OPTIONS,
        "small_pictures": Remedy("studio:picture_cards", "", "Make picture cards"),
        "short_cards": Remedy("studio:fill_cards", "", "Fill the cards"),
        "needless_stand_ins": Remedy("studio:fill_cards", "", "Line the rows up"),
    },
    links=dict.fromkeys(_MERGEABLE, _link_to_compare),
    finding_page=_show_questions,
    in_runs=_MERGEABLE,
)
urlpatterns = [
    path("merge-copies/", merge_all, name="merge_copies"),
    path("ask-with-options/", ask_with_options, name="ask_with_options"),
    path("fill-cards/", fill_cards, name="fill_cards"),
    path("picture-cards/", picture_cards, name="picture_cards"),
    path("move-years/", move_years, name="move_years"),
    path("swap/", swap, name="swap_rows"),
    path("finding/<slug:key>/merge/", merge, name="merge_questions"),
]
