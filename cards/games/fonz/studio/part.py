"""The studio's pages for Fonz cards and their decks."""

from uuid import UUID

from django.urls import path

from cards.admin.studio_parts import GameStudio, KindStudio, Link, Tab
from cards.games.fonz.studio import cards, settings  # noqa: F401 (model admins)
from cards.games.fonz.studio.board import FonzBoardForm
from cards.games.fonz.studio.guide import FonzGuide
from cards.games.fonz.studio.lost_cards import lost_cards, start
from cards.games.fonz.studio.mending import CHECK_PAGES, give_read_effects
from cards.games.fonz.studio.new_deck import NewFonzDeckForm
from cards.games.fonz.studio.simulation_panels import render_panels
from cards.games.fonz.studio.tune import tune, tuning
from cards.games.fonz.studio.words import FonzWordsForm
from cards.models.fonz import FonzCard
from cards.services.roles import Role


def _find_card(uuid: UUID, slug: str) -> FonzCard | None:
    """Copies of a deck share their cards' UUIDs."""
    copies = FonzCard.objects.filter(uuid=uuid).order_by("pk")
    return copies.filter(deck__slug=slug).first() or copies.first()


CARDS_STUDIO = KindStudio(
    model=FonzCard,
    find_item=_find_card,
    gallery_template="games/fonz/gallery.html",
    links=[Link("Fonz cards", "style", "admin:cards_fonzcard_changelist")],
)
STUDIO = GameStudio(
    urls=[
        path("lost-cards/", start, name="lost_cards_start"),
        path("decks/<slug:slug>/lost-cards/", lost_cards, name="lost_cards"),
        path("decks/<slug:slug>/tune/", tune, name="tune"),
        path("decks/<slug:slug>/tune/<uuid:job_id>/", tuning, name="tuning"),
        path("decks/<slug:slug>/check/give-effects/", give_read_effects, name="give_effects"),
    ],
    tabs=[Tab("tune", "Tune", "studio:tune", Role.EDITOR, after="simulate")],
    check=CHECK_PAGES,
    guide=FonzGuide(),
    new_deck_form=NewFonzDeckForm,
    board_form=FonzBoardForm,
    words_form=FonzWordsForm,
    simulation_panels=render_panels,
)
