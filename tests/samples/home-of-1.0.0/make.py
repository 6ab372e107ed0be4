"""How this sample was made. It runs on release 1.0.0 alone, in an empty home:

PYTHONPATH=CHECKOUT_OF_1.0.0 CARDSTUDIO_HOME=EMPTY_FOLDER python make.py FOLDER_TO_WRITE
"""

# ruff: noqa: E402
import io
import json
import os
import sys
from pathlib import Path
from random import Random

import django
import pdfplumber
import reportlab
from django.conf import settings
from PIL import Image

os.environ["DJANGO_SETTINGS_MODULE"] = "cardstudio.settings"
settings.TASKS = {"default": {"BACKEND": "django_tasks.backends.immediate.ImmediateBackend"}}
django.setup()

from cards.services.deck_document import load_deck
from cards.services.find_deck import find_deck
from cards.services.hosting.prepare_home import prepare_home
from cards.services.hosting.starter_decks import starter_document
from cards.services.review.deletions import delete_restorably
from cards.services.take_snapshot import take_snapshot
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.core.management import load_command_class
from django.test import Client
from django.test.utils import setup_test_environment

from cards.models.content import Question
from cards.models.fonz import FonzCard
from cards.models.play import Match
from cards.services import stored_files
from cards.services.desk.upload_asset import upload_asset
from cards.services.review import proposals
from cards.services.roles import Role, set_role
from tests.play.guests import Guest, play_on
from tests.review.bank import address, save
from tests.studio import PASSWORD

OUT = Path(sys.argv[1])
GERMAN = """Frage;Antwort;Jahr;Kategorie;Falsch
Wann fiel die Mauer, am 9. welchen Monats?;November;1989;Geschichte;Oktober|Dezember
Wer wurde erste Bundeskanzlerin?;Angela Merkel;2005;Geschichte;Rita Süssmuth
Welche Währung löste die Mark ab?;Der Euro;2002;Geschichte;Der Taler
Welche Stadt wurde wieder Regierungssitz?;Berlin;1999;Geschichte;Köln
Wer schoss das Tor im Finale von Rio?;Mario Götze;2014;Fußball;Thomas Müller
In welcher Stadt geschah das „Wunder“?;Bern;1954;Fußball;Zürich
Wer verwandelte den Elfmeter in Rom?;Andreas Brehme;1990;Fußball;Rudi Völler
Wie hieß der Krake, der Spiele tippte?;Paul;2010;Fußball;Jürgen
Wohin fuhr Oma auf Hochzeitsreise?;Nach Rügen;1961;Familie;
Wie hieß Opas erster Hund?;Bärchen;;Familie;
Was brannte an Weihnachten an?;Die Gans;1998;Familie;
"""
THEMES = ("memphis", "diner", "plain", "ink")
PRINTS = [
    *([slug, "--theme", theme] for slug in ("oma", "piraten") for theme in THEMES),
    ["oma", "--large-print", "--options"],
    ["piraten", "--size", "bridge", "--duplex", "fold"],
    *([slug] for slug in ("oma", "fotos", "piraten", "fonz", "nineties")),
]


def run(name, *arguments):
    load_command_class("cards", name).run(name, list(map(str, arguments)), prepare=False)


def photo(colour):
    image = Image.new("RGB", (900, 700), colour)
    image.paste("white", (100, 100, 400, 300))
    image.save(out := io.BytesIO(), "PNG")
    return upload_asset(ContentFile(out.getvalue(), "photo.png"), "picture")


def font():
    """Bitstream Vera, which comes with ReportLab and may be passed on."""
    return upload_asset(
        ContentFile((Path(reportlab.__file__).parent / "fonts/VeraIt.ttf").read_bytes(), "own.ttf"), "font"
    )


