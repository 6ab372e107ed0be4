import re
from dataclasses import replace

import pytest

from cards.games.fonz.printed.board import fonz_board
from cards.games.fonz.printed.juke_box import juke_box
from cards.printing.boards.board import board_of
from cards.refusal import Refusal
from tests.printing.proofs import diner, printed, printout, texts


def test_the_fonz_board_shows_the_decks_own_numbers():
    (text,) = texts(printed(diner(goal=21, garage_money=7, strip_length=14), part="board", one_page=True))
    assert "FIRST TO 21 COOL POINTS" in text and "Earn $7" in text
    assert " 14 " in text and " 15 " not in text


def test_larger_prices_bring_larger_notes():
    def notes(**rules):
        pages = [page for page in texts(printed(diner(**rules), part="kit")) if page.startswith("Money")]
        return set(re.findall(r"\$(\d+)(?= \$| Bank)", " ".join(pages)))

    assert notes() == {"1", "5", "10"}
    assert notes(garage_money=60) == {"1", "5", "10", "50", "100"}


def test_the_fonz_list_says_what_each_card_does():
    (text,) = texts(printed(diner({"kind": "date", "title": "Sock Hop", "price": 4, "points": 7}), part="list"))
    assert "Sock Hop" in text and "pay $4 and gain 7" in text
    assert "1 CARD" in text and "QUIZMASTER" not in text.upper()


def test_the_list_names_an_untitled_card_that_no_font_can_set_by_its_text():
    spec = diner({"kind": "instant", "title": "", "text": "Flat tire \U00013000"})
    (problem,) = printout(spec, part="list").problems
    assert "“Flat tire" in problem.text


def test_there_is_a_spot_for_each_place_where_a_piece_can_stand():
    spec = diner(goal=20, strip_length=7)
    board = board_of(fonz_board, spec)
    assert [len(board.spaces), *map(len, board.lanes), len(board_of(juke_box, spec).points)] == [8, 9, 9, 21]
    assert all(0 < spot.x < board.drawing.width and 0 < spot.y < board.drawing.height for spot in board.spaces)
    assert len({(spot.x, spot.y) for spot in board.spaces}) == 8


def test_a_fonz_card_shows_its_price_and_points_as_many_times_as_it_has_copies():
    front, back = texts(printed(diner({"kind": "date", "title": "Sock Hop", "price": 4, "points": 7, "copies": 3})))
    assert front.count("Sock Hop") == front.count("$4") == back.count("To Do") == 3
    assert "7 COOL" in front


def test_a_title_that_a_fonz_back_has_no_room_for_is_not_dropped_in_silence():
    (problem,) = printout(replace(diner(), title="A very long title " * 10)).problems
    assert problem.level == "warning" and "is left off the backs" in problem.message


def test_a_board_with_no_spaces_is_refused():
    with pytest.raises(Refusal) as refused:
        printed(replace(diner(), spaces=()), part="board")
    assert refused.value.code == "empty_board"
