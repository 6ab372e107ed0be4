import pytest

from cards.exchange.guess_language import guess_language
from cards.games.fonz.services.start_deck import start_fonz_deck
from cards.models.decks import Deck
from cards.models.fonz import FonzDeck
from cards.services.decks.freeze_deck import freeze_deck
from tests.importing.steps import upload

GERMAN = "Frage;Antwort\nWer sang „99 Luftballons“?;Nena\nWie heißt Omas Hund?;Waldi\nTatort-Start?;1970\n"


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("de", "Wer schrieb Faust? Goethe|Wie heißt Omas Hund? Waldi|Wer sang The Wall? Pink Floyd"),
        ("es", "¿Quién pintó el Guernica? Picasso|¿Cuál es la capital de Perú? Lima|Capital de Chile"),
        ("fr", "Qui a peint la Joconde ? Léonard|Quelle est la capitale du Pérou ? Lima|Capitale de la Suisse"),
        ("en", "Who wrote Der Steppenwolf? Hesse|Which city is El Paso near? Juárez|Capital of Peru"),
        ("en", "Chi ha dipinto la Gioconda? Leonardo|Qual è la capitale del Perù? Lima|Quanti sono i nani? Sette"),
        ("en", "Quem pintou a Mona Lisa? Leonardo|Qual é a capital do Peru? Lima|Em que ano caiu o muro? 1989"),
        ("en", "Wie schilderde de Nachtwacht? Rembrandt|Wat was de hoofdstad? Bonn|In welke stad ligt die brug?"),
        ("en", "Кто написал «Нос»? Гоголь|7 x 8"),
        ("en", ""),
    ],
)
def test_the_language_is_guessed_and_one_without_a_catalogue_is_english(language, texts):
    assert guess_language(texts.split("|") if texts else []) == language


def test_a_new_deck_takes_the_language_of_its_text_or_of_the_flag(db, bring):
    assert "of play is Deutsch" in bring(GERMAN, "--deck", "oma").err
    bring(GERMAN, "--deck", "cours", "--language", "fr")
    again = bring(GERMAN, "--deck", "oma", "--language", "es")
    assert "keeps its language" in again.out
    assert dict(Deck.objects.values_list("slug", "language")) == {"oma": "de", "cours": "fr"}
    assert bring(GERMAN, "--deck", "new", "--language", "xx").status == 2


def test_a_whole_deck_brings_its_own_language_unless_another_is_asked_for(db, bring, take):
    bring(GERMAN, "--deck", "oma", "--language", "en")
    whole = take("oma.zip", "--deck", "oma")
    bring(whole, "--deck", "same", name="oma.zip")
    bring(whole, "--deck", "other", "--language", "de", name="oma.zip")
    assert dict(Deck.objects.values_list("slug", "language")) == {"oma": "en", "same": "en", "other": "de"}


def test_the_preview_proposes_a_language_which_can_be_changed(eddie):
    url = upload(eddie, GERMAN, deck="+")
    assert "of play is Deutsch" in eddie.get(url).text
    form = {"deck": "+", "column_0": "question", "column_1": "answer", "language": "es"}
    assert "of play is Español" in eddie.post(url, form, follow=True).text
    eddie.post(f"{url}confirm/")
    assert Deck.objects.get().language == "es"


def test_the_standard_party_table_speaks_the_language_of_a_new_fonz_deck(db, bring):
    cards = "kind,text,effect\ninstant,¿Qué tienes? Pierdes el turno.,miss a turn\n"
    bring(cards, "--deck", "paseo", "--language", "es")
    bring(cards, "--deck", "diner", "--language", "en")
    start_fonz_deck(None, None, with_cards=False, slug="boum", title="Boum", language="fr")

    first_rows = {deck.slug: deck.party[0] for deck in FonzDeck.objects.filter(slug__in=["paseo", "diner", "boum"])}
    assert {slug: row.get("text", "") for slug, row in first_rows.items()} == {
        "paseo": "",
        "boum": "",
        "diner": "You sit on the records. Lose 1 cool point.",
    }
    assert first_rows["paseo"]["effects"] == first_rows["boum"]["effects"] == first_rows["diner"]["effects"]


def test_the_standard_named_spaces_speak_the_language_of_a_fonz_deck(db, bring):
    bring("text\nGehe zum Strand.\nZahle 2 $.\n", "--deck", "runde", "--language", "de")
    spec = freeze_deck(FonzDeck.objects.get(slug="runde"))
    with spec.speaking():
        names = {space.shown for space in spec.spaces}
    assert {"Strand", "Autokino", "Arnold's"} <= names and "Beach" not in names
    assert spec.cards[0].effects[0].space == "Beach"
