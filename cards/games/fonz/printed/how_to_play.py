"""The rules in our own words, with a deck's numbers and house rules."""

from cards.games.fonz.rules.effect_words import effect_words, throws_words
from cards.games.fonz.rules.effects import walk
from cards.games.fonz.rules.spec import SPACE_KINDS, FonzSpec
from cards.language import say
from cards.printing.how_to_play import Rule, Section, section
from cards.text import counted, listed


def _points(number: int) -> str:
    return counted(number, "cool point")


def how_to_play(spec: FonzSpec) -> list[Section]:
    rules = spec.rules
    on_board = {space.kind for space in spec.spaces}
    in_deck = {card.kind for card in spec.cards}
    effects = [*(e for card in spec.cards for e in card.effects), *(e for row in spec.party for e in row.effects)]
    races = "drag" in on_board or any(effect.kind == "drag" for effect in walk(effects))

    def space(kind: str, text: str) -> Rule | None:
        names = listed(dict.fromkeys(space.name for space in spec.spaces if space.kind == kind))
        return Rule(text, f"{names or SPACE_KINDS[kind]}:", kind) if kind in on_board else None

    def held(kind: str, name: str, text: str) -> Rule | None:
        return Rule(text, f"{name}:") if kind in in_deck else None

    saves = "after you lose a drag" if rules.cancel_only_after_drag else "on any Hey Nerd space"
    return [
        section(
            "The aim",
            f"Be the first to have {_points(rules.goal)}. The game ends the moment anyone does, even during "
            "someone else's turn. Two to four can play.",
            f"You each begin at your own Home with {_points(rules.start_points)}, ${rules.start_money} and "
            f"{counted(rules.start_cards, SPACE_KINDS['sumthin'] + ' card')}. Points and money never go below zero.",
            _head_start(rules.head_start),
        ),
        section(
            "Getting ready",
            "Use the kit's die, or an ordinary one. Shuffle each pile and put it face down on the board. "
            f"Stand your pawn on the Home of its colour, and put your record on {rules.start_points} on the juke box.",
            "One player looks after the bank. Agree who goes first; turns then go clockwise. "
            "Keep the cards that you hold face up, and slide used ones under their pile.",
            paper_only=True,
        ),
        section(
            "Your turn",
            "Throw the die, drive that many spaces clockwise, and do what the space says.",
            space("cruisin", "Draw a Cruisin' card. Do what it says now, or keep it if it is one to keep."),
            space("sumthin", "Draw a hang-out or a date, and keep it until you can cash it in."),
            space(
                "white",
                "On these white spaces you must cash in one hang-out or date, if you can afford any that you hold. "
                "Pay its price and gain its cool points.",
            ),
            space("garage", f"Earn ${rules.garage_money}."),
            space("nerd", f"Lose {_points(rules.nerd_points)}."),
            space("drag", "Challenge any opponent to a race."),
            space("party", "Throw the die and look it up on the party table."),
        ),
        section(
            "The corners",
            Rule(
                f"Drive past it and collect ${rules.home_money} and {_points(rules.home_points)}. "
                "Stop on it and you get only the money. Setting off from it earns nothing.",
                "Your own Home:",
                "home",
            ),
            Rule(_corner_words(rules.corner_bad_throw, rules.corner_points), "Any other corner:", "home"),
        ),
        section(
            "Cards to keep",
            held("stay_out_late", "Stay Out Late", "You may add one to any card that you cash in, for its points too."),
            held("score_points", "Score Points", "You may add one to a date that you cash in, but not to a hang-out."),
            "You must be able to pay any price on an added card as well."
            if any(card.price for card in spec.cards if card.kind in ("stay_out_late", "score_points"))
            else None,
            held(
                "cancel_nerd",
                "Cancel A Nerd" + (" (house rule)" if rules.cancel_only_after_drag else ""),
                f"It is spent to save you from losing points {saves}.",
            ),
        ),
        section(
            "Drag races",
            "The challenger, and then the opponent, may chicken out. Whoever does loses "
            f"{_points(rules.chicken_points)}, the other gains {rules.chicken_points}, and there is no race.",
            "Otherwise, line up on the strip and take turns to throw and drive, challenger first. The first to get "
            f"beyond space {rules.strip_length} wins {_points(rules.drag_win_points)}.",
            "The winner goes straight to any space but a Drag and does what it says"
            + (", then parks the loser on any Hey Nerd, at its usual cost." if "nerd" in on_board else ".")
            + " Neither collects for passing Home. Play goes on with the player after the challenger.",
        )
        if races
        else Section("", ()),
        section(
            "The party table",
            *(Rule(effect_words(row.effects), f"{throws_words(row)}:") for row in spec.party if "party" in on_board),
        ),
    ]


def _head_start(step: int) -> Rule | None:
    if not step:
        return None
    second, third, fourth = (f"${step * place}" for place in (1, 2, 3))
    text = say(
        "Whoever plays second starts with an extra {second}, the third with {third} and the fourth with {fourth}.",
        second=second,
        third=third,
        fourth=fourth,
    )
    return Rule(text, say("Head start (house rule):"))


def _corner_words(bad_throw: int, points: int) -> str:
    loss = f"lose {_points(points)}, and its owner, if it has one, gains {points}"
    if bad_throw < 1:
        return "If you stop there, draw a Cruisin' card."
    if bad_throw > 5:
        return f"If you stop there, you {loss}."
    throws = "1" if bad_throw == 1 else f"1–{bad_throw}"
    return f"If you stop there, throw the die. On {throws} you {loss}. On anything higher, draw a Cruisin' card."
