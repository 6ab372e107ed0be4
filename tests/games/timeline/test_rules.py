from dataclasses import replace
from random import Random

import pytest

from cards.engine.questions import Question
from cards.games.timeline.rules.cards import card_of, cards_of
from cards.games.timeline.rules.options import TimelineOptions
from cards.games.timeline.rules.rulebook import RULEBOOK
from cards.refusal import Refusal
from tests.games.timeline.examples import deck

#: Two cards of each year from 1900, so cards 0 and 1 are of 1900 and card 2 of 1901.
YEARS = deck([1900 + n // 2 for n in range(100)])


def start(seats=3, spec=YEARS, seed=1, **options):
    return RULEBOOK.start(spec, TimelineOptions(seats, **{"opener": 0} | options), seed)[0]


def table(year, *lines, **options):
    """A game in which the first side holds a card of this year, and the sides have these lines."""
    game = start(len(lines), **options)
    game.lines = [[2 * (each - 1900) for each in line] for line in lines]
    game.held = 2 * (year - 1900) + 1
    return game


def play(game, *moves):
    for seat, move in moves:
        game.apply(move, seat)
    return [game.years(seat) for seat in range(game.seats)]


def take_turn(game, right):
    """Nobody bets. A miss needs a deck whose years all differ."""
    gap = sum(year < game.card.year for year in game.years(game.turn))
    game.apply(f"place:{gap if right else int(not gap)}", game.turn)
    while game.phase == "bet":
        game.apply("pass", game.waiting[0])
    game.apply("go_on")


def refusal(action, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **options)
    return refused.value


def test_t1_one_to_ten_sides_each_start_with_one_card():
    for seats in (1, 10):
        game = start(seats)
        assert [len(seat["line"]) for seat in game.view()["seats"]] == [1] * seats
        assert len({card for line in game.lines for card in line} | {game.held}) == seats + 1
    assert [refusal(start, seats).code for seats in (0, 11)] == ["seat_count"] * 2


@pytest.mark.parametrize(
    ("text", "answer", "year", "language"),
    [
        ("Who won in 1995?", "Blur", 1995, "en"),
        ("Who won in '95?", "Blur", 1995, "en"),
        ("Which system had a Start button?", "Windows 95", 1995, "en"),
        ("Which system had a Start button?", "Win95", 1995, "en"),
        ("Who won the 1994–95 league?", "Blackburn", 1995, "en"),
        ("Who hosted Euro 2004?", "Portugal", 2004, "en"),
        ("Which game had Rooney on its cover?", "FIFA 06", 2006, "en"),
        ("Which game had Kaká on its cover?", "FIFA 11", 2011, "en"),
        ("When did she marry?", "3 June 1995", 1995, "en"),
        ("Who won in nineteen ninety-five?", "Blur", 1995, "en"),
        ("Wer siegte neunzehnhundertvierundsiebzig?", "Deutschland", 1974, "de"),
        ("Wer gewann die WM 74?", "Deutschland", 1974, "de"),
        ("Quelle révolte ?", "Mai 68", 1968, "fr"),
        ("Что прошло в Москве?", "Олимпиада-80", 1980, "ru"),
        ("１９９５年に何が起きた？", "地震", 1995, "ja"),
        ("一九九七年发生了什么", "回归", 1997, "zh"),
        ("من فاز عام ١٩٩٥؟", "مصر", 1995, "ar"),
        ("Which album is MCMXC a.D.?", "Enigma's", 1990, "en"),
        ("Who was stabbed in 44 BC?", "Caesar", -44, "en"),
        ("Wer starb 323 v. Chr.?", "Alexander", -323, "de"),
        ("What began about 10,000 BC?", "Farming", -10000, "en"),
        ("What came out in 1995, and when?", "1995", 1995, "en"),
        ("Who?", "Nobody knows when", None, "en"),
    ],
)
def test_t1_a_question_that_gives_its_year_away_is_no_card(text, answer, year, language):
    assert card_of(Question("q", text, answer, 0, year), language) is None


@pytest.mark.parametrize(
    ("text", "answer", "year"),
    [
        ("Which film is set in 1912?", "Titanic", 1997),
        ("What cost $95, or 9.95 a month?", "A pager", 1995),
        ("Who won 95% of the vote on her 95th birthday?", "Gran", 1995),
        ("What struck Japan on 11 March?", "A tsunami", 2011),
        ("How many goals did he score?", "95", 1995),
        ("Which zip code had a show?", "90210", 1990),
        ("Who was stabbed on the Ides of March?", "Caesar", -44),
        ("Which MIX did they play?", "The long one", 1009),
    ],
)
def test_t1_other_numbers_give_nothing_away(text, answer, year):
    card = card_of(Question("q", text, answer, 0, year), "en")
    assert (card.text, card.answer, card.year) == (text, answer, year)


def test_t1_a_deck_needs_five_years_and_cards_for_three_rounds():
    assert refusal(start, 1, deck([None] * 9)).code == "no_years"
    few = deck([1990, 1991, 1992, 1993] * 5)
    few = few.with_items([*few.questions, Question("told", "Who won in 1994?", "Brazil", 0, 1994)])
    assert refusal(start, 1, few).message == (
        "Before or After needs cards of 5 different years, and this deck has 4."
        " 1 question is left out, as it gives its year away."
    )
    assert refusal(start, 3, deck(range(1900, 1911))).message == (
        "3 sides need 12 cards, and this deck has 11: enough for 2. Play in teams."
    )
    assert start(3, deck(range(1900, 1912))).waiting == [0, 1, 2]


def test_t2_a_card_shows_its_question_with_its_options_its_answer_and_its_picture():
    asked = Question("q", "Which is a band?", "Blur", 0, 1994, picture="a.jpg", options=("Blur", "Smear"))
    card = card_of(asked, "en")
    assert (card.text, card.answer, card.picture) == ("Which is a band?\nA) Blur\nB) Smear", "A) Blur", "a.jpg")
    assert card_of(replace(asked, options=("Blur", "Euro 94")), "en") is None


@pytest.mark.parametrize(
    ("answer", "year"),
    [("1969", 1969), ("In 1969.", 1969), ("'69", 1969), ("im Jahr 1969", 1969), ("1969年", 1969), ("в 1969 году", 1969),
     ("44 BC", -44), ("44 v. Chr.", -44), ("44 av. J.-C.", -44), ("AD 79", 79), ("nineteen sixty-nine", 1969)],
)  # fmt: skip
def test_t2_where_the_answer_is_the_year_it_shows_the_question_alone(answer, year):
    card = card_of(Question("q", "When was it?", answer, 0, year, options=(answer, "1066")), "en")
    assert (card.text, card.answer) == ("When was it?", "")


def test_t3_others_bet_in_secret_until_all_are_in():
    game = table(1925, [1910, 1920], [1930], [1940])
    assert game.legal_moves(0) == ["place:0", "place:1", "place:2"]
    assert game.legal_moves(1) == ["bet:0", "bet:1", "bet:2", "pass"]
    assert game.apply("bet:2", 1) == [{"kind": "sealed", "seat": 1}]
    assert [game.view(seats)["bet"] for seats in (0, 1, 2, (), (1, 2))] == [None, [1, 2], None, None, None]
    assert refusal(game.apply, "bet:0", 1).code == "stale"
    game.apply("place:0", 0)
    assert (game.waiting, refusal(game.apply, "place:2", 0).code) == ([2], "stale")
    assert game.apply("pass", 2)[-1]["outcome"]["bets"] == [[1, 2]]


def test_t3_bets_close_ten_seconds_after_the_placing():
    game = table(1925, [1910], [1930], [1940])
    assert (game.time_limit(30), refusal(game.time_out).code) == (0, "no_question")
    began = game.round
    game.apply("place:1", 0)
    assert (game.time_limit(0), game.round) == (10, began)
    assert game.time_out()[-1]["outcome"]["year"] == 1925
    assert refusal(game.apply, "bet:0", 2).code == "not_your_move"


def test_t3_on_one_screen_people_bet_in_turn_after_the_placing_with_no_clock():
    game = table(1925, [1910], [1930], [1940], [1941], [1942], bots=[1], one_screen=True)
    assert game.waiting == [0, 1]
    play(game, (0, "place:0"))
    assert (game.waiting, game.time_limit(30)) == ([2, 1], 0)
    play(game, (2, "bet:1"), (3, "all_pass"))
    assert game.waiting == [1]
    assert play(game, (1, "pass"))[2] == [1925, 1940]


@pytest.mark.parametrize(("gap", "stays"), [(0, False), (1, True), (2, True), (3, False)])
def test_t4_beside_a_card_of_the_same_year_either_side_is_right(gap, stays):
    game = table(1920, [1910, 1920, 1930])
    assert play(game, (0, f"place:{gap}")) == [[1910, 1920, *[1920] * stays, 1930]]


def test_t4_a_card_in_the_right_place_stays_whatever_was_bet():
    game = table(1925, [1910], [1930])
    assert play(game, (1, "bet:1"), (0, "place:1")) == [[1910, 1925], [1930]]


def test_t4_years_before_christ_come_first():
    game = start(1, deck([-44, -500, 79, 1066, 1900]))
    game.lines, game.held = [[1, 2]], 0
    assert play(game, (0, "place:1")) == [[-500, -44, 79]]


def test_t5_a_wrong_card_goes_to_the_first_right_bet_clockwise_or_aside():
    game = table(1925, [1901, 1949], [1902], [1910], [1903])
    game.turn = 2
    lines = play(game, (1, "bet:1"), (0, "bet:1"), (3, "bet:0"), (2, "place:0"))
    assert lines == [[1901, 1925, 1949], [1902], [1910], [1903]]
    assert play(table(1925, [1910], [1930]), (1, "bet:0"), (0, "place:0")) == [[1910], [1930]]


@pytest.mark.parametrize(("last_is_right", "winners"), [(False, (1,)), (True, (0, 1))])
def test_t6_the_round_is_played_out_and_equal_lines_share_the_win(last_is_right, winners):
    game = start(3, deck(range(1900, 1940)), opener=1, rules={"goal": 2})
    take_turn(game, True)
    take_turn(game, False)
    assert (game.winners, game.turn) == ((), 0)
    take_turn(game, last_is_right)
    assert game.winners == winners


def test_t6_with_too_few_cards_for_another_round_the_longest_line_wins():
    game = start(3, deck(range(1900, 1914)))
    while not game.winners:
        take_turn(game, game.turn == 2)
    assert (game.rules.goal, game.turns, len(game.pile), game.winners) == (10, 9, 2, (2,))


@pytest.mark.parametrize(("right", "turns", "score"), [(False, 3, 1), (True, 14, 15)])
def test_t6_alone_play_goes_on_to_the_third_mistake_or_the_last_card(right, turns, score):
    game = start(1, deck(range(1900, 1915)))
    while not game.winners:
        take_turn(game, right)
    assert (game.turns, len(game.lines[0])) == (turns, score)


def test_a_goal_out_of_range_is_refused():
    assert [refusal(start, rules={"goal": goal}).code for goal in (1, 31)] == ["bad_rule"] * 2


def test_cards_of_earlier_games_come_up_last():
    spec = deck(range(1900, 1912))
    game, order = start(1, spec, avoid=[f"q{n}" for n in range(6)]), []
    while not game.winners:
        order.append(game.held < 6)
        take_turn(game, True)
    assert order == [False] * 5 + [True] * 6


def test_a_card_is_never_set_aside_at_the_cost_of_another_sides_turn():
    game = start(2, deck(range(1900, 1908)))
    while game.voidable:
        game.void()
    take_turn(game, True)
    take_turn(game, True)
    assert game.winners == (0, 1)


def test_a_harder_bot_places_more_cards_rightly():
    def score(skill):
        total, luck = 0, Random(1)
        for seed in range(60):
            game = start(1, seed=seed, bots=[0])
            while game.waiting:
                game.apply(RULEBOOK.bot_move(game, 0, skill, luck))
            total += len(game.lines[0])
        return total

    assert len(cards_of(YEARS)) == 100
    assert score("easy") < score("normal") < score("hard")
