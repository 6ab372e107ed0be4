"""The form that starts a trivia deck on any theme."""

from django import forms
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.admin.desk.fields import ListField, YearField, text_box
from cards.admin.desk.new_deck import NewDeckForm
from cards.admin.pages import needs
from cards.engine.questions import CATEGORY_STYLES, MAX_CATEGORIES, Category, Question
from cards.engine.spec import Spec
from cards.exchange.guess_language import guess_language
from cards.games.trivia.rules.spec import EVENING, EVENINGS, TriviaSpec
from cards.games.trivia.services.start_deck import fitting_questions, start_trivia_deck
from cards.models.decks import Deck
from cards.services.roles import Role
from cards.text import MAX_NAME, fold

_SAMPLES = ("Screen", "Music", "Sport", "Family", "Places")


class NewTriviaDeckForm(NewDeckForm):
    tab_title = "A trivia deck"
    intro = "For another decade, a family, a club or any theme. Everything here can be changed later."
    template = "games/trivia/new_deck.html"
    starts_with = "questions"

    categories = ListField(
        MAX_NAME,
        MAX_CATEGORIES,
        widget=text_box(5, placeholder="Screen\nMusic\nSport"),
        help_text=f"One to a line, up to {MAX_CATEGORIES}. Each gets a row on the card. "
        "Leave this empty for cards of any five questions.",
    )
    first_year = YearField(required=False)
    last_year = YearField(required=False)
    minutes = forms.TypedChoiceField(
        label="Length of a game",
        choices=[(minutes, f"{minutes} minutes") for minutes in EVENINGS],
        coerce=int,
        initial=EVENING,
        required=False,
        help_text="The board is fitted to this and to the questions, until you edit it or print the deck.",
    )
    fill = forms.BooleanField(label="Start with the bank's questions of these categories and years", required=False)

    @classmethod
    def sample(cls) -> Spec:
        categories = tuple(Category(name, *style) for name, style in zip(_SAMPLES, CATEGORY_STYLES, strict=False))
        questions = tuple(
            Question(f"{card}-{row}", f"Which question on {name} will stand here?", "Yours", row, card=card, row=row)
            for card in (1, 2)
            for row, name in enumerate(_SAMPLES)
        )
        return TriviaSpec("sample", "Your deck", categories, questions, "rows")

    def clean_categories(self) -> list[str]:
        return list({fold(name): name for name in self.cleaned_data["categories"]}.values())

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first_year"), self.cleaned_data.get("last_year")
        if (first is None) != (last is None) and not self.errors.keys() & {"first_year", "last_year"}:
            self.add_error("last_year" if last is None else "first_year", "Give both years, or neither.")
        elif first is not None and last is not None and last < first:
            self.add_error("last_year", "The last year cannot come before the first.")

    def asked_for(self) -> tuple[list[str], range]:
        """The categories and the years, as far as they are valid."""
        first, last = self.cleaned_data.get("first_year"), self.cleaned_data.get("last_year")
        years = range(0) if first is None or last is None else range(first, last + 1)
        return self.cleaned_data.get("categories", []), years

    def language_of_content(self) -> str:
        texts = fitting_questions(*self.asked_for()).values_list("text", flat=True)
        return guess_language(list(texts)) if self.cleaned_data["fill"] and texts else ""

    def save(self, user: User) -> Deck:
        (categories, years), minutes = self.asked_for(), self.cleaned_data["minutes"] or EVENING
        fill = self.cleaned_data["fill"]
        return start_trivia_deck(user, categories, years, fill=fill, minutes=minutes, **self.settings())


@needs(Role.EDITOR)
def count_fitting(request: HttpRequest) -> HttpResponse:
    """How many questions the form, as it stands, could start with."""
    form = NewTriviaDeckForm(request.GET)
    form.is_valid()
    count = fitting_questions(*form.asked_for()).count() if any(form.asked_for()) else None
    return render(request, "games/trivia/fitting.html", {"count": count})