def write(owner, editor, writer):
    (file := OUT / "oma.csv").write_bytes(GERMAN.encode("windows-1252"))
    run("import_cards", file, "--deck", "oma", "--source", "Tante Käthe", "--licence", "CC BY 4.0")
    file.unlink()
    rows = "".join(f"Who is in photo {n}?,Cousin {n},{1980 + n}\n" for n in range(4))
    preview = owner.post("/admin/import/", {"text": f"question,answer,year\n{rows}", "deck": "oma"}).url
    owner.post(f"{preview}confirm/")
    (file := OUT / "fotos.csv").write_text(f"question,answer,year\n{rows}")
    run("import_cards", file, "--deck", "fotos")
    file.unlink()
    for question, colour in zip(Question.objects.filter(text__startswith="Who is in"), ("teal", "red"), strict=False):
        proposals.change_item(question, {"picture": photo(colour)}, editor)

    starter = starter_document("fonz")
    swapped = json.dumps(starter | {"slug": "piraten", "title": "Käpt'n Fonz", "cards": starter["cards"][::5]})
    load_deck(json.loads(swapped.replace("Arnold", "Long John").replace("Richie", "Jim").replace("Fonzie", "Käpt'n")))
    deck = find_deck("piraten")
    deck.spaces = [space | ({"label": "Werft"} if space["kind"] == "garage" else {}) for space in deck.spaces]
    for space in [space for space in deck.spaces if space["kind"] == "cruisin"][::2]:
        space["kind"] = "drag"
    deck.theme, deck.main_colour, deck.second_back_picture = "memphis", "#204060", photo("navy")
    deck.save()
    proposals.change_item(deck.cards.first(), {"picture": photo("orange"), "title": "Meuterei"}, editor)

    for slug, changes in {
        "oma": {"title": "Oma wird 80", "font": font(), "logo": photo("purple"), "back_picture": photo("green")},
        "fotos": {"layout": "single", "theme": "diner", "face_picture": photo("beige")},
    }.items():
        assert save(owner, address(find_deck(slug)), open_for_play="on", **changes).status_code == 302

    asked = {question.answer: question for question in Question.objects.filter(memberships__deck__slug="oma")}
    assert save(owner, address(asked["Paul"]), answer="Krake Paul").status_code == 302
    proposals.change_item(asked["Bern"], {"year": 1955}, writer)
    proposals.change_item(deck.cards.last(), {"text": "Arrr."}, writer)
    delete_restorably(Question.objects.filter(pk=asked["Die Gans"].pk), editor)
    delete_restorably(FonzCard.objects.filter(pk=deck.cards.order_by("pk")[1].pk), editor)
    gone = load_deck(starter | {"slug": "gone", "title": "Gone", "cards": starter["cards"][:2]})
    delete_restorably(type(gone).objects.filter(pk=gone.pk), editor)


def phones(slug, *joining, bots=(), start=True, **chosen):
    host = Guest().start(slug, where="phones", **chosen)
    guests = [Guest().join(host, name, colour=colour) for name, colour in joining]
    for skill in bots:
        host.open()
        host.press("do", "add_bot", skill=skill)
    if start:
        host.open()
        host.press("do", "start")
    return [host, *guests]


def reach(guests, wanted):
    play_on(guests, lambda page: page.winner is not None or wanted(guests[0].game), Random(1))
    assert wanted(guests[0].game), "The dice did not get there. Try again."
    return guests


def play():
    pair, team = [("Jürgen", "red"), ("Zoë", "blue")], [("Ann", "red"), ("Bo", "team-red"), ("Cy", "blue")]
    timed = phones("oma", *team, length=1, timer=90, answering="typed")
    choice = [Guest().start("nineties", length=3, answering="choice", blue="hard")]
    over = [Guest().start("fotos", length=1)]
    return {
        "mid-question, with a team and a timer": reach(timed, lambda game: game.phase == "answer"),
        "at the year call, against a bot": reach(choice, lambda game: game.phase == "call"),
        "mid-drag, with a bot": reach(
            phones("piraten", *pair, bots=["easy"]), lambda game: game.race and game.race[0][1]
        ),
        "a lobby": phones("oma", *team, bots=["normal"], start=False, length=1),
        "over": reach(over, lambda game: game.winner is not None),
    }


def words_on(pdf):
    with pdfplumber.open(pdf, pages=[1, 2]) as opened:
        found = [word for page in opened.pages for word in page.extract_words()]
    return " ".join(f"{word['text']}@{word['x0']:.0f},{word['top']:.0f}" for word in found)


def main():
    setup_test_environment()
    prepare_home(print)
    people = {name: User.objects.create_user(name, password=PASSWORD) for name in ("olive", "eddie", "wanda")}
    for user, role in zip(people.values(), (Role.OWNER, Role.EDITOR, Role.WRITER), strict=True):
        set_role(user, role)
    (owner := Client()).post("/admin/login/", {"username": "olive", "password": PASSWORD})
    write(owner, people["eddie"], people["wanda"])
    rooms = {}
    for name, guests in play().items():
        pages = [guest.open() for guest in guests]
        rooms[name] = {
            "code": guests[0].code,
            "devices": [
                {"cookies": {key: one.value for key, one in guest.client.cookies.items()}, "forms": page.forms}
                for guest, page in zip(guests, pages, strict=True)
            ],
        }
    for number, (slug, *flags) in enumerate(PRINTS):
        run("print_deck", slug, "-o", OUT / f"{number}.pdf", *flags)
    kept = {
        "hashes": {slug: take_snapshot(find_deck(slug)).hash for slug, *_ in PRINTS},
        "prints": PRINTS,
        "rooms": rooms,
        "steps": {match.room.code: match.steps.count() for match in Match.objects.all()},
        "words": {" ".join(PRINTS[number]): words_on(OUT / f"{number}.pdf") for number in (0, 4, 6, 8, 11)},
    }
    (OUT / "kept.json").write_text(json.dumps(kept, ensure_ascii=False) + "\n", encoding="utf-8")
    stored_files.discard(list(stored_files.walk("prints")))  # As a clean-up would in time. They are large.
    run("backup", "-o", OUT / "backup.zip")


main()
