"""What a table does about a faulty item: set it aside, and flag it for the editors."""

from cards.engine.game import AnyGame
from cards.language import later, say
from cards.refusal import Refusal
from cards.services.play import matches
from cards.services.play.rooms import Visit
from cards.services.rate_limit import Limit
from cards.text import clean

MAX_REASON = 300
#: A whole pub may be behind one address, and all may flag the same question.
FLAGS = Limit("flag", 300, 10, later("Too many flags from your address."))


def may_void(visit: Visit, game: AnyGame) -> bool:
    return bool(game.voidable) and (visit.is_host or visit.game.screen.referee.may_void(game, visit.seats))


@matches.retried
def void(visit: Visit, version: int, reason: str) -> None:
    """Go on with another item in place of this one. With a reason, the editors are told."""
    visit.require_part()
    game = matches.resume(matches.in_round(visit.room, version))
    if not (item := game.voidable):
        raise Refusal("no_question", say("There is nothing in play to set aside."))
    if not may_void(visit, game):
        raise Refusal("not_allowed", say("Ask the reader or the host to set this aside."))
    reason = _checked_reason(reason, visit.address)
    matches.store(visit.room, game, "void", None, game.void())
    if reason:
        visit.game.screen.referee.flag(item, reason)


def void_and_flag(visit: Visit, version: int, shown_in: int | None, reason: str) -> None:
    """An item that is not the one in play, as when the game went on while the reason was typed, is only flagged."""
    match = matches.current(visit.room)
    if not shown_in or (version >= match.round_version and _shown(visit, shown_in) == matches.resume(match).voidable):
        void(visit, version, reason)
    else:
        flag(visit, shown_in, reason)


def flag(visit: Visit, shown_in: int, reason: str) -> None:
    """Flag an item, named by the version of the step that showed it."""
    visit.require_part()
    item = _shown(visit, shown_in)
    visit.game.screen.referee.flag(item, _checked_reason(clean(reason) or "Flagged during a game.", visit.address))


def _shown(visit: Visit, version: int) -> str:
    steps = matches.current(visit.room).steps.filter(version=version).values_list("events", flat=True)
    if not (shown := visit.game.screen.referee.items_shown(event for events in steps for event in events)):
        raise Refusal("no_question", say("That did not come up in this game."))
    return shown[-1]


def _checked_reason(reason: str, address: str) -> str:
    reason = clean(reason)
    if len(reason) > MAX_REASON:
        raise Refusal("reason_too_long", say("Say what is wrong in at most {n} characters.", n=MAX_REASON))
    if reason:
        FLAGS.spend(address)
    return reason
