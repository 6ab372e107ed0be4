"""The forms for a new quiz and a new round."""

from typing import Any

from django import forms

from cards.games.quiz.rules.arrange import MAX_IN_ROUND
from cards.games.quiz.rules.plan import LENGTHS, USUAL_MINUTES, Plan, Subject
from cards.games.quiz.services.draw_questions import Stock
from cards.models.quiz import MAX_QUIZ_NAME
from cards.refusal import Refusal
from cards.text import MAX_YEAR

_MOST_TAGS = 200


class _Form(forms.Form):
    def values(self) -> dict[str, Any]:
        if not self.is_valid():
            field = self[next(iter(self.errors))]
            raise Refusal("bad_choice", f"{field.label}: {field.errors[0]}")
        return self.cleaned_data


class NewQuizForm(_Form):
    name = forms.CharField(label="Name", max_length=MAX_QUIZ_NAME, required=False)
    minutes = forms.TypedChoiceField(
        label="Length", choices=[(n, f"About {n} minutes") for n in LENGTHS], initial=USUAL_MINUTES, coerce=int
    )


class NewRoundForm(_Form):
    subject = forms.ChoiceField(label="About")
    first_year = forms.IntegerField(label="From the year", min_value=-MAX_YEAR, max_value=MAX_YEAR, required=False)
    last_year = forms.IntegerField(label="To the year", min_value=-MAX_YEAR, max_value=MAX_YEAR, required=False)
    size = forms.IntegerField(label="Questions", min_value=1, max_value=MAX_IN_ROUND)

    def __init__(self, stock: Stock, plan: Plan, data: Any = None) -> None:
        sizes = [len(each.questions) for each in plan.rounds if each.questions]
        super().__init__(data, initial={"size": sizes[0] if sizes else 5})
        questions = stock.spec.questions
        mixed = [("any", "Anything")]
        mixed += [("pictures", "Pictures")] * any(question.picture for question in questions)
        mixed += [("years", "A span of years")] * any(question.year is not None for question in questions)
        groups = {
            "Categories": [(f"category:{category.name}", category.name) for category in stock.spec.categories],
            "Tags": [(f"tag:{tag}", f"{tag} ({count:,})") for tag, count in stock.tags(_MOST_TAGS)],
        }
        field = self.fields["subject"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [*mixed, *((title, group) for title, group in groups.items() if group)]

    def chosen(self) -> tuple[Subject, int]:
        values = self.values()
        kind, _, name = values["subject"].partition(":")
        years = sorted(year for year in (values["first_year"], values["last_year"]) if year is not None)
        if kind != "years":
            return Subject(kind, name), values["size"]
        if not years:
            raise Refusal("bad_choice", "Give the round's first and last year.")
        return Subject(kind, "", years[0], years[-1]), values["size"]
