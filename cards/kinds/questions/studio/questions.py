"""The question bank: its list, and the form with a live card beside it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode

from cards.admin.desk.assets import asset_url
from cards.admin.desk.cells import STATUS_CELL, Cell
from cards.admin.desk.change_list import StudioChangeList
from cards.admin.desk.fields import YearField, text_box
from cards.admin.desk.filters import StatusFilter, UuidsFilter, search_words
from cards.admin.desk.form_page import card_pictures, typing_errors
from cards.admin.desk.item_admin import ItemAdmin, ItemForm, asked_deck
from cards.answers import mark_answer_to
from cards.ids import parse_id
from cards.kinds.questions import QUESTIONS
from cards.kinds.questions.services.categories import categories_named
from cards.kinds.questions.services.deal import coverage
from cards.kinds.questions.services.deck_writer import set_decks
from cards.kinds.questions.services.photo_drafts import unwritten
from cards.kinds.questions.services.store import as_asked, freeze_question
from cards.kinds.questions.studio import filters
from cards.kinds.questions.studio.actions import QUESTION_ACTIONS
from cards.kinds.questions.studio.category_names import NAME_ATTRS, CategoryCell, CategoryField, KnownCategoryField
from cards.language import ENGLISH
from cards.models.content import Category, Question
from cards.models.trivia import DeckCategory, Membership, TriviaDeck
from cards.services.card_effects import CardEffects, foresee_removal
from cards.services.printing.card_preview import preview_item
from cards.text import MAX_ANSWER, clean

_MOST_SHORTCUTS = 12
_MOST_TAGS = 5
_LISTED = (
    "text", "answer", "year", "difficulty", "status", "tags", "picture", "category__name", "play_record__asked",
    "play_record__right",
)  # fmt: skip


class QuestionForm(ItemForm):
    category = CategoryField()
    decks = forms.ModelMultipleChoiceField(
        TriviaDeck.objects.all(), required=False, widget=forms.CheckboxSelectMultiple({"class": "cs-inline"})
    )

    class Meta:
        widgets = {
            "text": text_box(2),
            "answer": text_box(1, **{"data-next": "category"}),
        }
        error_messages = {
            "text": {"required": "Write the question."},
            "answer": {"required": "Give the answer."},
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial["category"] = self.instance.category.name if self.instance.category else ""
            self.initial["decks"] = sorted(self.instance.memberships.values_list("deck", flat=True))
        self.fields["category"].widget.attrs["data-next"] = "year"
        category: Any = self.fields["category"]
        category.is_for(self.instance, [deck.pk for deck in self.chosen_decks()])
        self.fields["decks"].widget.choices = [(deck.pk, deck.title) for deck in self.all_decks]

    @cached_property
    def all_decks(self) -> list[TriviaDeck]:
        return list(TriviaDeck.objects.all())

    def chosen_decks(self) -> list[TriviaDeck]:
        ids = [str(getattr(deck, "pk", deck)) for deck in self["decks"].value() or ()]
        return [deck for deck in self.all_decks if str(deck.pk) in ids]


@admin.register(Question)
class QuestionAdmin(ItemAdmin):
    kind = QUESTIONS
    change_list_template = "kinds/questions/questions.html"
    list_display = (
        "question_column",
        "answer_column",
        CategoryCell("category", "Category", KnownCategoryField(), ordering="category__key", attrs=NAME_ATTRS),
        Cell("year", "Year", YearField(required=False)),
        Cell("difficulty", "Difficulty", forms.ChoiceField(choices=[("", "–"), *filters.LEVELS], required=False)),
        STATUS_CELL,
        "play_column",
    )
    list_filter = (
        filters.DeckFilter,
        filters.CategoryNameFilter,
        filters.FromYearFilter,
        filters.ToYearFilter,
        filters.DifficultyFilter,
        filters.OnlyFilter,
        StatusFilter,
        UuidsFilter,
        filters.CategoryIdsFilter,
        filters.DeckCategoryFilter,
        filters.CardFilter,
        filters.YearFilter,
        filters.TagFilter,
    )
    search_fields = ("search_text",)
    actions = QUESTION_ACTIONS

    form = QuestionForm
    fieldsets = (
        (
            None,
            {
                "fields": (
                    "text",
                    "answer",
                    ("category", "year", "difficulty"),
                    ("picture", "answer_picture"),
                    ("decks", "status"),
                )
            },
        ),
        (
            "Story, other answers, tags and source",
            {
                "classes": ["collapse"],
                "fields": (
                    ("story", "contributor"),
                    ("accepted", "wrong"),
                    "tags",
                    ("source", "licence"),
                    "notes",
                ),
            },
        ),
    )
    below_fields = {"difficulty": "kinds/questions/shortcuts.html", "wrong": "kinds/questions/try_answer.html"}
    live_parts = (*ItemAdmin.live_parts, "marking")

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        """The way to the dating screen shows only beside questions that need it."""
        response: Any = super().changelist_view(request, extra_context)
        if changelist := (getattr(response, "context_data", None) or {}).get("cl"):
            response.context_data["has_undated"] = any(row.year is None for row in changelist.result_list)
            response.context_data["unwritten"] = changelist.deck and unwritten(changelist.deck).count()
        return response

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["card_column"] * bool(asked_deck(request)) + super().get_list_display(request)

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Any], search_term: str) -> tuple[Any, bool]:
        return filters.holding(queryset, search_words(search_term)), False

    def page_items(self, ids: list[int], changelist: StudioChangeList) -> Iterator[Any]:
        rows: Any = Question.objects.filter(pk__in=ids).select_related("category", "play_record").only(*_LISTED)
        if changelist.deck:
            place = Membership.objects.filter(deck=changelist.deck.pk, question=OuterRef("pk"))
            rows = rows.annotate(card=Subquery(place.values("card")))
        tag_url = changelist.get_query_string(remove=["tag", "page"])
        for question in rows:
            question.tag_url = tag_url
            yield question

    @admin.display(description="Card", ordering="card")
    def card_column(self, question: Any) -> int | str:
        return question.card or ""

    @admin.display(description="Question", ordering="search_text")
    def question_column(self, question: Any) -> str:
        tags = ((question.tag_url, urlencode({"tag": tag}), tag) for tag in question.tags[:_MOST_TAGS])
        picture = question.picture and asset_url(question.picture)
        return format_html(
            '{}<a href="{}" dir="auto">{}</a>{}',
            picture and format_html('<img class="ph-thumb" src="{}?size=small" alt="Picture" loading="lazy">', picture),
            question.url,
            question.text or question,
            format_html_join("", ' <a class="cs-tag" href="{}&amp;{}">{}</a>', tags),
        )

    @admin.display(description="Answer", ordering="answer_key")
    def answer_column(self, question: Question) -> str:
        return format_html('<div dir="auto">{}</div>', question.answer)

    @admin.display(description="In play", ordering="play_record__asked")
    def play_column(self, question: Question) -> str:
        play = getattr(question, "play_record", None)
        if not (play and play.asked):
            return ""
        said = format_html('<span title="{}">{} of {} right</span>', play.summary, play.right, play.asked)
        if play.suggested_difficulty and play.suggested_difficulty != question.difficulty:
            return format_html('{} <span class="cs-badge cs-warn">Plays {}</span>', said, play.suggested_difficulty)
        return said

    def new_query(self, changelist: StudioChangeList) -> str:
        asked = {name: spec.chosen for name, spec in changelist.filters.items()}
        category = asked["in_category"].pk if asked["in_category"] else next(iter(asked["category"] or ()), None)
        year = asked["year_from"] if asked["year_from"] == asked["year_to"] else None
        starts = {"deck": changelist.deck and changelist.deck.slug, "category": category, "year": year}
        return urlencode({name: value for name, value in starts.items() if value})

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        start = self.starting_values(request)
        pk = parse_id(start.get("category"))
        category = Category.objects.filter(pk=pk).first() if pk else None
        decks = TriviaDeck.objects.filter(slug__in=start.get("deck", "").split(",")).values_list("pk", flat=True)
        return {"category": category.name if category else "", "year": start.get("year"), "decks": list(decks)}

    def carried_over(self, request: HttpRequest, item: Question) -> dict[str, Any]:
        slugs = sorted(item.memberships.values_list("deck__slug", flat=True), key=asked_deck(request).__ne__)
        values = {"deck": ",".join(slugs), "category": item.category_id, "year": item.year}
        return {name: "" if value is None else str(value) for name, value in values.items()}

    def save_model(self, request: HttpRequest, obj: Question, form: Any, change: bool) -> None:
        if obj.category and obj.category.pk is None:
            obj.category = categories_named([obj.category.name])[obj.category.name]
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if not form.fields["decks"].disabled:
            set_decks(form.instance, form.cleaned_data["decks"])

    def page_context(self, request: HttpRequest, form: QuestionForm) -> dict[str, Any]:
        deck = _deck_shown(request, form)
        rows = DeckCategory.objects.filter(deck=deck, covers__isnull=False)
        return {
            "deck": deck,
            "tab": "content",
            "shortcuts": list(rows.values_list("covers__name", "colour")[:_MOST_SHORTCUTS]),
        }

    def live_card(self, request: HttpRequest, form: QuestionForm) -> HttpResponse:
        question, deck = form.instance, _deck_shown(request, form)
        question.text, question.answer = question.text or "…", question.answer or "…"
        caption = f"As it prints in {deck}" if deck else "In no deck yet, so shown on a card of its own"
        return card_pictures(
            request, lambda: [preview_item(QUESTIONS, question, deck)], str(question.uuid), caption=caption
        )

    def live_marking(self, request: HttpRequest, form: QuestionForm) -> HttpResponse:
        """How play would mark what is in the box "Try an answer"."""
        deck, tried = _deck_shown(request, form), " ".join(clean(request.POST.get("tried", "")).split())
        language, mark = deck.language if deck else ENGLISH, ""
        # A field at fault is not on the instance, which would then be marked by what was stored.
        marked_by = tuple(f"{form[name].label}: " for name in ("text", "answer", "accepted", "wrong"))
        errors = [error for error in typing_errors(form) if tried and error.startswith(marked_by)]
        if len(tried) > MAX_ANSWER:
            errors.append(f"An answer has at most {MAX_ANSWER} characters.")
        if tried and not errors and "answer" not in form.errors:
            form.instance.prepare()
            question = freeze_question(form.instance)
            mark = mark_answer_to(as_asked(question) if deck and deck.ask_with_options else question, tried, language)
        named = deck.get_language_display() if deck and language != ENGLISH else ""
        context = {"tried": tried, "errors": errors, "mark": mark, "deck": deck, "language": named}
        return render(request, "kinds/questions/marking.html", context)

    def foreseen(self, request: HttpRequest, form: QuestionForm) -> CardEffects:
        effects, question = super().foreseen(request, form), form.instance
        if not form.fields["decks"].disabled:
            for deck in set(QUESTIONS.store.decks_of(question)) - set(form.chosen_decks()):
                effects.decks |= foresee_removal(Question, [question.pk], deck).decks
        return effects

    def live_notes(self, request: HttpRequest, form: QuestionForm) -> HttpResponse:
        question, deck = form.instance, _deck_shown(request, form)
        is_new = question.category and not question.category.pk
        effects, findings = self.foreseen(request, form), QUESTIONS.checks.check_draft(question, deck)
        is_told = bool(deck and deck.pk in effects.decks and effects.decks[deck.pk].taken_off)
        context = {
            "errors": typing_errors(form),
            "effects": effects,
            "findings": [finding for finding in findings if not (is_told and finding.code == "uncovered")],
            "new_category": question.category if is_new else None,
            # The check knows only stored categories, and says nothing of a question without one.
            "untaken_in": deck
            if deck and not is_told and question.answer and not question.category_id and coverage(deck)(None) is None
            else None,
        }
        return render(request, "kinds/questions/notes.html", context)


def _deck_shown(request: HttpRequest, form: QuestionForm) -> TriviaDeck | None:
    """Of the question's decks, the one that the editor came from."""
    return min(form.chosen_decks(), key=lambda deck: deck.slug != asked_deck(request), default=None)
