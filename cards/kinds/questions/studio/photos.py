"""A deck's photos page: drop in many, and write their questions one after another."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.desk.assets import AssetField
from cards.admin.desk.fields import TextField, YearField, text_box
from cards.admin.outcomes import say_outcome
from cards.admin.pages import needs, render_page, repeatable, user_of
from cards.ids import parse_id, parse_ids
from cards.kinds.questions import QUESTIONS
from cards.kinds.questions.services import photo_drafts as service
from cards.models.content import Question, Status
from cards.models.trivia import DeckCategory, TriviaDeck
from cards.printing.pictures import MAX_PICTURE_BYTES
from cards.refusal import Refusal
from cards.services.card_effects import card_effects
from cards.services.roles import Role
from cards.text import MAX_ANSWER, MAX_QUESTION, counted, shortened

#: Of the photos that wait, this many are shown beside the one in hand.
_SHOWN = 23


class PhotoForm(forms.Form):
    picture = AssetField(large=True, error_messages={"required": "Choose a picture."})
    text = TextField(
        label="Question",
        max_length=MAX_QUESTION,
        widget=text_box(2, enterkeyhint="next"),
        error_messages={"required": "Write the question."},
    )
    answer = TextField(
        max_length=MAX_ANSWER, widget=text_box(1, enterkeyhint="next"), error_messages={"required": "Give the answer."}
    )
    row = forms.ModelChoiceField(DeckCategory.objects.none(), label="Category", empty_label=None, required=False)
    year = YearField(required=False)
    story = TextField(max_length=MAX_QUESTION, required=False, widget=text_box(2), help_text="Told with the answer.")
    answer_picture = AssetField()

    def __init__(self, deck: TriviaDeck, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        row: Any = self.fields["row"]
        row.queryset, row.label_from_instance = deck.categories.order_by("position"), lambda each: each.name
        row.error_messages["invalid_choice"] = "That category has just left the deck. Choose another."
        self.fields["picture"].required, self.has_rows = True, row.queryset.exists()


def _url(deck: TriviaDeck, **query: int | None) -> str:
    return reverse("studio:photos", args=[deck.slug], query={name: pk for name, pk in query.items() if pk})


@needs(Role.WRITER)
def photos(request: HttpRequest, slug: str) -> HttpResponse:
    deck = get_object_or_404(TriviaDeck, slug=slug)
    if request.method != "POST":
        waiting = service.unwritten(deck)
        draft = waiting.filter(pk__gte=parse_id(request.GET.get("from")) or 0).first() or waiting.first()
        return _page(request, deck, draft.pk if draft else 0, _form_for(request, deck, draft) if draft else None)
    form, pk = PhotoForm(deck, request.POST, request.FILES), parse_id(request.POST.get("question")) or 0
    if not form.is_valid():
        return _page(request, deck, pk, form)
    row = form.cleaned_data.pop("row")
    with card_effects() as effects:
        written = service.write_question(deck, pk, form.cleaned_data, row, user_of(request))
    fate = "waits for an editor" if written.question.status == Status.DRAFT else "is saved"
    said = [f"“{shortened(written.question.text)}” {fate}.", *effects.sentences(with_dealt=False)]
    if written.is_another:
        said.append("Someone had just written or removed that photo's draft, so yours is a question of its own.")
    say_outcome(request, {"message": " ".join(said), "undo": written.step, "warning": written.is_another})
    return redirect(_url(deck, row=row and row.pk, **{"from": pk + 1}))


def _form_for(request: HttpRequest, deck: TriviaDeck, draft: Question) -> PhotoForm:
    """Its category is the one that it has, or else the last photo's."""
    own = draft.category_id and deck.categories.filter(covers=draft.category_id).first()
    initial = {name: getattr(draft, name) for name in PhotoForm.base_fields if name != "row"}
    return PhotoForm(deck, initial=initial | {"row": own.pk if own else parse_id(request.GET.get("row"))})


def _page(request: HttpRequest, deck: TriviaDeck, pk: int, form: PhotoForm | None) -> HttpResponse:
    waiting = list(service.unwritten(deck).only("picture", "notes", "text"))
    others = [each for each in waiting if each.pk > pk] + [each for each in waiting if each.pk < pk]
    row = parse_id(request.GET.get("row"))
    context = {
        "deck": deck,
        "tab": "content",
        "form": form,
        "pk": pk,
        "about": next((each.notes for each in waiting if each.pk == pk), ""),
        "waiting": waiting,
        "all_ids": ".".join(str(each.pk) for each in waiting),
        "others": [(each, _url(deck, row=row, **{"from": each.pk})) for each in others[:_SHOWN]],
        "more": max(0, len(others) - _SHOWN),
        "is_done": "from" in request.GET,
        "list_url": QUESTIONS.studio.list_url(deck),
        "most_bytes": MAX_PICTURE_BYTES,
    }
    return render_page(request, "kinds/questions/photos.html", "Photos", context)


@repeatable
@needs(Role.WRITER)
@require_POST
def add_photo(request: HttpRequest, slug: str) -> HttpResponse:
    """One file to a request. Sent twice, it is refused as a repeat."""
    deck, file = get_object_or_404(TriviaDeck, slug=slug), request.FILES.get("file")
    try:
        if not isinstance(file, UploadedFile):
            raise Refusal("no_file", "No file came with the upload. Choose it again.")
        draft = service.add_photo(deck, file, user_of(request))
    except Refusal as refusal:
        return JsonResponse({"code": refusal.code, "error": refusal.message}, status=400)
    return JsonResponse({"id": draft.pk, "name": draft.picture, "year": draft.year})


@needs(Role.WRITER)
@require_POST
def remove_photos(request: HttpRequest, slug: str) -> HttpResponse:
    """Only those that the page named, so that none goes unseen."""
    deck, ids = get_object_or_404(TriviaDeck, slug=slug), parse_ids(request.POST.get("photos", "").split("."))
    count, step = service.remove_photos(deck, ids, user_of(request))
    if count:
        say_outcome(request, {"message": f"Removed {counted(count, 'photo')}.", "undo": step})
    else:
        messages.info(request, "Nothing was removed, as someone had just written or removed it.")
    return redirect(_url(deck, **{"from": ids[0] if len(ids) == 1 else None}))
