"""Before or After on paper: a card for each event, betting tokens, the rules and a box."""

from cards.printing.printed import Printed

PRINTED = Printed(
    content="questions in its categories",
    pack="cards.games.timeline.printed.pack.TimelinePack",
    rules="cards.games.timeline.printed.how_to_play.how_to_play",
    kit="cards.games.timeline.printed.kit.timeline_kit",
)
