"""The admin's actions on a list. Each asks what it needs, has it confirmed, and is then done now or as a job."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin import ModelAdmin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.text import capfirst

from cards.admin.confirm_effects import AGREED
from cards.admin.now_or_job import run_now_or_as_job
from cards.admin.outcomes import say_outcome
from cards.admin.pages import render_page, user_of
from cards.ids import parse_id, parse_ids
from cards.refusal import Refusal
from cards.services.card_effects import CardEffects
from cards.services.decks.find_deck import deck_named
from cards.services.desk.bulk_actions import (
    BulkAction,
    BulkEdit,
    Confirmed,
    Outcome,
    Selection,
    bulk_params,
    run_bulk_action,
)
from cards.services.desk.edit_many import plan
from cards.services.history.differences import Wording
from cards.services.history.seals import check_effects, check_seal, check_unchanged, digest, seal
from cards.services.review.wording import heading_and_rest
from cards.services.roles import Role

MOST_PREVIEWED = 200
_MOST_NAMED = 8


class ActionForm(forms.Form):
    """What an action asks. Its cleaned data are the arguments of the action's `does`."""

    def __init__(self, data: Any, model_admin: Any, selection: Selection, initial: dict[str, str]) -> None:
        super().__init__(data, initial=initial, use_required_attribute=False)
        self.model_admin, self.selection = model_admin, selection
        self.add_fields()

    def add_fields(self) -> None:
        """Those that depend on the list or the selection."""

    def typed_in(self) -> list[str]:
        """The names of the fields whose unsent text the browser keeps."""
        boxes = (forms.TextInput, forms.NumberInput, forms.Textarea)
        return [name for name, field in self.fields.items() if isinstance(field.widget, boxes)]


@dataclass(frozen=True)
class Action:
    """An entry of a model admin's `actions`."""

    name: str
    label: str
    #: Makes the action from the form's answers.
    does: Callable[..., Any]
    form: type[ActionForm] = ActionForm
    role: Role = Role.WRITER
    note: str = ""
    #: Has a button of its own above the list, and asks nothing if the rows were ticked one by one, are
    #: still as the list showed them, and stay on their cards.
    quick: bool = False
    #: Shows each change of a `BulkEdit` first.
    preview: bool = False
    #: Where anyone may send the previewed changes to the review queue, the label of an editor's other button.
    approve_label: str = ""
    danger: bool = False

    do_not_call_in_templates = True
    #: Whether it changes anything, and so is bound to what its page showed.
    writes = True

    def __post_init__(self) -> None:
        # What the `admin.action` decorator gives a function.
        permission = "edit" if self.role >= Role.EDITOR else "view"
        self.__dict__.update(__name__=self.name, short_description=self.label, allowed_permissions=[permission])

    def __call__(self, model_admin: ModelAdmin, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponseBase:
        posted, deck = request.POST, deck_named(request.GET.get("deck", ""))
        step, everything = posted.get("step"), posted.get("select_across") == "1"
        ids = list(queryset.values_list("pk", flat=True))
        if not ids:
            messages.warning(request, "Nothing was done. Tick some rows, then choose what to do with them.")
            return redirect(request.get_full_path())
        selection = Selection(queryset.model, ids, user_of(request), for_review=step == "review")
        initial = {"own_deck": deck.slug if deck else ""}
        form = self.form(posted if step or self.form is ActionForm else None, model_admin, selection, initial)
        context = {
            "action": self,
            "form": form,
            "many": selection.counted(),
            "everything": everything,
            # The admin wants one ticked row even when all are meant.
            "ids": ids[:1] if everything else ids,
            "checkbox_name": ACTION_CHECKBOX_NAME,
            "named": queryset.model.objects.filter(pk__in=ids[:_MOST_NAMED]),
            "unnamed": max(len(ids) - _MOST_NAMED, 0),
            "deck": deck,
            "tab": "content",
            "seen": seal(selection.model, ids) if self.writes else "",
        }
        # A form that is not yet answered shows what its defaults would do.
        defaults = {field.name: field.initial for field in form}
        answered = form if form.is_bound else self.form(defaults, model_admin, selection, initial)
        if answered.is_valid() and (self.writes or form.is_bound):
            action = self.does(**answered.cleaned_data)
            context["asked"] = asked = digest(action)
            try:
                context["effects"] = effects = action.foresee(selection) if self.writes else CardEffects()
                if form.is_bound and self._is_confirmed(request, selection, asked, effects):
                    unticked = set(parse_ids(posted.getlist("shown"))) - set(parse_ids(posted.getlist("kept")))
                    confirmed = Confirmed(seen=context["seen"], foreseen=effects.stamp, left_out=sorted(unticked))
                    return self.carry_out(request, action, selection, confirmed)
            except Refusal as refusal:
                context["refusal"] = refusal
            if self.preview and form.is_bound:
                context["preview"] = _preview(action, selection)
        return render_page(request, "studio/desk/action.html", self.label, context)

    def _is_confirmed(self, request: HttpRequest, selection: Selection, asked: str, effects: CardEffects) -> bool:
        """`asked` stands for the form's answers. Refuses if the items are not those that the last page showed."""
        posted, model, ids = request.POST, selection.model, selection.ids
        everything, agreed = posted.get("select_across") == "1", posted.get("step") in ("do", "review")
        if not (agreed or (self.quick and not everything)):
            return False
        if not self.writes:
            return True
        if "seen" in posted:
            check_seal(posted["seen"], model, ids)
        elif everything:
            return False
        elif (listed := parse_id(posted.get("listed"))) is not None:
            check_unchanged(listed, model, parse_ids(posted.getlist(ACTION_CHECKBOX_NAME)), selection.user)
        if posted.get("asked") == asked:
            check_effects(posted.get(AGREED, ""), effects)
            return True
        return not (self.preview or effects.warnings())

    def carry_out(
        self, request: HttpRequest, action: BulkAction, selection: Selection, confirmed: Confirmed
    ) -> HttpResponseBase:
        def show(outcome: Outcome) -> HttpResponse:
            say_outcome(request, outcome)
            return redirect(request.get_full_path())

        query, items = request.GET.urlencode(), len(set(selection.ids).difference(confirmed["left_out"]))
        return run_now_or_as_job(
            request,
            run_bulk_action,
            bulk_params(action, selection, confirmed),
            items=action.size(selection),
            title=f"{self.label}: {selection.counted(items)}",
            # A job has room only for an address of a usual length.
            next_url=f"{request.path}?job={{job}}" + (f"&{query}" if 0 < len(query) < 350 else ""),
            show=show,
        )


def _preview(edit: BulkEdit, selection: Selection) -> dict[str, Any]:
    rows: list[dict[str, Any]] = []
    model, changing, wording = selection.model, 0, Wording([])
    for item, changes, fault in plan(model, selection.ids, edit.changes):
        changing += not fault
        if len(rows) < MOST_PREVIEWED:
            before = {name: getattr(item, name) for name in changes}
            rows.append(
                {
                    "item": item,
                    "name": heading_and_rest(model, item)[0],
                    "evidence": edit.evidence(item),
                    "fault": fault,
                    "changes": wording.differences(model, before, changes),
                }
            )
    unshown = changing - sum(not row["fault"] for row in rows)
    return {"rows": rows, "changing": changing, "unshown": unshown, "noun": capfirst(model._meta.verbose_name)}
