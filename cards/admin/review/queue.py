"""The review queue: one entry at a time, or the proposed changes as a list."""

import base64
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards import games
from cards.admin.confirm_effects import write_if_agreed
from cards.admin.outcomes import saying_card_effects
from cards.admin.pages import needs, render_page, user_of
from cards.admin.review.addresses import form_url, queue_filters, queue_url
from cards.admin.review.notices import play_record_of
from cards.admin.review.own_work import own_work
from cards.ids import parse_ids
from cards.models.decks import Deck
from cards.models.review import Proposal
from cards.refusal import Refusal
from cards.services.history.differences import Wording, differences
from cards.services.history.item_values import values_of
from cards.services.printing.card_preview import preview_item
from cards.services.review import own_work as work
from cards.services.review.decide import DECISIONS, MAX_COMMENT, decide, decide_undoably, foresee_decision, undo
from cards.services.review.proposals import changed_by_others
from cards.services.review.review_queue import KINDS, Entry, Queue, count_label
from cards.services.review.wording import heading_and_rest, wording_fields
from cards.services.review.writers import guest_of, writer_of
from cards.services.roles import Role, role_of
from cards.text import clean, counted

_LAST = "last_decision"
_CHANGES_ON_A_PAGE = 100
#: These say nothing in the queue.
_NOT_LISTED = ("status", "deck_id")


def _queue(request: HttpRequest) -> Queue:
    kind = request.GET.get("kind", "")
    return Queue(kind if kind in KINDS else "", Deck.objects.filter(slug=clean(request.GET.get("in", ""))).first())


def _frame(request: HttpRequest, queue: Queue, tab: str) -> dict[str, Any]:
    counts = queue.counts()
    deck = {"in": queue.deck.slug} if queue.deck else {}
    tabs = [("", "All", sum(counts.values())), *((kind, title, counts[kind]) for kind, title in KINDS.items())]
    return {
        "tabs": [
            (
                title,
                count_label(count),
                reverse("studio:review", query={"kind": kind} | deck if kind else deck),
                kind == tab,
            )
            for kind, title, count in tabs
        ],
        "counts": counts,
        "queue": queue,
        "decks": Deck.objects.only("slug", "title"),
        "returned": work.returned().count(),
    }


@needs(Role.WRITER)
def review(request: HttpRequest) -> HttpResponse:
    if role_of(request.user) < Role.EDITOR:
        return own_work(request)
    queue = _queue(request)
    entry = queue.at(request.GET.get("at", ""))
    context = _frame(request, queue, queue.kind) | {"start_url": queue_url(request)}
    left = context["counts"][queue.kind] if queue.kind else sum(context["counts"].values())
    context |= {"last": request.session.get(_LAST) if "done" in request.GET else None, "left": left}
    context |= {"undo_url": reverse("studio:review_undo", query=queue_filters(request))}
    return render_page(
        request, "studio/review/queue.html", "Review", context | (_shown(request, entry) if entry else {})
    )


def _shown(request: HttpRequest, entry: Entry) -> dict[str, Any]:
    item, proposal, model = entry.as_proposed(), entry.proposal, type(entry.item)
    is_change = entry.kind == Proposal.Kind.CHANGE
    editing = {"proposal": proposal.pk} if proposal and is_change else {}
    facts = differences(model, {}, {name: value for name, value in values_of(item).items() if value})
    last_return = item.proposals.filter(kind=Proposal.Kind.DRAFT).last() if proposal is None else proposal
    kind = games.kind_holding(model)
    decks = kind.store.decks_of(item)
    findings = kind.checks.check_draft(item, next(iter(decks), None))
    consequences = {words[0]: foresee_decision(entry, one) for one, words in DECISIONS[entry.kind].items()}
    is_told = is_change and any(effects.warnings() for effects in consequences.values())
    first, second = wording_fields(model)
    heading, second_text = heading_and_rest(model, item)
    return {
        "entry": entry,
        "item": item,
        "heading": heading,
        "second_label": second.label,
        "second_text": second_text,
        "proposal": proposal,
        "writer": proposal.user if proposal else writer_of(item) or guest_of(item),
        "guest": "" if proposal else guest_of(item),
        "differences": differences(model, values_of(entry.item), values_of(item)),
        "overtaken": bool(proposal and changed_by_others(proposal)),
        "earlier_comment": last_return.comment if last_return else "",
        "facts": [fact for fact in facts if fact.name not in (first.name, second.name, *_NOT_LISTED)],
        "item_decks": decks,
        "play": play_record_of(item),
        "findings": [finding for finding in findings if not (is_told and finding.code == "uncovered")],
        "buttons": {decision: words[0] for decision, words in DECISIONS[entry.kind].items()},
        "consequences": consequences,
        "max_comment": MAX_COMMENT,
        "decide_url": reverse("studio:review_decide", query=queue_filters(request)),
        "edit_url": form_url(item, review=entry.key, **editing, **queue_filters(request)),
        "history_url": reverse(f"admin:cards_{model._meta.model_name}_history", args=[item.pk]),
        "skip_url": queue_url(request, at=entry.next_key),
    }


