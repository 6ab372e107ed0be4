"""Running the effect of a Cruisin' card or a party result."""

from cards.games.fonz.rules import changes
from cards.games.fonz.rules.checks import spaces_named
from cards.games.fonz.rules.effects import Effect
from cards.games.fonz.rules.state import FonzState, Step


def aim_effect(game: FonzState, step: Step) -> None:
    """Work out whom it befalls."""
    assert step.effect
    if step.effect.target == "opponent":
        game.steps.append(step._replace(kind="aim"))
    else:
        seats = [step.seat] if step.effect.target == "self" else game.others(step.seat)  # HA12
        game.steps += [_befalling(step, seat) for seat in reversed(seats)]


def aim(game: FonzState, step: Step, move: str) -> None:
    opponent = int(move.removeprefix("name:"))
    game.log({"kind": "aimed", "seat": step.seat, "other": opponent, "card": step.card})
    game.steps.append(_befalling(step, opponent))


def befall(game: FonzState, step: Step) -> None:
    seat, effect = step.seat, step.effect
    assert effect
    match effect.kind:
        case "points":
            changes.points(game, seat, effect.amount, step.cause, step.card)
        case "money" if effect.transfer:
            _transfer(game, step, effect.amount)
        case "money":
            changes.money(game, seat, effect.amount, step.cause, step.card)
        case "move":
            changes.travel(game, seat, effect.amount, step.cause)  # HA35
        case "go_to":
            _go_to(game, seat, effect, step.cause)
        case "draw":
            _again(game, step)
            if not changes.draw(game, seat, effect.pile) and step.times > 1:
                game.steps.pop()
        case "lose_card":
            game.steps.append(step._replace(kind="lose"))
        case "miss_turn":
            game.players[seat].misses += step.times
            game.log({"kind": "will_miss", "seat": seat, "turns": step.times, "total": game.players[seat].misses})
        case "drag":
            game.steps.append(Step("challenge", seat))
        case "die_table":
            game.steps.append(step._replace(kind="table"))


def table(game: FonzState, step: Step, _: str) -> None:
    assert step.effect
    changes.throw_on_table(game, step, step.effect.table, step.cause)


def take(game: FonzState, step: Step, move: str) -> None:
    assert step.other is not None
    card = int(move.removeprefix("card:"))
    game.players[step.other].hand.remove(card)
    game.players[step.seat].hand.append(card)
    game.log(
        {"kind": "took", "seat": step.seat, "other": step.other, "card": card, "title": game.spec.cards[card].name}
    )
    _again(game, step)


def lose(game: FonzState, step: Step, move: str) -> None:
    card = int(move.removeprefix("card:"))
    changes.spend(game, step.seat, card)
    game.log({"kind": "lost", "seat": step.seat, "card": card, "title": game.spec.cards[card].name})
    _again(game, step)


def _befalling(step: Step, seat: int) -> Step:
    assert step.effect
    times = max(step.effect.amount, 1)
    if step.effect.kind == "take_card":
        return step._replace(kind="take", other=seat, times=times)
    if step.effect.transfer:
        return step._replace(kind="befall", other=seat)
    return step._replace(kind="befall", seat=seat, times=times)


def _transfer(game: FonzState, step: Step, amount: int) -> None:
    assert step.other is not None
    payer, paid = (step.seat, step.other) if amount > 0 else (step.other, step.seat)
    handed = min(abs(amount), game.players[payer].money)  # HA29
    changes.money(game, payer, -abs(amount), step.cause, step.card)
    changes.money(game, paid, handed, step.cause, step.card)


def _again(game: FonzState, step: Step) -> None:
    if step.times > 1:
        game.steps.append(step._replace(times=step.times - 1))


def _go_to(game: FonzState, seat: int, effect: Effect, cause: str) -> None:
    player, size = game.players[seat], len(game.spec.spaces)
    spaces = [player.home] if effect.space.casefold() == "home" else spaces_named(game.spec.spaces, effect.space)
    if not spaces:
        game.log({"kind": "no_such_space", "seat": seat, "name": effect.space})
        return
    ahead = min((space - player.space) % size or size for space in spaces)
    if effect.travel:
        changes.travel(game, seat, ahead, cause)
    else:
        changes.place(game, seat, (player.space + ahead) % size, cause)
