"""Mending Fonz cards from the Check pages."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from cards.admin.balance.check_pages import CheckPages, Remedy
from cards.admin.balance.findings import chosen_findings, go_back, with_report
from cards.admin.confirm_effects import write_if_agreed
from cards.admin.pages import needs, user_of
from cards.balance.report import Report
from cards.games.fonz.services.give_effects import give_effects
from cards.ids import parse_id
from cards.models.fonz import FonzDeck
from cards.services.roles import Role
from cards.text import counted

_CODE = "effect_missing"


@needs(Role.EDITOR)
@require_POST
@with_report
def give_read_effects(request: HttpRequest, deck: FonzDeck, report: Report) -> HttpResponse:
    findings = chosen_findings(request, [finding for finding in report.findings if finding.code == _CODE])
    uuids = {uuid for finding in findings for uuid in finding.items}

    def write() -> str:
        given = give_effects(deck, uuids, user_of(request), parse_id(request.POST.get("listed")))
        return f"{counted(given, 'card now does what its text says', 'cards now do what their texts say')}."

    back, done = go_back(request, deck), f"Gave effects to {counted(len(uuids), 'card')} in “{deck}”"
    asking = write_if_agreed(
        request, write, title="Give the effects?", button="Give them", back=back["Location"], undo_title=done
    )
    return asking or back


CHECK_PAGES = CheckPages(
    remedies={_CODE: Remedy("studio:give_effects", "Give it this effect", "Give all their effects")}
)
