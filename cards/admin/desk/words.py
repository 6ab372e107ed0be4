"""The page on which a deck gets its own words and icons."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.admin.desk.fields import TextField
from cards.admin.desk.icon_picker import IconField
from cards.admin.outcomes import say_outcome
from cards.admin.pages import deck_or_404, needs, render_page, require, user_of
from cards.admin.review.clashes import ClashChecking
from cards.models.decks import Deck
from cards.refusal import Refusal
from cards.services.decks.find_deck import lock_deck
from cards.services.history.item_values import save_as
from cards.services.roles import Role
from cards.services.undo.steps import undoable
from cards.terms import ICON, MANY, MAX_TERM, Term, using

_TOO_LONG = "This has %(show_value)d characters, and a name has at most %(limit_value)d."


class WordRow(NamedTuple):
    standard: str
    meaning: str
    word: forms.BoundField
    many: forms.BoundField | None = None
    icon: forms.BoundField | None = None


def word_field(label: str, placeholder: str) -> forms.Field:
    widget = forms.TextInput({"placeholder": placeholder, "dir": "auto"})
    return TextField(
        label=label, required=False, max_length=MAX_TERM, widget=widget, error_messages={"max_length": _TOO_LONG}
    )


class WordsForm(ClashChecking, forms.Form):
    """Its fields have the names under which the deck stores them. An empty one leaves the standard word."""

    def __init__(self, data: Any, deck: Deck) -> None:
        super().__init__(data, initial=dict(deck.terms))
        self.deck = self.instance = deck
        self.table = deck.definition.terms
        spec = deck.definition.decks.frame(deck)
        with spec.speaking(), using((), plain_art=spec.has_plain_art):
            for term in self.table:
                self.fields |= dict(self._fields_of(term))
        self._stored_as = list(self.fields)

    def _fields_of(self, term: Term) -> Iterator[tuple[str, forms.Field]]:
        yield term.key, word_field(term.label, str(term))
        if term.standard_many:
            yield term.key + MANY, word_field(f"{term.label}, plural", term.many)
        if term.standard_icon:
            own = self.deck.terms.get(term.key + ICON, "")
            yield term.key + ICON, IconField(f"{term.label}, icon", otherwise=term.icon, stored=own)

    @property
    def groups(self) -> dict[str, list[WordRow]]:
        return {heading: list(map(self._row, terms)) for heading, terms in self.table.groups.items()}

    def _row(self, term: Term) -> WordRow:
        more = (self[name] if name in self.fields else None for name in (term.key + MANY, term.key + ICON))
        return WordRow(str(self[term.key].label), term.meaning, self[term.key], *more)

    def clean(self) -> None:
        for term in self.table:
            plural = term.key + MANY
            if term.standard_count and self.cleaned_data.get(term.key) and self.cleaned_data.get(plural) == "":
                self.add_error(plural, "Give the plural too, even if it is the same word.")

    @property
    def terms(self) -> dict[str, str]:
        """As they are to be stored. Any that this release does not know are kept."""
        typed = self.deck.terms | {name: self.cleaned_data[name] for name in self._stored_as}
        return {name: word for name, word in typed.items() if word}

    @property
    def changes_deck(self) -> bool:
        return bool(self.terms != self.deck.terms)

    def save(self, user: User) -> str:
        """Gives anything more that there is to say."""
        self.deck.terms = self.terms
        save_as(self.deck, user, "The deck's words were changed")
        return ""


def _form(data: Any, slug: str) -> WordsForm:
    deck = deck_or_404(slug)
    if not deck.definition.has("terms"):
        raise Http404
    return (deck.definition.studio.words_form or WordsForm)(data, deck)


@needs(Role.WRITER)
def words(request: HttpRequest, slug: str) -> HttpResponse:
    if request.method != "POST":
        return _page(request, _form(None, slug))
    require(request, Role.EDITOR)
    deck, form = deck_or_404(slug), None
    try:
        with undoable(user_of(request), f"Changed the words of “{deck}”") as step:
            lock_deck(deck)
            form = _form(request.POST, slug)
            is_saving = form.is_valid() and form.changes_deck
            more = form.save(user_of(request)) if is_saving else ""
    except Refusal as refusal:
        if form is None:
            raise
        form.add_error(None, refusal.message)
    if form.errors:
        return _page(request, form)
    if is_saving:
        say_outcome(request, {"message": f"The words are saved. {more}".strip(), "undo": step.id})
    else:
        messages.info(request, "Nothing was changed.")
    return redirect(request.path)


def _page(request: HttpRequest, form: WordsForm) -> HttpResponse:
    tab = "words" if form.deck.definition.studio.words_form else "settings"
    return render_page(
        request, "studio/desk/words.html", form.deck.title, {"deck": form.deck, "form": form, "tab": tab}
    )
