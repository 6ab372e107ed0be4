"""One page, and one step, to a new deck: one of any game, or a copy."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards import games
from cards.admin.browser_defaults import language_for_new_deck
from cards.admin.desk.fields import TextField
from cards.admin.desk.theme_picker import ThemeField, picture_cards_of
from cards.admin.pages import needs, render_page, user_of
from cards.engine.spec import Spec
from cards.language import ENGLISH, languages
from cards.models.decks import Deck
from cards.services.decks.deck_document import copy_deck
from cards.services.decks.find_deck import find_deck, free_slug
from cards.services.roles import Role
from cards.text import MAX_NAME, clean, counted

LOOK_LATER = "Colours, a logo and pictures come later, in Settings."


class NewDeckForm(forms.Form):
    tab_title: str
    intro = ""
    template = "studio/desk/new_deck.html"
    #: What the deck may start with, such as "questions". Unless a language is chosen, it takes theirs.
    starts_with = ""

    title = TextField(max_length=MAX_NAME, error_messages={"required": "Give the deck a title."})
    language = forms.ChoiceField(
        choices=languages, required=False, initial=ENGLISH, help_text=Deck._meta.get_field("language").help_text
    )
    theme = ThemeField("Automatic (to suit its years)", label="Look", help_text=LOOK_LATER)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["title"].widget.attrs["data-first"] = True
        self._browsers_language = self.initial.get("language", ENGLISH)
        if self.starts_with:
            automatic = f"That of the {self.starts_with} it starts with, or else {languages()[self._browsers_language]}"
            self.fields["language"].choices = {"": automatic} | languages()  # type: ignore[attr-defined]
            self.initial["language"] = ""

    def settings(self) -> dict[str, Any]:
        title = self.cleaned_data["title"]
        theme = {"theme": self.cleaned_data["theme"]} if "theme" in self.fields else {}
        language = {"language": self._language()} if "language" in self.fields else {}
        return {"title": title, "slug": free_slug(title)} | theme | language

    def _language(self) -> str:
        return str(self.cleaned_data["language"] or self.language_of_content() or self._browsers_language)

    def language_of_content(self) -> str:
        """Empty if the deck starts with nothing."""
        return ""

    @classmethod
    def sample(cls) -> Spec:
        """Cards on which to show the themes."""
        raise NotImplementedError

    def save(self, user: User) -> Deck:
        raise NotImplementedError

    def next_page(self, deck: Deck) -> str:
        return deck.definition.kind.studio.list_url(deck)


class CopyForm(NewDeckForm):
    tab_title = "A copy"

    theme = language = None  # type: ignore[assignment]
    source = forms.ModelChoiceField(
        Deck.objects.all(),
        label="Deck to copy",
        to_field_name="slug",
        empty_label=None,
        help_text="Where decks share a bank, as with questions, so does the copy: an edit shows in both decks, "
        "while adding or taking one does not. Cards that belong to their deck are copied.",
    )
    field_order = ["source"]

    def save(self, user: User) -> Deck:
        return copy_deck(find_deck(self.cleaned_data["source"].slug), user, **self.settings())


@needs(Role.EDITOR)
def new_deck(request: HttpRequest) -> HttpResponse:
    studios = {game.name: game.studio for game in games.every() if game.has("studio")}
    offered = {name: one.new_deck_form for name, one in studios.items() if one.new_deck_form} | {"copy": CopyForm}
    kind = request.GET["kind"] if request.GET.get("kind") in offered else next(iter(offered))
    source = Deck.objects.filter(slug=clean(request.GET.get("from", ""))).first()
    initial = {"source": source.slug, "title": f"Copy of {source}"[:MAX_NAME]} if source else {}
    initial["language"] = language_for_new_deck(request)
    form = offered[kind](request.POST if request.method == "POST" else None, initial=initial)
    picture_cards_of(form, game=kind)
    if form.is_valid():
        try:
            return _made(request, form, form.save(user_of(request)))
        except forms.ValidationError as error:
            form.add_error(None, error)
    tabs = {name: one.tab_title for name, one in offered.items()}
    return render_page(request, form.template, "New deck", {"form": form, "kind": kind, "kinds": tabs})


def _made(request: HttpRequest, form: NewDeckForm, deck: Deck) -> HttpResponse:
    kind = deck.definition.kind
    items = f" and {counted(size, kind.noun)}" if (size := kind.store.count_in(deck)) else ""
    messages.success(request, f"“{deck}” is ready, with its board{items}.")
    return redirect(form.next_page(deck))
