"""Each number and order that the rules sheet or the board states is read from it, and then played."""

import re

import pytest

from cards.games.fonz.printed.board import home_hints
from cards.games.fonz.printed.how_to_play import how_to_play
from cards.games.fonz.rules.effects import Effect
from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.spec import FonzRules
from tests.engine.tables import (
    BOARD,
    CANCEL,
    CRUISIN,
    DATE,
    DRAG,
    GARAGE,
    HANGOUT,
    NERD,
    PARTY,
    WHITE,
    fonz,
    fonz_spec,
    give,
    kinds,
    land,
    money,
    points,
    spaces,
    start,
    throw,
    with_card,
)
from tests.printing.proofs import printed, texts

#: No two are alike, so that one stated in another's place is noticed.
RULES = FonzRules(
    goal=39, start_points=15, start_money=12, start_cards=2, garage_money=11, nerd_points=3, home_money=10,
    home_points=5, corner_bad_throw=4, corner_points=6, chicken_points=7, drag_win_points=8, strip_length=9,
    head_start=1,
)  # fmt: skip
SPEC = fonz_spec(rules=RULES)
BLUE_HOME, LAST = 8, len(BOARD) - 1


def sheet(spec):
    return " ".join(f"{rule.lead} {rule.text}" for section in how_to_play(spec) for rule in section.rules)


def stated(words, text=None):
    """The numbers that stand where `words` has #."""
    found = re.search(re.escape(words).replace(r"\#", r"(\d+)"), text or sheet(SPEC))
    assert found, words
    return [int(number) for number in found.groups()]


def changes(game, act):
    """Of each player's points, and of their money."""
    before = points(game), money(game)
    act()
    pairs = zip((points(game), money(game)), before, strict=True)
    return [[now - was for now, was in zip(*pair, strict=True)] for pair in pairs]


def test_the_start():
    cool, dollars, cards = stated("with # cool points, $# and # Sumthin' To Do cards")
    extras = [0, *stated("an extra $#, the third with $# and the fourth with $#")]
    game, _ = start(SPEC, FonzOptions(seats=4, opener=0), 1)
    assert [(p.points, p.money, len(p.hand)) for p in game.players] == [(cool, dollars + n, cards) for n in extras]
    assert stated("put your record on # on the juke box") == [cool]
    assert "another keeps everyone's score" in sheet(SPEC)


def test_the_goal_is_reached_even_in_anothers_turn():
    (goal,) = stated("Be the first to have # cool points. The game ends the moment anyone does")
    for short, winner in ((1, None), (0, 1)):
        game = fonz(SPEC)
        game.players[1].points = goal - RULES.corner_points - short
        land(game, BLUE_HOME)
        throw(game, 1)
        assert game.winner == winner


def test_the_simple_spaces():
    game = fonz(SPEC)
    assert changes(game, lambda: land(game, GARAGE)) == [[0, 0], [*stated("Garage: Earn $#."), 0]]
    assert changes(game, lambda: land(game, NERD)) == [[0, -stated("Hey Nerd: Lose # cool points.")[0]], [0, 0]]


def test_exactly_one_card_must_be_cashed_in():
    stated("you must cash in one hang-out or date")
    game = fonz(SPEC)
    give(game, 0, DATE, HANGOUT)
    land(game, WHITE)
    assert game.choices(game.steps[-1]) == [f"cash:{DATE}", f"cash:{HANGOUT}"]
    game.apply(f"cash:{DATE}")
    assert (game.turn, game.players[0].hand) == (1, [HANGOUT])


@pytest.mark.parametrize(("value", "words"), [(3, "1–3: Pay $#."), (4, "4–5: Gain # cool points.")])
def test_the_party_table(value, words):
    game, (amount,) = fonz(SPEC), stated(words)
    land(game, PARTY)
    gained, earned = changes(game, lambda: throw(game, value))
    assert (gained[0], earned[0]) == ((0, -amount) if "Pay" in words else (amount, 0))


def test_your_own_home():
    dollars, cool = stated("Drive past it and collect $# and # cool points. Stop on it and you get only the money.")
    assert stated("Red passes: $# + # points\nRed stops: $#", home_hints(RULES, "red")[0]) == [dollars, cool, dollars]
    for first, value, expected in ((LAST, 2, [cool, dollars]), (LAST, 1, [0, dollars]), (0, 1, [0, 0])):
        game = fonz(SPEC)
        game.players[0].space, game.piles = first, {pile: [] for pile in game.piles}
        assert [each[0] for each in changes(game, lambda: throw(game, value))] == expected  # noqa: B023


