"""The rules in our own words, with a deck's terms, numbers and house rules."""

from cards.games.fonz.printed.emblems import marker, score_track
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import effect_words, throws_words
from cards.games.fonz.rules.effects import Outcome, walk
from cards.games.fonz.rules.spec import FonzRules, FonzSpec
from cards.games.fonz.rules.terms import POINTS, SPACE_TERMS, money
from cards.language import later, say, say_all, say_as, say_count
from cards.printing.how_to_play import Rule, Section, section


def how_to_play(spec: FonzSpec) -> list[Section]:
    on_board = {space.kind for space in spec.spaces}
    party = spec.party if "party" in on_board else ()
    effects = [*(e for card in spec.cards for e in card.effects), *(e for row in party for e in row.effects)]
    happens = on_board | {effect.kind for effect in walk(effects)}
    return [
        _aim(spec.rules),
        _getting_ready(spec.rules),
        _turn(spec, cards_move=bool(happens & {"move", "go_to"})),
        _corners(spec.rules),
        _cards_to_keep(spec),
        _races(spec.rules, has_nerd="nerd" in on_board) if "drag" in happens else Section("", ()),
        section(
            say("The {party} table", party=terms.A_PARTY),
            *(Rule(effect_words(row.effects), _lead(throws_words(row))) for row in party),
        ),
    ]


def _lead(name: str) -> str:
    return say_as("before a rule about it", "{name}:", name=name)


def _aim(rules: FonzRules) -> Section:
    start = [POINTS.counted(rules.start_points), money(rules.start_money)]
    if rules.start_cards:
        start.append(say_count(rules.start_cards, "{n} {pile} card", "{n} {pile} cards", pile=terms.SUMTHIN))
    return section(
        say("The aim"),
        say(
            "Be the first to have {points}. The game ends the moment anyone does, even during someone else's turn. "
            "Two to four can play.",
            points=POINTS.counted(rules.goal),
        ),
        say(
            "You each begin at your own {home} with {things}. {points} and money never go below zero.",
            home=terms.HOME,
            things=say_all(start),
            points=terms.SHORT_POINTS.heading,
        ),
        _head_start(rules.head_start),
    )


def _head_start(step: int) -> Rule | None:
    if not step:
        return None
    text = say(
        "Whoever plays second starts with an extra {second}, the third with {third} and the fourth with {fourth}.",
        second=money(step),
        third=money(2 * step),
        fourth=money(3 * step),
    )
    return Rule(text, say("Head start (house rule):"))


def _getting_ready(rules: FonzRules) -> Section:
    return section(
        say("Getting ready"),
        say(
            "Use the kit's die, or an ordinary one. Shuffle each pile and put it face down on the board. "
            "Stand your pawn on the {home} of its colour, and put your {marker} on {number} on the {track}.",
            home=terms.HOME,
            marker=marker(),
            number=rules.start_points,
            track=score_track(),
        ),
        say(
            "One player looks after the bank, and another keeps everyone's score on the {track}. "
            "Agree who goes first; turns then go clockwise. "
            "Keep the cards that you hold face up, and slide used ones under their pile.",
            track=score_track(),
        ),
        paper_only=True,
    )


def _turn(spec: FonzSpec, cards_move: bool) -> Section:
    def space(kind: str, text: str) -> Rule | None:
        names = dict.fromkeys(space.shown for space in spec.spaces if space.kind == kind)
        return Rule(text, _lead(say_all(names)), SPACE_TERMS[kind].icon) if names else None

    rules, kinds = spec.rules, {"hangout": terms.HANGOUT, "date": terms.DATE}
    return section(
        say("Your turn"),
        say("Throw the die, drive that many spaces clockwise, and do what the space says.")
        if terms.is_driving()
        else say("Throw the die, move that many spaces clockwise, and do what the space says."),
        space(
            "cruisin",
            say("Draw a {pile} card. Do what it says now, or keep it if it is one to keep.", pile=terms.CRUISIN),
        ),
        space("sumthin", say("Draw a {hangout} or a {date}, and keep the card until you can cash it in.", **kinds)),
        space(
            "white",
            say(
                "On these white spaces you must cash in one {hangout} or {date}, if you can afford any that you hold. "
                "Pay the card's price and gain its {points}.",
                **kinds,
                points=POINTS.many,
            ),
        ),
        space("garage", say("Earn {money}.", money=money(rules.garage_money))),
        space("nerd", say("Lose {points}.", points=POINTS.counted(rules.nerd_points))),
        space("drag", say("Challenge any opponent to a race.")),
        space("party", say("Throw the die and look it up on the {party} table.", party=terms.A_PARTY)),
        say("If a card or a table moves you, do what your new space says too.") if cards_move else None,
    )


