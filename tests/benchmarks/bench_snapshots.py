"""What snapshots of a deck of 50,000 questions cost: in the database, at a game's start, and with 50 in play.

The real server runs in a process of its own, and its CPU time and peak memory are read from Linux's /proc. A question
is edited with raw SQL before each game starts. Moves then go round the 50 games in turn, which is the worst order for
any cache, and are set against as many in 50 games of one snapshot. Last, a fresh server opens all 50.
"""

import re
import tempfile
from pathlib import Path

from tests.benchmarks.devices import Device, cpu_used
from tests.benchmarks.measure import report
from tests.studio import Studio

QUESTIONS, SNAPSHOTS, ROUNDS = 50_000, 50, 8
GROW = f"""
from cards.services.decks.find_deck import find_deck
from cards.services.server.prepare_home import prepare_home
from tests.benchmarks.bench_check import grow, rows
prepare_home(print)
grow(find_deck("nineties"), rows({QUESTIONS}))
"""


def peak_megabytes(server):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) / 1024


def database_megabytes(studio):
    if studio.database:
        return studio.sql("SELECT pg_database_size(current_database())")[0][0] / 2**20
    pages = "(SELECT * FROM pragma_page_count) - (SELECT * FROM pragma_freelist_count)"
    return studio.sql(f"SELECT ({pages}) * (SELECT * FROM pragma_page_size)")[0][0] / 2**20


def start_games(studio, server, *, editing):
    """The games, and what each cost the server in seconds and the database in MB."""
    studio.sql("DELETE FROM cards_allowance")
    games, seconds, size = [], cpu_used(server), database_megabytes(studio)
    for number in range(SNAPSHOTS):
        if editing:
            studio.sql(f"UPDATE cards_question SET answer = 'Edited' WHERE id = {700 + number * 991}")
        games.append(game := Device(server.url))
        game.ask("/play/new/nineties/")
        game.home = game.ask("/play/new/nineties/", {}).headers["Location"]
        game.page = game.ask(game.home).text
        game.connection.close()
    return games, (cpu_used(server) - seconds) / SNAPSHOTS, (database_megabytes(studio) - size) / SNAPSHOTS


def seconds_a_move(server, games, rounds=ROUNDS):
    """Always a miss, so that no game ends."""
    before = cpu_used(server)
    for game in games * rounds:
        status, _ = game.send(game.moves[-1])
        assert status == 200
        game.connection.close()
    return (cpu_used(server) - before) / len(games) / rounds


def main():
    with tempfile.TemporaryDirectory() as folder, Studio(Path(folder) / "home") as studio:
        studio.python(GROW)
        server, size = studio.serve("--no-worker"), database_megabytes(studio)
        start_games(studio, server, editing=False)
        report("The first snapshot, with 50 games", database_megabytes(studio) - size, unit="MB")
        alike, unchanged, _ = start_games(studio, server, editing=False)
        one = min(seconds_a_move(server, alike) for _ in range(2))

        games, edited, added = start_games(studio, server, editing=True)
        assert studio.sql("SELECT COUNT(*) FROM cards_snapshot") == [(SNAPSHOTS + 1,)]
        report("One edit and a game add", added, unit="MB", at_most=1)
        detail = f"{unchanged * 1000:.0f} ms against {edited * 1000:.0f} ms"
        report("Starting a game, unchanged against edited", unchanged / edited, at_most=0.2, detail=detail)
        many = min(seconds_a_move(server, games) for _ in range(2))
        detail = f"{many * 1000:.1f} ms against {one * 1000:.1f} ms"
        report(f"A move with {SNAPSHOTS} snapshots in play against one", many / one, at_most=2, detail=detail)
        report("The server's peak memory", peak_megabytes(server), unit="MB", at_most=400)

        server.terminate()
        server.wait()
        fresh = studio.serve("--no-worker", port=server.url.rpartition(":")[2])
        report("A game's first move after a restart", seconds_a_move(fresh, games, 1) * 1000, unit="ms")
        report("That server's peak memory", peak_megabytes(fresh), unit="MB", at_most=400)


if __name__ == "__main__":
    main()
