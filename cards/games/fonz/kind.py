"""Fonz cards as a kind of content. Each belongs to one deck."""

from cards.kinds.fields import LICENCE, NOTES, PICTURE, SOURCE, STATUS, Field
from cards.kinds.kind import ContentKind
from cards.text import MAX_NAME, MAX_QUESTION

FIELDS = (
    Field(
        "title",
        "Title",
        limit=MAX_NAME,
        width=28,
        spellings="card title, card name, titel, titulo, titre",
        hints="name, card, karte, nombre, nom",
    ),
    Field("kind", "Kind", "choice", spellings="card kind, card type", hints="type, art, typ, tipo"),
    Field(
        "text",
        "Text",
        limit=MAX_QUESTION,
        width=60,
        spellings="card text, texto, texte",
        hints="description, beschreibung, descripcion",
    ),
    Field("price", "Price", "number", default=0, spellings="price in dollars, cost, preis, kosten, precio, prix"),
    Field("points", "Cool points", "number", default=0, spellings="punkte, puntos"),
    Field(
        "effects",
        "Effect",
        "data",
        column_name="effect",
        width=45,
        inner_texts="Die results",
        spellings="effects, effekt, wirkung, efecto, effet",
    ),
    Field("copies", "Copies", "number", default=1, spellings="quantity, qty, count, anzahl, copias, exemplaires"),
    Field(
        "owned",
        "Owned",
        "number",
        default=0,
        help="How many of its copies you have already, as real cards.",
        spellings="copies owned, vorhanden, en posesion, possede",
    ),
    Field("icon", "Icon", limit=MAX_NAME, spellings="icons, emblem, icone, icono", hints="symbol, symbole, simbolo"),
    SOURCE,
    LICENCE,
    NOTES,
    STATUS,
    PICTURE,
)

FONZ_CARDS = ContentKind(
    name="fonz_cards",
    title="Fonz cards",
    noun="card",
    fields=FIELDS,
    store="cards.games.fonz.services.store.STORE",
    checks="cards.games.fonz.services.card_checks.CARD_CHECKS",
    files="cards.games.fonz.files.part.FILES",
    importer="cards.games.fonz.services.importer.IMPORTER",
    histories="cards.games.fonz.services.histories.CARD_HISTORIES",
    readiness="cards.games.fonz.services.readiness.READINESS",
    studio="cards.games.fonz.studio.part.CARDS_STUDIO",
)
