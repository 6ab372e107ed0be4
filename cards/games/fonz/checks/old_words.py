"""Texts that still use a standard word where the board and the rules have the deck's own."""

from collections.abc import Iterator
from dataclasses import replace

from cards.balance.findings import Finding, quoted
from cards.games.fonz.rules.effect_words import throws_words
from cards.games.fonz.rules.rewording import swapper, term_swaps
from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.rules.terms import A_PARTY


def old_words(spec: FonzSpec) -> Iterator[Finding]:
    if not spec.look.terms:
        return
    swaps = term_swaps(replace(spec, look=replace(spec.look, terms=())), spec)
    # The deck's own words are right as they stand, even one that holds or repeats a standard word.
    own = [*(new for _, new in swaps), *(space.label for space in spec.spaces)]
    reword = swapper([*zip(own, own, strict=True), *swaps], spec.look.language)

    def mended(*texts: str) -> str:
        return next((new for text in texts if (new := reword(text)) != text), "")

    for card in spec.cards:
        if new := mended(card.title, card.text, *(row.text for step in card.effects for row in step.table)):
            message = f"{quoted(card.name)} uses a word that this deck has replaced. In its own words: “{new}”"
            yield Finding("old_word", "warning", message, (card.id,))
    for row in spec.party:
        if new := mended(row.text):
            name = f"The {A_PARTY} result for {throws_words(row)}"
            message = f"{name} uses a word that this deck has replaced. In its own words: “{new}”"
            yield Finding("old_word", "warning", message, subject=f"party {row.first}")
