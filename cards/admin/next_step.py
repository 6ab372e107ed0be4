"""The one thing to do next with a deck, worked out from its state, until it has been printed."""

from collections.abc import Mapping, Sequence

from django.urls import reverse

from cards import games
from cards.admin.guide import Step, Way
from cards.admin.studio_parts import studios_of
from cards.models.decks import Deck
from cards.models.printing import PrintRun
from cards.services.balance.check_deck import Health, health
from cards.services.decks.content_store import Size
from cards.services.decks.deck_sizes import Sized
from cards.services.decks.starter_decks import starter_slugs
from cards.text import counted


def next_step(deck: Deck) -> Step | None:
    if not _under_way([deck]):
        return None
    size = deck.definition.kind.store.sizes().get(deck.pk, Size())
    return next_steps([Sized(deck, *size)], health([deck])).get(deck)


def next_steps(decks: Sequence[Sized], healths: Mapping[int, Health]) -> dict[Deck, Step]:
    """For an editor. It asks as many queries for many decks as for one."""
    under_way = _under_way([one.deck for one in decks])
    steps = {one.deck: _usual_step(one, healths[one.deck.pk]) for one in decks if one.deck in under_way}
    for kind in games.kinds():
        if of_kind := [deck for deck in steps if deck.definition.kind == kind]:
            for studio in studios_of(kind):
                steps |= studio.guide.own_steps({deck: steps[deck] for deck in of_kind})
    return steps


def _under_way(decks: Sequence[Deck]) -> set[Deck]:
    """A starter deck is ready as it is, and a printed calibration sheet finishes nothing."""
    starters = starter_slugs()
    own = [deck for deck in decks if deck.slug not in starters]
    runs = PrintRun.objects.filter(deck__in=own).exclude(settings__part="calibration")
    printed = set(runs.order_by().values_list("deck", flat=True).distinct())
    return {deck for deck in own if deck.pk not in printed}


def _usual_step(sized: Sized, health: Health) -> Step:
    deck, kind = sized.deck, sized.deck.definition.kind
    importing = Way("Import a file", reverse("studio:import", query={"deck": deck.slug}))
    if sized.drafts:
        queue = reverse("studio:review", query={"kind": "draft", "in": deck.slug})
        return Step("approve", Way(f"Review {counted(sized.drafts, 'draft')}", queue))
    if sized.approved < kind.studio.guide.enough:
        label = f"Write {'more ' * bool(sized.approved)}{kind.noun}s"
        return Step("fill", Way(label, kind.studio.add_url(deck)), [importing])
    if health.level in ("unchecked", "error"):
        label = "Mend what the check found" if health.level == "error" else "Check the deck"
        return Step("check", Way(label, reverse("studio:check", args=[deck.slug])))
    playing = Way("Play it on screen", reverse("play:new", args=[deck.slug]))
    return Step("finish", Way("Print it", reverse("studio:print", args=[deck.slug])), [playing])
