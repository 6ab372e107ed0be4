"""Choose stand-ins for a deck's lost cards, as a job whose result keeps them, and put them into the deck."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import QuerySet

from cards.engine.look import Look
from cards.games.fonz.rules.effects import table_from_json
from cards.games.fonz.rules.spec import FIRST_LOOK, Card, FonzRules, FonzSpec, Space
from cards.games.fonz.services.card_writer import add_cards
from cards.games.fonz.services.search_jobs import SearchParams, deck_to_search, frozen, jobs_of, seed_from
from cards.games.fonz.simulation.stand_ins import search
from cards.games.fonz.simulation.stand_ins.mixes import Mixer
from cards.games.fonz.simulation.stand_ins.pool import is_stand_in, own_cards
from cards.games.fonz.simulation.stand_ins.report import FillingReport, report_filling
from cards.models.content import Status
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.jobs import Job
from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.dealing import deal_once
from cards.services.decks.find_deck import lock_deck
from cards.services.decks.starter_decks import starter_document
from cards.services.decks.take_snapshot import hash_of
from cards.services.history.deletions import delete_many
from cards.services.history.item_values import save_changes
from cards.services.undo.steps import undoable
from cards.text import counted

MOST_IN_A_PILE = 200
_REASON = "Stand-ins for lost cards"


class FillParams(SearchParams):
    #: By pile, copies included.
    sizes: dict[str, int]
    games: int


class Filled(FillingReport):
    #: Of all that the choice rests on.
    fingerprint: str
    sizes: dict[str, int]
    #: As a snapshot has them.
    stand_ins: list[dict[str, Any]]


class Done(NamedTuple):
    message: str
    #: The id of the step that undoes it.
    undo: int | None


@cache
def starter_spec() -> FonzSpec:
    """As it is bundled, whatever has become of the starter deck in this studio."""
    document = starter_document("fonz")
    cards = tuple(Card.from_json({"id": str(n), "number": n} | row) for n, row in enumerate(document["cards"], 1))
    spaces, party = tuple(Space(**space) for space in document["spaces"]), table_from_json(document["party"])
    return FonzSpec(document["slug"], document["title"], cards, spaces, party, rules=FonzRules(**document["rules"]))


def mixer_for(deck: FonzDeck, sizes: Mapping[str, int]) -> Mixer:
    return search.mixer_for(frozen(deck), starter_spec(), sizes, _unapproved(deck))


def fingerprint(spec: FonzSpec) -> str:
    """The owner's cards as they play and read, the board, the rules and the deck's words. Not its name or pictures."""
    cards = (replace(card, number=0, picture="", icon="", source="", licence="", owned=0) for card in own_cards(spec))
    theme = spec.look.theme if spec.has_plain_art else FIRST_LOOK.theme
    look = Look(theme, language=spec.look.language, terms=spec.look.terms)
    return hash_of(replace(spec.with_items(cards), slug="", title="", look=look))


def fill_job(params: FillParams, user: User | None, progress: Progress) -> Filled:
    mixer = mixer_for(deck_to_search(params), params["sizes"])
    mark = fingerprint(mixer.spec)
    filling = search.fill(mixer, seed_from(mark), params["games"], progress=progress)
    stand_ins = [card.to_json() for card in filling.stand_ins]
    return {**report_filling(filling), "fingerprint": mark, "sizes": params["sizes"], "stand_ins": stand_ins}


def fillings_of(deck: FonzDeck) -> QuerySet[Job]:
    return jobs_of(deck, fill_job)


def stand_ins_of(filled: Filled) -> list[Card]:
    return list(map(Card.from_json, filled["stand_ins"]))


def is_current(deck: FonzDeck, spec: FonzSpec, filled: Filled) -> bool:
    is_barred = not _unapproved(deck).isdisjoint(card["id"] for card in filled["stand_ins"])
    return fingerprint(spec) == filled["fingerprint"] and not is_barred


def is_applied(spec: FonzSpec, filled: Filled) -> bool:
    held = {card.id: _values(card) for card in spec.cards if is_stand_in(card)}
    return held == {card.id: _values(card) for card in stand_ins_of(filled)}


def apply_filling(deck: FonzDeck, filled: Filled, user: User | None) -> Done:
    """One undoable step, which touches no card but stand-ins. Those that stay keep their numbers."""
    with undoable(user, f"Chose stand-ins for “{deck}”") as step, deal_once():
        lock_deck(deck)
        deck.refresh_from_db()
        stored = {str(card.uuid): card for card in deck.cards.select_for_update().order_by("pk")}
        spec, chosen = frozen(deck), {card.id: card for card in stand_ins_of(filled)}
        if not is_current(deck, spec, filled):
            message = "The deck has changed since these stand-ins were chosen, so nothing was added. Choose again."
            raise Refusal("changed_since_shown", message)
        if is_applied(spec, filled):
            raise Refusal("already_applied", "The deck has these stand-ins already.")
        new = [FonzCard(uuid=UUID(key), **_values(card)) for key, card in chosen.items() if key not in stored]
        for card in new:
            card.prepare()
        # Before any goes, so that no new card gets the number that is printed on an old one.
        add_cards(deck, new, user, _REASON)
        for key in sorted(chosen.keys() & stored.keys()):
            save_changes(stored[key], _values(chosen[key]), user, _REASON)
        if leaving := [stored[card.id].pk for card in spec.cards if is_stand_in(card) and card.id not in chosen]:
            delete_many(FonzCard, leaving, user, reason=_REASON)
    message = f"The deck now has {counted(sum(card.copies for card in chosen.values()), 'stand-in')}."
    return Done(message + (f" Took out {len(leaving)} that it no longer needs." if leaving else ""), step.id)


def mark_owned(deck: FonzDeck, ids: set[str], user: User | None) -> Done:
    """Every copy of the cards with these UUIDs."""
    with undoable(user, f"Marked cards of “{deck}” as owned") as step, deal_once():
        cards = [card for card in deck.cards.select_for_update().order_by("pk") if str(card.uuid) in ids]
        if not (cards := [card for card in cards if not card.owned]):
            raise Refusal("already_applied", "Those cards are marked as owned already, or have left the deck.")
        for card in cards:
            save_changes(card, {"owned": card.copies}, user, "Marked as owned")
    return Done(f"Marked {counted(sum(card.copies for card in cards), 'card')} as owned.", step.id)


def _values(card: Card) -> dict[str, Any]:
    names = ("kind", "title", "text", "price", "points", "effects", "copies", "source")
    return {name: card.to_json()[name] for name in names} | {"icon": card.icon}


def _unapproved(deck: FonzDeck) -> set[str]:
    return set(map(str, deck.cards.exclude(status=Status.APPROVED).values_list("uuid", flat=True)))
