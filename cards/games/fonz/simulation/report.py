"""What a result says of colours, piles, points and cards, in the deck's own terms."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from cards.balance.charts import Bar, Chart, Series, bars, lines, number, percent
from cards.balance.simulation.chance import per
from cards.balance.simulation.fairness import judge_fairness
from cards.balance.simulation.report import Answer, Grouping, Report, Side
from cards.games.fonz.rules import terms
from cards.games.fonz.simulation.result import CardWorth, FonzResult
from cards.games.fonz.simulation.table import RACE_TURNS
from cards.terms import using
from cards.text import counted, shortened

CARD_COLUMNS = ("Drawn a game", "Used", "Left in hand", "Points", "Money", "Opponents' points", "Opponents' money")
CARDS_CAPTION = (
    "Points and money are for each time that a card is drawn. A card that happens at once is credited with all that"
    " follows from it, such as the space that it leads to. A held card brings nothing until it is used."
)


class FonzReport(Report[FonzResult]):
    heading = "Points and money"
    why_capped = "Points are lost about as fast as they are won, or the goal is too far."

    def own_pace(self, turn_seconds: int, card_seconds: int) -> str:
        return f", {card_seconds} more for each card drawn or cashed, and {turn_seconds * RACE_TURNS} for each race"

    def own_answers(self) -> list[Answer]:
        played = [row for row in self.result["colours"] if row["of"]]
        names = [row["colour"].capitalize() for row in played]
        fairness = judge_fairness(self.result["players"], "colour", names, [*played])
        return [Answer("colours", "Is it fair by colour?", *fairness), _piles(self.result)]

    def own_groupings(self) -> list[Grouping]:
        from cards.printing.boards.colours import PIECES  # JSON does not wait for the printing toolkit.

        sides = [Side(row["colour"].capitalize(), row, PIECES[row["colour"]]) for row in self.result["colours"]]
        return [Grouping("Colour", "Of the games that it is in. Each opens equally often.", sides)]

    def own_charts(self) -> list[Chart]:
        return [*_time_charts(self.result), _sources_chart(self.result)]

    def own_printout(self) -> list[Chart | str]:
        rows = tuple((shortened(f"{c['number']} {c['title']}", 26), *cells) for c, cells in card_rows(self.result))
        heads = ["\n".join(column.split(" ", 1)) for column in CARD_COLUMNS]
        return [
            _sources_chart(self.result),
            Chart("What each card is worth", "", ("Card", *heads), rows),
            CARDS_CAPTION,
            "Landings, and points and money over time, are in --json and on the deck's Simulate page.",
        ]


def _in_its_terms(result: FonzResult) -> AbstractContextManager[None]:
    return using(result.get("terms", {}))


def card_rows(result: FonzResult) -> list[tuple[CardWorth, tuple[str, ...]]]:
    """Each card with its cells under `CARD_COLUMNS`, those that gain most on the opponents first."""
    rows: list[tuple[CardWorth, tuple[str, ...]]] = []
    for card in sorted(result["cards"], key=lambda card: (card["their_points"] - card["points"], card["number"])):
        drawn = card["drawn"]
        used = f"{per(card['used'], drawn):.0%}" if drawn else "–"
        left = f"{per(card['left'], drawn):.0%}" if drawn and card["kind"] != "instant" else "–"
        with _in_its_terms(result):
            own = _signed(card["points"]), _signed(card["money"], terms.money_as)
            theirs = _signed(card["their_points"]), _signed(card["their_money"], terms.money_as)
        rows.append((card, (number(drawn / result["games"]), used, left, *own, *theirs)))
    return rows


def _signed(value: float, write: Callable[[str], str] = str) -> str:
    return ("+" if value > 0 else "−") + write(f"{abs(value):.2f}") if round(value, 2) else "–"


def _piles(result: FonzResult) -> Answer:
    empty = [pile for pile in result["empty_piles"] if pile["count"]]
    with _in_its_terms(result):
        sentences = [
            f"In {percent(pile['share'])} of games someone finds the {terms.PILE_TERMS[pile['pile']]} pile empty."
            for pile in empty
        ] or ["Used cards go back under their piles, and nobody found one empty."]
    if cut := result["turns_cut_short"]:
        sentences.append(f"Effects looped until a turn had to be ended {counted(cut, 'time')}.")
    often = any(pile["share"] > 0.05 for pile in empty)
    headline = "A pile runs out" if often else "The piles last"
    return Answer("supply", "Will it run out?", headline, " ".join(sentences), "note" if often or cut else "good")


def _causes(result: FonzResult) -> dict[str, str]:
    with _in_its_terms(result):
        return {
            "cashed": "Cashing in",
            "passed_home": f"Passing {terms.HOME}",
            "drag_won": f"Winning {terms.SHORT_RACE.with_article}",
            "drag_lost": f"Losing {terms.SHORT_RACE.with_article}",
            "chickened": "Chickening out",
            "opponent_chickened": "An opponent chickening out",
            "visitor": f"A visitor at {terms.HOME}",
            "corner": "Stopping at another corner",
            "nerd": terms.NERD.label,
            "card": f"{terms.CRUISIN.label} cards",
            "party": f"The {terms.A_PARTY}",
        }


def _sources_chart(result: FonzResult) -> Chart:
    values, causes = [], _causes(result)
    for row in result["points_from"]:
        name, both = causes.get(row["cause"], row["cause"]), row["gained"] and row["lost"]
        ways = (("gained", row["gained"]), ("lost", -row["lost"]))
        values += [Bar(f"{name}: {way}" if both else name, points) for way, points in ways if points]
    values.sort(key=lambda bar: -bar.value)
    return bars("Where points come from", values, columns=("Source", "Points"), caption="For one player in one game.")


def _time_charts(result: FonzResult) -> list[Chart]:
    caption = "The average in the games still going. A round is a turn for each player."
    charts = []
    with _in_its_terms(result):
        units = {"points": terms.POINTS.heading, "money": terms.MONEY.heading}
    for what, unit in units.items():
        series = [
            Series(name, [(row["round"], row[f"{who}_{what}"]) for row in result["rounds"]])
            for who, name in (("winner", "The player who goes on to win"), ("others", "The others"))
        ]
        charts.append(lines(f"{what.capitalize()} over time", series, x_label="Round", y_label=unit, caption=caption))
    return charts
