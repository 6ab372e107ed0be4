"""Changing the bank's categories, and a deck's settings and dealing."""

from cards.services.decks.find_deck import find_deck
from cards.services.history.versions import versions_of
from tests.any_order.errands import a_value, agreeing, token
from tests.any_order.errands.undoing import undoing
from tests.any_order.model import Form
from tests.desk.lists import CATEGORIES
from tests.review.bank import controls, words


def merge_categories(visit):
    chosen = visit.some_of(visit.state.categories, least=2, most=3)
    answer = yield Form(CATEGORIES, token() | {"action": "merge", "index": 0, "_selected_action": chosen})
    into = {"into": chosen[0]}
    for _ in range(3):
        if answer.page.status_code != 200:
            break
        values = controls(answer.page) | into | {"step": "do"}
        form = Form(CATEGORIES, values, Moving(visit, chosen), warned=words(answer.page), reshapes=True)
        answer = yield form
    return undoing(answer)


class Moving(dict):
    """A merge moves whichever questions its categories hold when it is sent."""

    def __init__(self, visit, chosen):
        self.visit, self.chosen = visit, chosen

    def __contains__(self, key):
        return key[1] == "category_id" and self.visit.before.value(*key) in self.chosen

    def __missing__(self, key):
        return self.chosen[0]


def rename_a_category(visit):
    pk = visit.one_of(visit.state.categories)
    values = {"field": "name", "value": a_value(visit, "category"), "was": visit.state.categories[pk]}
    yield Form(f"{CATEGORIES}{pk}/cell/", values, reshapes=True)


def change_a_decks_categories(visit):
    url = f"/admin/cards/triviadeck/{visit.one_of(visit.state.decks.values()).pk}/change/"
    values, name = controls(visit.get(url)), a_value(visit, "category")
    rows = values["categories"]
    row, new = visit.one_of(rows), {"categories-9-name": name, "categories-9-colour": "#336699"}
    values |= visit.dice.choice(
        [
            {"categories": [one for one in rows if one != row]},
            {"categories": visit.dice.sample(rows, len(rows))},
            {"categories": [*rows, "categories-9"], "categories-9-icon": values[f"{row}-icon"]} | new,
            {f"{row}-name": name},
            {f"{row}-covers": [*values.get(f"{row}-covers", ()), "more"], "more-name": name},
            {f"{row}-covers_rest": [] if f"{row}-covers_rest" in values else "on"},
            {"fill_cards": [] if "fill_cards" in values else "on"},
            {"picture_cards": [] if "picture_cards" in values else "on"},
            {"layout": visit.dice.choice(["rows", "rows", "mixed", "single"])},
        ]
    )
    yield from agreeing(visit, Form(url, values, warned="", reshapes=True))


def restore_a_decks_version(visit):
    versions = versions_of(deck := find_deck(visit.one_of(visit.state.decks)))
    version = visit.one_of(one.id for one in versions[0:30] if one.restorable)
    url = f"/admin/cards/triviadeck/{deck.pk}/history/"
    yield from agreeing(visit, Form(url, token() | {"version": version}, warned="", reshapes=True))


def change_a_decks_words(visit):
    slug, word = visit.one_of(visit.state.decks), visit.new_words()
    url, term = f"/admin/decks/{slug}/words/", visit.dice.choice(["jump", "roll_again"])
    values = controls(visit.get(url))
    typed = {name: word for name in (term, f"{term}_many") if name in values}
    answer = yield Form(url, values | typed, reshapes=True)
    if answer.undo:
        assert answer.after.decks[slug].terms == answer.before.decks[slug].terms | typed
    return undoing(answer)


def redeal(visit):
    url = f"/admin/decks/{visit.one_of(visit.state.decks)}/redeal/"
    return undoing((yield Form(url, controls(visit.get(url)))))
