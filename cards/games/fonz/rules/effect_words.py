"""An effect or a die table in plain words, as a card would put it to the player who drew it."""

from collections.abc import Iterable

from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effects import TARGETS, Effect, Outcome
from cards.games.fonz.rules.spec import SPACE_KINDS, Card
from cards.games.fonz.rules.terms import PILE_TERMS, POINTS, SPACE_TERMS, money
from cards.language import later, say, say_count

#: For each deed, its sentence for each of `TARGETS`.
_SENTENCES = {
    "gain": (
        later("Gain {points}."),
        later("An opponent of your choice gains {points}."),
        later("Everyone else gains {points}."),
    ),
    "lose": (
        later("Lose {points}."),
        later("An opponent of your choice loses {points}."),
        later("Everyone else loses {points}."),
    ),
    "get": (
        later("Get {money}."),
        later("An opponent of your choice gets {money}."),
        later("Everyone else gets {money}."),
    ),
    "pay": (
        later("Pay {money}."),
        later("An opponent of your choice pays {money}."),
        later("Everyone else pays {money}."),
    ),
    "forward": (
        later("Move forward {spaces}."),
        later("An opponent of your choice moves forward {spaces}."),
        later("Everyone else moves forward {spaces}."),
    ),
    "back": (
        later("Move back {spaces}."),
        later("An opponent of your choice moves back {spaces}."),
        later("Everyone else moves back {spaces}."),
    ),
    "drive": (
        later("Drive forward to {place}."),
        later("An opponent of your choice drives forward to {place}."),
        later("Everyone else drives forward to {place}."),
    ),
    "travel": (
        later("Travel forward to {place}."),
        later("An opponent of your choice travels forward to {place}."),
        later("Everyone else travels forward to {place}."),
    ),
    "go": (
        later("Go straight to {place}."),
        later("An opponent of your choice goes straight to {place}."),
        later("Everyone else goes straight to {place}."),
    ),
    "draw": (
        later("Draw {cards}."),
        later("An opponent of your choice draws {cards}."),
        later("Everyone else draws {cards}."),
    ),
    "lose_card": (
        later("Lose {cards}."),
        later("An opponent of your choice loses {cards}."),
        later("Everyone else loses {cards}."),
    ),
    "drag": (
        later("Start a {race}."),
        later("An opponent of your choice starts a {race}."),
        later("Everyone else starts a {race}."),
    ),
    "die_table": (
        later("Throw the die."),
        later("An opponent of your choice throws the die."),
        later("Everyone else throws the die."),
    ),
}


def effect_words(effects: Iterable[Effect]) -> str:
    """Such as “Get $2. Everyone else loses 1 cool point.”"""
    return " ".join(step_words(effect) for effect in effects) or say("Nothing happens.")


def card_words(card: Card) -> str:
    """What a card of any kind does."""
    if card.kind == "instant":
        return effect_words(card.effects)
    if card.kind == "cancel_nerd":
        return say("Keep this card. It is spent when it saves you from a {nerd}.", nerd=terms.NERD)
    if card.pile == "sumthin":
        free = later("On a white space, gain {points}.")
        priced = later("On a white space, pay {money} and gain {points}.")
    elif card.kind == "score_points":
        free = later("Keep this card. Cash it in with a {date} to gain {points} more.")
        priced = later("Keep this card. Cash it in with a {date} to gain {points} more for {money}.")
    else:
        free = later("Keep this card. Cash it in with any {pile} card to gain {points} more.")
        priced = later("Keep this card. Cash it in with any {pile} card to gain {points} more for {money}.")
    worth = {"points": POINTS.counted(card.points), "money": money(card.price)}
    return say(priced if card.price else free, **worth, date=terms.DATE, pile=terms.SUMTHIN)


def table_words(table: Iterable[Outcome]) -> list[tuple[str, str]]:
    """Each row's throws and what it does, such as ("1–2", "Pay $1.")."""
    return [(throws_words(row), effect_words(row.effects)) for row in table]


def throws_words(row: Outcome) -> str:
    return str(row.first) if row.first == row.last else f"{row.first}–{row.last}"


def step_words(effect: Effect) -> str:
    return " ".join([_sentence(effect), *(f"{throws}: {words}" for throws, words in table_words(effect.table))])


def spaces_words(number: int) -> str:
    return say_count(number, "{n} space", "{n} spaces")


def cards_words(pile: str, number: int) -> str:
    """Such as "a Cruisin' card"."""
    if number <= 1:
        return say("a {pile} card", pile=PILE_TERMS[pile])
    return say_count(number, "{n} {pile} card", "{n} {pile} cards", pile=PILE_TERMS[pile])


def _sentence(effect: Effect) -> str:
    size, gain = abs(effect.amount), effect.amount > 0

    def said(deed: str, **values: object) -> str:
        return say(_SENTENCES[deed][list(TARGETS).index(effect.target)], **values)

    match effect.kind:
        case "points":
            return said("gain" if gain else "lose", points=POINTS.counted(size))
        case "money" if effect.transfer:
            return _handing_over(effect)
        case "money":
            return said("get" if gain else "pay", money=money(size))
        case "move":
            return said("forward" if gain else "back", spaces=spaces_words(size))
        case "go_to":
            return said(
                "go" if not effect.travel else "drive" if terms.is_driving() else "travel", place=_place(effect)
            )
        case "draw" | "lose_card":
            return said(effect.kind, cards=cards_words(effect.pile, size))
        case "take_card" if effect.target == "others":
            return say("Take {cards} from everyone else.", cards=cards_words(effect.pile, size))
        case "take_card":
            return say("Take {cards} from an opponent of your choice.", cards=cards_words(effect.pile, size))
        case "miss_turn":
            return _missing(effect.target, max(size, 1))
    return said(effect.kind, race=terms.RACE)


def _handing_over(effect: Effect) -> str:
    paid = money(abs(effect.amount))
    if effect.target == "others" and effect.amount > 0:
        return say("Pay {money} to each other player.", money=paid)
    if effect.target == "others":
        return say("Collect {money} from each other player.", money=paid)
    if effect.amount > 0:
        return say("Pay {money} to an opponent of your choice.", money=paid)
    return say("Collect {money} from an opponent of your choice.", money=paid)


def _missing(target: str, turns: int) -> str:
    if target == "self":
        return say_count(turns, "Miss your next turn.", "Miss your next {n} turns.")
    if target == "others":
        return say_count(turns, "Everyone else misses their next turn.", "Everyone else misses their next {n} turns.")
    return say_count(
        turns,
        "An opponent of your choice misses their next turn.",
        "An opponent of your choice misses their next {n} turns.",
    )


def _place(effect: Effect) -> str:
    kind = effect.space.casefold()
    if kind == "home":
        return say("your {home}", home=terms.HOME) if effect.target == "self" else say("their {home}", home=terms.HOME)
    if kind == "white":
        return say("the next white space")
    if kind in SPACE_TERMS:
        return say("the next {kind} space", kind=SPACE_TERMS[kind])
    # A file may name a kind of space by its standard name, such as Hey Nerd.
    kinds = (str(SPACE_TERMS[kind]) for kind, name in SPACE_KINDS.items() if name == effect.space)
    return next(kinds, terms.place_name(effect.space))