@needs(Role.EDITOR)
def card(request: HttpRequest) -> HttpResponse:
    """The entry's card as it would print, fetched after its page so that the keys never wait for it."""
    if not (entry := Queue().exactly(request.GET.get("at", ""))):
        return HttpResponse()
    item = entry.as_proposed()
    kind = games.kind_holding(type(item))
    preview = preview_item(kind, item, next(iter(kind.store.decks_of(item)), None))
    context = {
        "sides": {"Front": base64.b64encode(preview.front).decode(), "Back": base64.b64encode(preview.back).decode()},
        "problems": [problem for problem in preview.problems if problem.item in ("", str(item.uuid))],
    }
    return render(request, "studio/review/card.html", context)


@needs(Role.EDITOR)
@require_POST
def decide_one(request: HttpRequest) -> HttpResponse:
    key, stamp, decision, comment = (request.POST.get(name, "") for name in ("key", "stamp", "decision", "comment"))
    try:
        with saying_card_effects(request, with_dealt=False):
            request.session[_LAST] = decide_undoably(key, stamp, decision, user_of(request), comment)
    except Refusal as refusal:
        messages.error(request, refusal.message + (f" Your comment was: {comment[:MAX_COMMENT]}" if comment else ""))
        return redirect(queue_url(request, at=key))
    return redirect(queue_url(request, at=key, done=1))


@needs(Role.EDITOR)
@require_POST
def undo_last(request: HttpRequest) -> HttpResponse:
    last = request.session.get(_LAST)
    try:
        if last is None or last["key"] != request.POST.get("key"):
            raise Refusal("not_the_last", "Only your last decision can be undone here. See the item's history.")
        with saying_card_effects(request, with_dealt=False):
            undo(request.session.pop(_LAST), user_of(request))
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect(queue_url(request, at=request.POST.get("key", "")))


@needs(Role.EDITOR)
def changes(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _decide_many(request)
    queue = _queue(request)
    page = Paginator(queue.rows("change").order_by("pk"), _CHANGES_ON_A_PAGE).get_page(request.GET.get("page"))
    wording = Wording([values for p in page for values in (values_of(p.item), p.changes)])
    rows = [
        (
            p,
            wording.differences(type(p.item), values_of(p.item), p.changes),
            changed_by_others(p),
            Entry(p.item, p).stamp_in_list,
        )
        for p in page
    ]
    context = _frame(request, queue, "change") | {"page": page, "rows": rows}
    return render_page(request, "studio/review/changes.html", "Review", context)


def _decide_many(request: HttpRequest) -> HttpResponse:
    decision, chosen = request.POST.get("decision", ""), parse_ids(request.POST.getlist("chosen"))[:_CHANGES_ON_A_PAGE]
    refusals: list[Refusal] = []

    def write() -> None:
        for pk in chosen:
            try:
                decide(f"change-{pk}", request.POST.get(f"stamp-{pk}", ""), decision, user_of(request))
            except Refusal as refusal:
                refusals.append(refusal)

    title = f"Approve {counted(len(chosen), 'change')}"
    if asking := write_if_agreed(request, write, title=f"{title}?", button=title, back=request.get_full_path()):
        return asking
    for refusal in refusals:
        messages.error(request, refusal.message)
    done = len(chosen) - len(refusals)
    if not request.POST.getlist("chosen"):
        messages.info(request, "Tick the changes to decide first.")
    elif done:
        messages.success(
            request, f"{'Approved' if decision == 'approve' else 'Turned down'} {counted(done, 'change')}."
        )
    return redirect(request.get_full_path())


@needs(Role.EDITOR)
def returned(request: HttpRequest) -> HttpResponse:
    page = Paginator(work.returned(), _CHANGES_ON_A_PAGE).get_page(request.GET.get("page"))
    context = _frame(request, Queue(), "returned") | {"page": page, "on_returned": True}
    return render_page(request, "studio/review/returned.html", "Review", context)
