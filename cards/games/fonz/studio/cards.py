"""Both piles of a Fonz deck: their list, and the form with a live card beside it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from cards.admin.desk.actions import Action
from cards.admin.desk.cells import STATUS_CELL, Cell
from cards.admin.desk.change_list import StudioChangeList
from cards.admin.desk.fields import text_box, whole_number
from cards.admin.desk.filters import DeckFilter, StatusFilter, UuidsFilter
from cards.admin.desk.form_page import card_pictures, typing_errors
from cards.admin.desk.icon_picker import IconField
from cards.admin.desk.item_actions import DELETE, DOWNLOAD, REPLACE, STATUS_ACTIONS, DeckForm
from cards.admin.desk.item_admin import ItemAdmin, ItemForm, asked_deck
from cards.admin.pages import render_page
from cards.games.fonz.kind import FONZ_CARDS
from cards.games.fonz.reading.card_text import CardReading
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.effects import MAX_AMOUNT, effects_from_json
from cards.games.fonz.rules.spec import CARD_KINDS, MAX_COPIES, SUMTHIN_KINDS
from cards.games.fonz.rules.terms import MONEY, POINTS, kind_names
from cards.games.fonz.services.bulk_actions import CopyToDeck, MarkMissing, MarkOwned
from cards.games.fonz.services.give_effects import reader_for
from cards.games.fonz.services.store import STORE
from cards.games.fonz.studio.effects import EffectsField, as_posted, effect_rows, places_on
from cards.games.fonz.studio.filters import KindFilter, OwnedFilter, PileFilter
from cards.models.fonz import FonzCard, FonzDeck
from cards.services.printing.card_preview import preview_item
from cards.terms import using

_PRICED = [kind for kind in CARD_KINDS if kind not in ("instant", "cancel_nerd")]
#: The kinds of card on which a field counts. For the others the page hides it.
_USED_BY = {"price": _PRICED, "points": _PRICED, "effects": ["instant"]}


def _number_cell(name: str, label: str, least: int, most: int) -> Cell:
    field, kinds = whole_number(least, most), _USED_BY.get(name, CARD_KINDS)
    return Cell(name, label, field, attrs={"inputmode": "numeric"}, applies=lambda card: card.kind in kinds)


class FonzCardForm(ItemForm):
    #: The deck that a new card goes into.
    new_in: FonzDeck

    price = whole_number(0, MAX_AMOUNT, label="Price in dollars", required=False)
    points = whole_number(0, MAX_AMOUNT, label="Cool points", required=False)
    copies = whole_number(1, MAX_COPIES, label="Copies in the pile", initial=1)
    owned = whole_number(0, MAX_COPIES, label="Owned", required=False, help_text=FONZ_CARDS.field("owned").help)
    effects = EffectsField([])

    class Meta:
        widgets = {"text": text_box(3)}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.pk:
            self.instance.deck = self.new_in
        self.fields["icon"] = IconField(stored=self.instance.icon)
        with using(self.instance.deck.terms):
            places, help_text = places_on(self.instance.deck.spaces), "With no steps, a card only shows its text."
            self.fields["effects"] = EffectsField(places, label="Effect", help_text=help_text)
            self.fields["price"].label, self.fields["points"].label = f"Price in {MONEY.many}", POINTS.heading
            if isinstance(kind := self.fields.get("kind"), forms.ChoiceField):
                kind.choices = kind_names()
        if "text" in self.fields:
            self.fields["title"].label = "Title (optional)"
            self.fields["text"].widget.attrs["placeholder"] = "Flat tire! Go back 3 spaces and pay $1."
        self.initial["effects"] = effect_rows(effects_from_json(self.instance.effects))

    @property
    def follows_text(self) -> str:
        """`all` while nothing that a new card does has been set by hand, and `effect` once its kind has."""
        return "" if self.instance.pk else self.data.get("follows_text", "")

    @cached_property
    def reading(self) -> CardReading:
        """Of the text as typed. The kind may change only on a card that does nothing yet."""
        values, reader = self.cleaned_data, reader_for(self.instance.deck)
        text, title, kind = values.get("text", ""), values.get("title", ""), values.get("kind", "instant")
        as_it_is = reader.read(text, title, kind=kind)
        is_blank = kind == "instant" and not values.get("effects")
        if self.follows_text != "all" and (self.follows_text or not is_blank):
            return as_it_is
        # The kind of the card before this one settles what the words leave open.
        in_pile = reader.read(text, title, pile="sumthin") if kind in SUMTHIN_KINDS else CardReading()
        guessed = in_pile if in_pile.is_found else reader.read(text, title)
        if guessed.kind == "hangout" and kind in _PRICED and as_it_is.is_found:
            return as_it_is
        return guessed if guessed.is_found or (guessed.doubt and not as_it_is.doubt) else as_it_is

    def clean_owned(self) -> int:
        """An empty box is none, and a form that has no such box changes nothing."""
        return int(self.cleaned_data["owned"] or 0) if "owned" in self.data else self.instance.owned

    def clean(self) -> None:
        super().clean()
        if "effects" not in self.changed_data:
            # One effect can be stored in several ways, and another of them would count as a card to reprint.
            self.cleaned_data["effects"] = self.instance.effects
        values = self.cleaned_data
        if not (values.get("title") or values.get("text") or self.errors.keys() & {"title", "text"}):
            self.add_error("text", forms.ValidationError("Give the card a text or a title.", "required"))
        # The page shows the reading a moment after the typing, and a quick Save must not store the one before.
        if self.follows_text:
            values |= self.reading.values
        for name, kinds in _USED_BY.items():
            if unused := values.get("kind") not in kinds:
                self.errors.pop(name, None)
            if unused or values.get(name, 0) is None:
                values[name] = [] if name == "effects" else 0


@admin.register(FonzCard)
class FonzCardAdmin(ItemAdmin):
    kind = FONZ_CARDS
    change_list_template = "games/fonz/cards.html"
    list_display = (
        "number_column",
        "title_column",
        "kind_column",
        _number_cell("price", "Price", 0, MAX_AMOUNT),
        _number_cell("points", "Points", 0, MAX_AMOUNT),
        _number_cell("copies", "Copies", 1, MAX_COPIES),
        _number_cell("owned", "Owned", 0, MAX_COPIES),
        STATUS_CELL,
    )
    list_filter = (DeckFilter, PileFilter, KindFilter, OwnedFilter, StatusFilter, UuidsFilter)
    search_fields = ("title", "text", "source", "notes")
    actions = (
        *STATUS_ACTIONS,
        REPLACE,
        Action("copy_to_deck", "Copy to a deck", CopyToDeck, DeckForm),
        Action("mark_owned", "Mark as owned", MarkOwned, note="You have them, so they do not print as missing."),
        Action("mark_missing", "Mark as missing", MarkMissing, note="You do not have them."),
        DOWNLOAD,
        DELETE,
    )

    form = FonzCardForm
    change_form_template = "games/fonz/card.html"
    fieldsets = (
        (None, {"fields": ("kind", "title", "text", "effects", ("price", "points"), "icon", ("copies", "status"))}),
        ("Picture and source", {"classes": ["collapse"], "fields": ("picture", ("source", "licence"), "notes")}),
    )
    shown_for = _USED_BY
    below_fields = {"text": "games/fonz/below_text.html"}

    def page_items(self, ids: list[int], changelist: StudioChangeList) -> Iterator[Any]:
        card: Any
        for card in FonzCard.objects.filter(pk__in=ids).select_related("deck"):
            card.deck_badge = "" if changelist.deck else format_html('<span class="cs-badge">{}</span>', card.deck)
            yield card

    @admin.display(description="No.", ordering="number")
    def number_column(self, card: FonzCard) -> int | str:
        return card.number or ""

    @admin.display(description="Card", ordering="title")
    def title_column(self, card: Any) -> str:
        html = '<a href="{}" dir="auto">{}</a> {}<div class="cs-muted" dir="auto">{}</div>'
        text = Truncator(card.text).chars(160)
        return format_html(html, card.url, card.title or text, card.deck_badge, text if card.title else "")

    @admin.display(description="What it does", ordering="kind")
    def kind_column(self, card: FonzCard) -> str:
        with using(card.deck.terms):
            words, kind = card_words(STORE.freeze(card)), kind_names()[card.kind]
        return format_html('{}<div class="cs-help">{}</div>', words, kind)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if self.has_add_permission(request) and not FonzDeck.objects.filter(slug=asked_deck(request)).exists():
            decks = list(FonzDeck.objects.all())
            if len(decks) == 1:
                return redirect(
                    reverse("admin:cards_fonzcard_add", query={"deck": decks[0].slug}), preserve_request=True
                )
            return render_page(request, "games/fonz/choose_deck.html", "New Fonz card", {"decks": decks})
        return super().add_view(request, *args, **kwargs)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        if obj is None:
            form.new_in = FonzDeck.objects.filter(slug=asked_deck(request)).first()
            if form.new_in is None:
                raise Http404
        return form

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        kind = self.starting_values(request).get("kind")
        return {"kind": kind} if kind in CARD_KINDS else {}

    def carried_over(self, request: HttpRequest, item: FonzCard) -> dict[str, Any]:
        return {"deck": item.deck.slug, "kind": item.kind}

    def page_context(self, request: HttpRequest, form: FonzCardForm) -> dict[str, Any]:
        return {"deck": form.instance.deck, "tab": "content"}

    def live_card(self, request: HttpRequest, form: FonzCardForm) -> HttpResponse:
        card = form.instance
        card.text = card.text or ("" if card.title else "…")
        return card_pictures(request, lambda: [preview_item(FONZ_CARDS, card)], caption=f"As it prints in {card.deck}")

    def live_notes(self, request: HttpRequest, form: FonzCardForm) -> HttpResponse:
        card, errors = form.instance, typing_errors(form)
        with using(card.deck.terms):
            words = "" if "effects" in form.errors else card_words(STORE.freeze(card))
            read = _shown_reading(form) if form.is_bound and not errors else None
        findings = FONZ_CARDS.checks.check_draft(card, card.deck) if str(card) and not errors else []
        context = {
            "errors": errors,
            "effects": None if errors else self.foreseen(request, form),
            "words": "" if read and read["is_followed"] else words,
            "read": read,
            "findings": [one for one in findings if not (read and one.code in ("effect_missing", "text_unclear"))],
        }
        return render(request, "games/fonz/live_notes.html", context)


def _shown_reading(form: FonzCardForm) -> dict[str, Any] | None:
    """What the page says of the text: nothing where the editor has set the same, or has settled what it leaves open."""
    reading, card = form.reading, STORE.freeze(form.instance)
    is_news = reading.words != card_words(card) if reading.is_found else bool(reading.doubt) and card.is_blank
    if not (is_news or form.follows_text):
        return None
    numbers = [(name, getattr(reading, name)) for name in ("kind", "price", "points")]
    return {
        "words": reading.words,
        "doubt": reading.doubt,
        "fields": urlencode([*numbers, *as_posted("effects", effect_rows(reading.effects))]),
        "is_followed": bool(form.follows_text),
        "is_quiet": not (reading.is_found or reading.doubt),
    }
