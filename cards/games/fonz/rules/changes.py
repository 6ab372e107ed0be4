"""The small changes that every Fonz rule is made of. Each is logged, and none happens once the game is won."""

from cards.games.fonz.rules.effects import Effect, Outcome
from cards.games.fonz.rules.state import FonzState, Step


def points(game: FonzState, seat: int, amount: int, cause: str, card: int | None = None) -> None:
    if game.winner is not None or not amount:
        return
    player = game.players[seat]
    change = max(amount, -player.points)  # H7, HA8
    player.points += change
    game.log(
        {
            "kind": "points",
            "seat": seat,
            "change": change,
            "wanted": amount,
            "total": player.points,
            "cause": cause,
            "card": card,
        }
    )
    if player.points >= game.rules.goal:
        game.win(seat)  # H53, HA10, HA11


def money(game: FonzState, seat: int, amount: int, cause: str, card: int | None = None) -> None:
    if game.winner is not None or not amount:
        return
    player = game.players[seat]
    change = max(amount, -player.money)  # HA29, HA30
    player.money += change
    game.log(
        {
            "kind": "money",
            "seat": seat,
            "change": change,
            "wanted": amount,
            "total": player.money,
            "cause": cause,
            "card": card,
        }
    )


def throw(game: FonzState, seat: int, purpose: str) -> int:
    value = game.dice.below(6) + 1
    game.log({"kind": "threw", "seat": seat, "value": value, "purpose": purpose})
    return value


def travel(game: FonzState, seat: int, steps: int, cause: str) -> None:
    """Along the track, backwards if `steps` is negative. Where it ends is resolved next."""
    player, size = game.players[seat], len(game.spec.spaces)
    start, player.space = player.space, (player.space + steps) % size
    game.log({"kind": "moved", "seat": seat, "start": start, "space": player.space, "steps": steps, "cause": cause})
    # HA13, HA35: Home must lie strictly between the ends of a forward move.
    for _ in range((player.home - start) % size or size, steps, size):
        if game.winner is None:
            game.log({"kind": "passed_home", "seat": seat})
            money(game, seat, game.rules.home_money, "passed_home")  # H44
            points(game, seat, game.rules.home_points, "passed_home")
    game.steps.append(Step("land", seat))


def place(game: FonzState, seat: int, space: int, cause: str) -> None:
    """HA16: put there, passing nothing. The space is resolved next."""
    player = game.players[seat]
    game.log({"kind": "placed", "seat": seat, "start": player.space, "space": space, "cause": cause})
    player.space = space
    game.steps.append(Step("land", seat, cause=cause))


def draw(game: FonzState, seat: int, pile: str) -> bool:
    """H14 to H16, H20. False if the pile is empty (HA31)."""
    if not game.piles[pile]:
        game.log({"kind": "pile_empty", "seat": seat, "pile": pile})
        return False
    game.shown = index = game.piles[pile].pop(0)
    card = game.spec.cards[index]
    kept = card.kind != "instant"
    game.log({"kind": "drew", "seat": seat, "card": index, "title": card.name, "pile": pile, "kept": kept})
    if kept:
        game.players[seat].hand.append(index)
    else:
        game.chain += 1
        game.steps.append(Step("under", seat, card=index))  # HA32: only once it has fully resolved
        queue_effects(game, seat, card.effects, "card", index)
    return True


def put_under(game: FonzState, card: int) -> None:
    """H17, H30."""
    game.piles[game.spec.cards[card].pile].append(card)


def spend(game: FonzState, seat: int, card: int) -> None:
    game.players[seat].hand.remove(card)
    put_under(game, card)


def queue_effects(game: FonzState, seat: int, effects: tuple[Effect, ...], cause: str, card: int | None) -> None:
    ordered = list(effects)
    # HA12: where a card raises several players, the one who drew it comes first.
    gains = [n for n, effect in enumerate(effects) if effect.kind == "points" and effect.amount > 0]
    for place, n in zip(gains, sorted(gains, key=lambda n: effects[n].target != "self"), strict=True):
        ordered[place] = effects[n]
    game.steps += [Step("effect", seat, effect=effect, card=card, cause=cause) for effect in reversed(ordered)]


def throw_on_table(game: FonzState, step: Step, table: tuple[Outcome, ...], cause: str) -> None:
    """H52, and a card's own die table."""
    value = throw(game, step.seat, step.kind)
    row = next((row for row in table if row.first <= value <= row.last), Outcome(value, value))
    game.log(
        {
            "kind": "outcome",
            "seat": step.seat,
            "value": value,
            "text": row.text,
            "cause": cause,
            "card": step.card,
            "idle": not row.effects,
        }
    )
    queue_effects(game, step.seat, row.effects, cause, step.card)