def _corners(rules: FonzRules) -> Section:
    passing = (
        later("Drive past it and collect {money} and {points}. Stop on it and you get only the money.")
        if terms.is_driving()
        else later("Pass it and collect {money} and {points}. Stop on it and you get only the money.")
    )
    bonus = say(passing, money=money(rules.home_money), points=POINTS.counted(rules.home_points))
    nothing = say("You earn nothing for setting off from it, going backwards past it, or being put beyond it.")
    return section(
        say("The corners"),
        Rule(f"{bonus} {nothing}", say("Your own {home}:", home=terms.HOME), terms.HOME.icon),
        Rule(_visit(rules), say("Any other corner:"), terms.HOME.icon),
    )


def _visit(rules: FonzRules) -> str:
    if rules.corner_bad_throw < 1:
        text = later("If you stop there, draw a {pile} card.")
    elif rules.corner_bad_throw > 5:
        text = later("If you stop there, you lose {points}, and its owner, if it has one, gains {number}.")
    else:
        text = later(
            "If you stop there, throw the die. On {throws} you lose {points}, and its owner, if it has one, gains "
            "{number}. On anything higher, draw a {pile} card."
        )
    throws, number = throws_words(Outcome(1, rules.corner_bad_throw)), rules.corner_points
    return say(text, throws=throws, points=POINTS.counted(number), number=number, pile=terms.CRUISIN)


def _cards_to_keep(spec: FonzSpec) -> Section:
    def held(kind: str, text: str, lead: str = "") -> Rule | None:
        in_deck = any(card.kind == kind for card in spec.cards)
        return Rule(text, lead or _lead(terms.CARD_TERMS[kind].label)) if in_deck else None

    points, kinds = terms.SHORT_POINTS.many, {"hangout": terms.HANGOUT, "date": terms.DATE}
    return section(
        say("Cards to keep"),
        held(
            "stay_out_late", say("You may add one to any card that you cash in, for its {points} too.", points=points)
        ),
        held("score_points", say("You may add one to a {date} that you cash in, but not to a {hangout}.", **kinds)),
        say("You must be able to pay any price on an added card as well.")
        if any(card.price for card in spec.cards if card.kind in ("stay_out_late", "score_points"))
        else None,
        held(
            "cancel_nerd",
            say(
                "It is spent to save you from losing {points} after you lose a {race}.",
                points=points,
                race=terms.SHORT_RACE,
            ),
            say("{card} (house rule):", card=terms.CANCEL_NERD.label),
        )
        if spec.rules.cancel_only_after_drag
        else held(
            "cancel_nerd",
            say("It is spent to save you from losing {points} on any {nerd} space.", points=points, nerd=terms.NERD),
        ),
    )


def _races(rules: FonzRules, has_nerd: bool) -> Section:
    if terms.is_driving():
        racing = later("Otherwise, line up on START and take turns to throw and drive, challenger first.")
        loser = later("Then the winner parks the loser on any {nerd}, at its usual cost.")
    else:
        racing = later("Otherwise, line up on START and take turns to throw and move, challenger first.")
        loser = later("Then the winner sends the loser to any {nerd}, at its usual cost.")
    winning = say(
        "The first to get beyond space {number} of the {strip} wins {points}.",
        number=rules.strip_length,
        strip=terms.STRIP,
        points=POINTS.counted(rules.drag_win_points),
    )
    afterwards = (
        say("The winner goes straight to any space but a {drag} and does what it says.", drag=terms.DRAG),
        say(loser, nerd=terms.NERD) if has_nerd else say("The loser goes back to the space that they came from."),
        say("Neither collects for passing {home}.", home=terms.HOME),
        say("Play goes on with the player after the one whose turn it was."),
    )
    return section(
        terms.RACE.heading,
        say(
            "The challenger, and then the opponent, may chicken out. Whoever does loses {points}, the other gains "
            "{number}, and there is no race.",
            points=POINTS.counted(rules.chicken_points),
            number=rules.chicken_points,
        ),
        f"{say(racing)} {winning}",
        " ".join(afterwards),
    )
