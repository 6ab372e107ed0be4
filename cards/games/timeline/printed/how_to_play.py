"""The rules in our own words, with the engine's numbers."""

from cards.engine.questions import QuestionDeck
from cards.games.timeline.rules.options import BET_SECONDS, FEWEST_SIDES, GOAL, MISTAKES, MOST_SIDES
from cards.language import say, say_count
from cards.printing.how_to_play import Rule, Section, section


def how_to_play(spec: QuestionDeck, goal: int = GOAL) -> list[Section]:
    return [
        section(
            say("Before or After"),
            say(
                "Build the longest line of events, in the order of their years. You never have to name a year: "
                "only to know what came before and what came after."
            ),
            say(
                "From {fewest} to {most} sides can play, and a side is one person or a team.",
                fewest=FEWEST_SIDES,
                most=MOST_SIDES,
            ),
        ),
        section(
            say("Getting ready"),
            say("Shuffle the cards without looking at the years, and stack them with the years down."),
            say("Each side takes the betting tokens of one colour, and one card, which it turns year up."),
            say("Draw lots for who goes first. Turns then go clockwise."),
            paper_only=True,
        ),
        section(
            say("A turn"),
            Rule(
                say(
                    "Take the top card, without seeing its year, and put it into a gap of your line: before the "
                    "first card, between two, or after the last. Earlier years go to the left."
                ),
                say("Place."),
                "question",
            ),
            Rule(
                say_count(
                    BET_SECONDS,
                    "Meanwhile every other side may secretly bet on a gap of that line. Bets close when all are in, "
                    "or {n} second after the placing. A wrong bet costs nothing.",
                    "Meanwhile every other side may secretly bet on a gap of that line. Bets close when all are in, "
                    "or {n} seconds after the placing. A wrong bet costs nothing.",
                ),
                say("Bet."),
                "coins",
            ),
            Rule(
                say(
                    "The year is shown. A card in the right place stays in your line. Beside a card of the same "
                    "year, either side of it is right."
                ),
                say("Turn it over."),
                "eye",
            ),
            Rule(
                say(
                    "A card in the wrong place goes to the first side clockwise that bet rightly, into its right "
                    "place in that side's line. If none did, it is put aside."
                ),
                say("Wrong?"),
                "hourglass-half",
            ),
        ),
        section(
            say("Betting with tokens"),
            say(
                "Count the gaps from the left of the line, leaving out the new card. Gap 1 is before the earliest "
                "card. In the line 1969, 1989, 2001, a card of 1975 belongs in gap 2."
            ),
            say("Put down the token with that number, face down. Show it with the year, and then take it back."),
            say("For a gap past {highest}, put down two tokens that add up to it.", highest=GOAL),
            paper_only=True,
        ),
        section(
            say("Winning"),
            Rule(
                say_count(
                    goal,
                    "A round gives every side a turn. The game is over when a round ends with {n} card or more in "
                    "a line, or with too few cards left for another round.",
                    "A round gives every side a turn. The game is over when a round ends with {n} cards or more in "
                    "a line, or with too few cards left for another round.",
                )
            ),
            Rule(say("The longest line wins, and equal lines share the win."), icon="trophy"),
        ),
        section(
            say("Playing alone"),
            say_count(
                MISTAKES,
                "Go on until you have made {n} mistake, or the cards run out. Your line's length is your score.",
                "Go on until you have made {n} mistakes, or the cards run out. Your line's length is your score.",
            ),
        ),
    ]
