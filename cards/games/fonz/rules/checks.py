"""What makes a Fonz deck or its board unplayable, or doubtful. Players see only the errors, so those are translated."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields

from cards.engine.faults import Fault
from cards.games.fonz.rules.effects import MAX_AMOUNT, Effect, walk
from cards.games.fonz.rules.spec import (
    COLOURS,
    MAX_SPACES,
    MAX_STRIP,
    SPACE_KINDS,
    FonzRules,
    FonzSpec,
    Space,
    pile_sizes,
)
from cards.games.fonz.rules.terms import A_PARTY, CRUISIN, DRAG, HOME, NERD, PARTY, POINTS, SHORT_RACE, STRIP, SUMTHIN
from cards.language import say
from cards.terms import using

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4


def spaces_named(spaces: Sequence[Space], name: str) -> list[int]:
    """Where a `go_to` may lead: the spaces of that kind, or else those with that label, whatever its case."""
    wanted = _plain(name)
    of_kind = [index for index, space in enumerate(spaces) if space.kind == wanted]
    return (
        of_kind
        or [index for index, space in enumerate(spaces) if _plain(space.name) == wanted]
        or [index for index, space in enumerate(spaces) if _plain(SPACE_KINDS.get(space.kind, "")) == wanted]
    )


def faults(spec: FonzSpec, players: int | None = None) -> list[Fault]:
    """Without `players`, an error means that not even two can play."""
    with using(spec.look.terms):
        return [
            *_pile_faults(spec, players),
            *board_faults(spec.spaces),
            *rule_faults(spec.rules),
            *_effect_faults(spec),
        ]


def board_faults(spaces: Sequence[Space]) -> list[Fault]:
    if not spaces:
        return [Fault("no_board", "error", say("The board has no spaces."))]
    found, count = [], Counter(space.kind for space in spaces)
    if len(spaces) > MAX_SPACES:
        message = say("The board has {number} spaces; at most {most} fit.", number=len(spaces), most=MAX_SPACES)
        found.append(Fault("board_too_long", "error", message))
    for kind in sorted(count.keys() - SPACE_KINDS.keys()):
        found.append(Fault("unknown_space", "error", say("“{kind}” is not a kind of space.", kind=kind)))
    if count["home"] != len(COLOURS):
        message = say(
            "The board needs four {homes}, one in each corner, and has {number}.", homes=HOME.many, number=count["home"]
        )
        found.append(Fault("home_count", "error", message))
    elif spaces[0].kind != "home":
        found.append(
            Fault("first_space_not_home", "error", say("The board's first space must be a {home}.", home=HOME))
        )
    else:
        homes = [index for index, space in enumerate(spaces) if space.kind == "home"]
        sides = [end - start - 1 for start, end in zip(homes, [*homes[1:], len(spaces)], strict=True)]
        if sides[:2] != sides[2:]:
            message = "Opposite sides of the board differ in length: they have {}, {}, {} and {} spaces.".format(*sides)
            found.append(Fault("uneven_sides", "warning", message))
    if count["drag"] and not count["nerd"]:
        message = say("The board has a {drag} but no {nerd} to send the loser to.", drag=DRAG, nerd=NERD)
        found.append(Fault("no_nerd_space", "error", message))
    elif count["drag"] and count["nerd"] == 1:
        race = SHORT_RACE.with_article
        message = f"The board has only one {NERD}, so {race}'s winner has no choice of where the loser goes."
        found.append(Fault("one_nerd_space", "note", message))
    for kind, message in (
        ("white", f"The board has no white space, so no {SUMTHIN} card can ever be cashed in."),
        ("sumthin", f"The board has no {SUMTHIN} space, so players will run out of things to do."),
        ("cruisin", f"The board has no {CRUISIN} space, so those cards are seldom drawn."),
    ):
        if not count[kind]:
            found.append(Fault(f"no_{kind}_space", "warning", message))
    return found


def rule_faults(rules: FonzRules) -> list[Fault]:
    found = [
        Fault(
            "negative_rule",
            "error",
            say("The rule number “{rule}” cannot be below 0.", rule=field.name.replace("_", " ")),
        )
        for field in fields(rules)
        if getattr(rules, field.name) < 0
    ]
    found += [
        Fault(
            "rule_too_high",
            "error",
            say("The rule number “{rule}” is at most {most}.", rule=field.name.replace("_", " "), most=MAX_AMOUNT),
        )
        for field in fields(rules)
        if getattr(rules, field.name) > MAX_AMOUNT
    ]
    if rules.goal <= rules.start_points:
        message = say(
            "The goal of {points} must be above the {start} that players start on.",
            points=POINTS.counted(rules.goal),
            start=rules.start_points,
        )
        found.append(Fault("goal_too_low", "error", message))
    if not 1 <= rules.strip_length <= MAX_STRIP:
        message = say("The {strip} needs 1 to {most} spaces.", strip=STRIP, most=MAX_STRIP)
        found.append(Fault("strip_length", "error", message))
    return found


def _pile_faults(spec: FonzSpec, players: int | None) -> Iterator[Fault]:
    if not spec.cards:
        yield Fault("empty_deck", "error", say("The deck has no approved cards."))
        return
    held = pile_sizes(spec.cards)
    # HA31: the first count that cannot be dealt its cards decides how grave it is.
    for count in [players] if players else range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
        needed = count * max(spec.rules.start_cards, 1)
        if held["sumthin"] < needed:
            message = say(
                "{players} players need at least {needed} {pile} cards; the deck has {number}.",
                players=count,
                needed=needed,
                pile=SUMTHIN,
                number=held["sumthin"],
            )
            yield Fault("too_few_cards", "error" if players or count == FEWEST_PLAYERS else "warning", message)
            break
    if not held["cruisin"]:
        yield Fault("no_cruisin_cards", "warning", f"The deck has no {CRUISIN} cards, so drawing one does nothing.")


def _effect_faults(spec: FonzSpec) -> Iterator[Fault]:
    kinds = {space.kind for space in spec.spaces}
    if "party" in kinds and not spec.party:
        message = f"The board has {PARTY.with_article} space, but the {A_PARTY} table is empty."
        yield Fault("no_party_table", "warning", message)
    sources: list[tuple[str, tuple[str, ...], tuple[Effect, ...]]] = [
        (f"The card “{card.name}”", (card.id,), card.effects) for card in spec.cards if card.kind == "instant"
    ]
    sources += [(f"The {A_PARTY} result for a {row.first}", (), row.effects) for row in spec.party]
    for name, items, effects in sources if spec.spaces else ():
        for effect in walk(effects):
            if effect.kind == "go_to" and not spaces_named(spec.spaces, effect.space):
                message = f"{name} sends a player to “{effect.space}”, which is not on the board, so nobody moves."
                yield Fault("missing_space", "warning", message, items)
            elif effect.kind == "drag" and not kinds & {"nerd", "drag"}:
                message = (
                    f"{name} starts {SHORT_RACE.with_article}, but the board has no {NERD}, so the loser gets off free."
                )
                yield Fault("drag_without_nerd", "warning", message, items)
    if not _points_can_be_won(spec, kinds, [effect for _, _, effects in sources for effect in walk(effects)]):
        message = say("Nothing in this deck gives a {point}, so nobody could win.", point=POINTS)
        yield Fault("no_way_to_score", "error", message)


def _points_can_be_won(spec: FonzSpec, kinds: set[str], effects: list[Effect]) -> bool:
    rules = spec.rules
    drags = "drag" in kinds or any(effect.kind == "drag" for effect in effects)
    return (
        rules.home_points > 0
        or (rules.corner_points > 0 and rules.corner_bad_throw > 0)
        or (drags and (rules.drag_win_points > 0 or rules.chicken_points > 0))
        or ("white" in kinds and any(card.points > 0 for card in spec.cards))
        or any(effect.kind == "points" and effect.amount > 0 for effect in effects)
    )


def _plain(name: str) -> str:
    return " ".join(name.replace("’", "'").casefold().split())
