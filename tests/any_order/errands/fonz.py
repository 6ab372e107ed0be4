"""Renaming a Fonz deck's terms, tuning it, and replacing its lost cards."""

from cards.games.fonz.services.stand_ins import fillings_of
from cards.games.fonz.simulation.tuning.changes import Change
from cards.models.fonz import FonzDeck
from tests.any_order.errands import token
from tests.any_order.errands.undoing import undoing
from tests.any_order.model import Form
from tests.any_order.state import BOARD
from tests.desk.lists import CARDS
from tests.games.fonz.searches import kept_search
from tests.review.bank import controls

DECK = "/admin/decks/diner/"
WORDING = ("title", "text", "effects")


def cards_of(visit):
    return {uuid: values for uuid, values in visit.state.fonz.items() if uuid != BOARD}


def change_the_words(visit):
    url, term = f"{DECK}words/", visit.dice.choice(["garage", "cruisin", "hero", "place"])
    values, word = controls(visit.get(url)), visit.new_words()
    field = visit.one_of(name for name in values if name.startswith("place_")) if term == "place" else term
    shown = visit.state.fonz[BOARD]["terms"]

    def may_change(uuid, name):
        return name in (("terms", "spaces", "party") if uuid == BOARD else WORDING)

    answer = yield Form(url, values | {field: word}, fonz=may_change)
    before, after = (state.fonz[BOARD]["terms"] for state in (answer.before, answer.after))
    if answer.undo:
        assert after == before | ({} if term == "place" else {term: word}), "Another person's words were lost."
        assert before.get(term) == shown.get(term), "A word was replaced unseen."
    return undoing(answer)


def apply_tuning(visit):
    uuid, dice = visit.one_of(cards_of(visit)), visit.dice
    wanted = {(BOARD, "head_start"): dice.randint(1, 3), (uuid, "copies"): dice.randint(1, 3)}
    changes = [
        Change("A head start", rules={"head_start": wanted[BOARD, "head_start"]}),
        Change("Copies", card=uuid, values={"copies": wanted[uuid, "copies"]}),
    ]
    url = f"{DECK}tune/{kept_search(FonzDeck.objects.get(), changes).pk}/"
    answer = yield Form(url, token() | {"offer": [1, 2]}, fonz=lambda *key: key in wanted)
    if answer.undo:
        assert {key: answer.after.fonz[key[0]][key[1]] for key in wanted} == wanted
    return undoing(answer)


def edit_a_fonz_cell(visit):
    uuid, field = visit.one_of(cards_of(visit)), visit.dice.choice(["owned", "copies"])
    card, value = visit.state.fonz[uuid], visit.dice.randint(1, 3)
    values = {"field": field, "value": value, "was": card[field]}
    answer = yield Form(f"{CARDS}{visit.state.ids[uuid]}/cell/", values, fonz=lambda *key: key == (uuid, field))
    if answer.has_changed:
        assert (answer.before.fonz[uuid][field], answer.after.fonz[uuid][field]) == (card[field], value)


def mark_as_owned(visit):
    chosen = visit.some_of(cards_of(visit))
    values = token() | {"do": "own", "cards": " ".join(chosen)}
    answer = yield Form(f"{DECK}lost-cards/", values, fonz=lambda uuid, name: uuid in chosen and name == "owned")
    assert all(answer.after.fonz[uuid]["owned"] for uuid in answer.after.fonz.keys() & chosen)
    return undoing(answer)


def add_stand_ins(visit):
    url, sizes = f"{DECK}lost-cards/", {pile: visit.dice.randint(7, 9) for pile in ("cruisin", "sumthin")}
    if not (yield Form(url, token() | {"do": "fill"} | sizes)).is_done:
        return None
    job = fillings_of(FonzDeck.objects.get()).first()

    def is_a_stand_in(uuid, name):
        card = visit.before.fonz.get(uuid)
        return uuid != BOARD and (card is None or (bool(card["source"]) and not card["owned"]))

    return undoing((yield Form(url, token() | {"do": "apply", "job": job.pk}, fonz=is_a_stand_in)))
