"""Two more decks for the lived-in studio, in German, which use what release 1.1.0 added."""

from django.core.management import load_command_class

from cards.framing import Framing, framed
from cards.games.fonz.services import stand_ins, tune_deck
from cards.games.quiz.services import saved_quizzes
from cards.services.decks.deck_document import load_deck
from cards.services.decks.freeze_deck import freeze_deck
from cards.services.decks.starter_decks import starter_document
from cards.services.jobs import create_job, run_job
from cards.services.review import proposals
from tests.games.fonz.searches import kept_search
from tests.games.fonz.star_cadets import TERMS
from tests.play.guests import Guest, gather, play_on, seeded


def make_gifts(studio, folder):
    """Gives the decks. Printed files go into the folder."""

    def print_deck(*arguments):
        command = load_command_class("cards", "print_deck")
        command.run("print_deck", [*arguments, "-o", str(folder / "print.pdf")], prepare=False)

    return _re_themed(studio, print_deck), _party(studio, print_deck)


def _re_themed(studio, print_deck):
    starter = starter_document("fonz")
    look = {"theme": "plain", "language": "de", "terms": TERMS, "art_follows_theme": True}
    few = {"cards": starter["cards"][::16], "rules": starter["rules"] | {"goal": 5}}
    deck = load_deck(starter | few | {"slug": "kadetten", "title": "Kadetten", "look": look})
    deck.back_picture = framed(studio.picture, Framing(corners=(300, 110, 790, 200, 700, 900, 150, 760)))
    deck.save()
    proposals.change_item(deck.cards.first(), {"icon": "meteor", "owned": 1}, studio.editor)
    params = {"deck": deck.pk, "title": deck.title, "sizes": {"cruisin": 10, "sumthin": 8}, "games": 4}
    run_job(create_job(stand_ins.fill_job, params, "Stand-ins", studio.editor, "").pk)
    stand_ins.apply_filling(deck, stand_ins.fillings_of(deck).get().result, studio.editor)
    tune_deck.apply_changes(deck, kept_search(deck).result, [0], studio.editor)
    print_deck("kadetten", "--missing", "--size", "2.25x3.5in")
    _some_moves([Guest().start("kadetten")], 3)
    return deck


def _party(studio, print_deck):
    starter = starter_document("nineties")
    look = {"language": "de", "terms": {"jump": "Zeitsprung", "jump_many": "Zeitsprünge"}}
    few = {"questions": starter["questions"][7::20], "rings": starter["rings"][:2]}
    deck = load_deck(starter | few | {"slug": "abend", "title": "Quizabend", "look": look})
    spec = freeze_deck(deck)
    saved = saved_quizzes.save_quiz(deck, "Freitag", saved_quizzes.fresh_plan(deck, spec, 15, "1"))
    print_deck("abend", "--as", "quiz", "--part", "list", "--quiz", saved.name)
    print_deck("abend", "--as", "timeline", "--part", "cards")
    for game, chosen in {"quiz": {"quiz": saved.key}, "timeline": {}}.items():
        play_on([Guest().start("abend", game, **chosen)], luck=seeded())
        _some_moves(gather("abend", "Jürgen", "Zoë", "Ann", game=game, **chosen), 3)
    return deck


def _some_moves(guests, count):
    version = guests[0].room.match.version
    play_on(guests, lambda page: guests[0].room.match.version >= version + count, seeded())
