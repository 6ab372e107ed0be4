"""Happy Days: Fonz cards, cool points and drag races."""

from cards.games.definition import Definition
from cards.games.fonz.kind import FONZ_CARDS

GAME = Definition(
    name="fonz",
    title="Happy Days",
    kind=FONZ_CARDS,
    rulebook="cards.games.fonz.rules.rulebook.RULEBOOK",
    screen="cards.games.fonz.screen.screen.SCREEN",
    histories="cards.games.fonz.services.histories.HISTORIES",
    decks="cards.games.fonz.services.decks.DECKS",
    spec="cards.games.fonz.rules.spec.FonzSpec",
    terms="cards.games.fonz.rules.terms.TERMS",
    checks="cards.games.fonz.checks.part.CHECKS",
    printed="cards.games.fonz.printed.PRINTED",
    simulation="cards.games.fonz.simulation.simulator.FonzSimulator",
    studio="cards.games.fonz.studio.part.STUDIO",
)