@pytest.mark.parametrize("effect", [Effect("move", GARAGE - CRUISIN - 8), Effect("go_to", space="garage")])
def test_a_cards_move_sets_off_its_space_and_earns_nothing_backwards_or_by_being_put(effect):
    game = with_card(effect, spec={"rules": RULES})
    stated("If a card or a table moves you, do what your new space says too.", sheet(game.spec))
    stated("You earn nothing for setting off from it, going backwards past it, or being put beyond it.")
    game.players[0].home = CRUISIN - 1 if effect.kind == "move" else CRUISIN + 1
    assert changes(game, lambda: land(game, CRUISIN)) == [[0, 0], [RULES.garage_money, 0]]


@pytest.mark.parametrize("value", range(1, 7))
def test_a_visitors_throw(value):
    highest, loss, gain = stated("On 1–# you lose # cool points, and its owner, if it has one, gains #.")
    on_the_space = "1–#: lose # points, Blue gains #\n#–6: draw a Cruisin' card"
    assert stated(on_the_space, home_hints(RULES, "blue")[1]) == [highest, loss, gain, highest + 1]
    game = fonz(SPEC)
    land(game, BLUE_HOME)
    drew = "drew" in kinds(throw(game, value))
    expected = [0, 0] if value > highest else [-loss, gain]
    assert (drew, [each - RULES.start_points for each in points(game)]) == (value > highest, expected)


@pytest.mark.parametrize("chicken", [0, 1])
def test_chickening_out(chicken):
    stated("The challenger, and then the opponent, may chicken out.")
    loss, gain = stated("Whoever does loses # cool points, the other gains #, and there is no race.")
    game = fonz(SPEC)
    land(game, DRAG)
    if chicken:
        game.apply("race")
    gained, _ = changes(game, lambda: game.apply("chicken"))
    assert (gained[chicken], gained[1 - chicken], game.race) == (-loss, gain, [])


def test_a_race_that_a_card_starts_for_someone_else():
    game = with_card(Effect("drag", target="opponent"), spec={"rules": RULES}, seats=4)
    length, prize = stated("challenger first. The first to get beyond space # of the drag strip wins # cool points.")
    stated("any space but a Drag and does what it says. Then the winner parks the loser on any Hey Nerd, at its usual")
    stated("Neither collects for passing Home. Play goes on with the player after the one whose turn it was.")
    land(game, CRUISIN)
    for chosen in ("name:2", "name:3", "race", "race"):
        game.apply(chosen)
    for seat, value in ((2, 6), (3, 1), (2, length - 6), (3, 1)):
        assert game.decider == seat
        throw(game, value)
    assert changes(game, lambda: throw(game, 1))[0] == [0, 0, prize, 0]
    assert f"go:{DRAG}" not in game.choices(game.steps[-1])
    assert changes(game, lambda: game.apply(f"go:{GARAGE}")) == [[0] * 4, [0, 0, RULES.garage_money, 0]]
    assert changes(game, lambda: game.apply(f"go:{NERD}")) == [[0, 0, 0, -RULES.nerd_points], [0] * 4]
    assert (spaces(game)[2:], game.turn) == ([GARAGE, NERD], 1)


@pytest.mark.parametrize("only_after_drag", [False, True])
def test_where_cancel_a_nerd_saves_you(only_after_drag):
    game = fonz(fonz_spec(rules=FonzRules(cancel_only_after_drag=only_after_drag)))
    give(game, 0, CANCEL)
    assert ("cancelled_nerd" in kinds(land(game, NERD))) == ("on any Hey Nerd space" in sheet(game.spec))


def test_the_board_says_whose_each_home_is_and_where_a_race_starts_and_ends():
    (text,) = texts(printed(SPEC, part="board", one_page=True))
    assert all(f"{colour} passes: $10 + 5 points" in text for colour in ("Red", "Blue", "Yellow", "Green"))
    assert [text.count(words) for words in ("Visitors throw the die", "START", "FINISH")] == [4, 1, 1]
