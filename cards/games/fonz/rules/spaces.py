"""What happens where a move ends (H13)."""

from cards.games.fonz.rules import changes
from cards.games.fonz.rules.state import FonzState, Step


def move(game: FonzState, step: Step, _: str) -> None:
    game.shown = None
    changes.travel(game, step.seat, changes.throw(game, step.seat, "move"), "throw")  # H12


def land(game: FonzState, step: Step) -> None:
    seat, player = step.seat, game.players[step.seat]
    space = game.spec.spaces[player.space]
    game.chain += 1
    game.log({"kind": "landed", "seat": seat, "space": player.space, "onto": space.kind, "name": space.name})
    match space.kind:
        case "cruisin" | "sumthin":
            changes.draw(game, seat, space.kind)  # H14, H20
        case "nerd":
            _hey_nerd(game, seat, after_drag=step.cause == "drag_lost")
        case "garage":
            changes.money(game, seat, game.rules.garage_money, "garage")  # H19
        case "white":
            game.steps.append(Step("cash", seat))  # H22
        case "drag":
            game.steps.append(Step("challenge", seat))  # H32
        case "party":
            game.steps.append(Step("party", seat))  # H52
        case "home" if player.space == player.home:
            changes.money(game, seat, game.rules.home_money, "home")  # H45, HA14
        case "home":
            game.steps.append(Step("corner", seat))  # H46, H49


def cash(game: FonzState, step: Step, move: str) -> None:
    """H25, H30."""
    seat, offer = step.seat, game.offers(step.seat)[move]
    titles = [game.spec.cards[card].name for card in offer.cards]
    game.log(
        {
            "kind": "cashed",
            "seat": seat,
            "cards": list(offer.cards),
            "titles": titles,
            "price": offer.price,
            "points": offer.points,
        }
    )
    for card in offer.cards:
        changes.spend(game, seat, card)
    changes.money(game, seat, -offer.price, "cashed")
    changes.points(game, seat, offer.points, "cashed")


def corner(game: FonzState, step: Step, _: str) -> None:
    seat, rules = step.seat, game.rules
    if changes.throw(game, seat, "corner") > rules.corner_bad_throw:
        changes.draw(game, seat, "cruisin")  # H48, H51
        return
    changes.points(game, seat, -rules.corner_points, "corner")  # H47, H50
    owner = game.owner_of(game.players[seat].space)
    if owner is not None:
        changes.points(game, owner, rules.corner_points, "visitor")  # HA9, HA38


def party(game: FonzState, step: Step, _: str) -> None:
    changes.throw_on_table(game, step, game.spec.party, "party")


def _hey_nerd(game: FonzState, seat: int, after_drag: bool) -> None:
    """H18, H43, HA24, HA25."""
    player, rules = game.players[seat], game.rules
    if player.points and rules.nerd_points and (after_drag or not rules.cancel_only_after_drag):
        for card in player.hand:
            if game.spec.cards[card].kind == "cancel_nerd":
                saved = min(player.points, rules.nerd_points)
                game.log(
                    {
                        "kind": "cancelled_nerd",
                        "seat": seat,
                        "card": card,
                        "title": game.spec.cards[card].name,
                        "saved": saved,
                    }
                )
                changes.spend(game, seat, card)
                return
    changes.points(game, seat, -rules.nerd_points, "drag_lost" if after_drag else "nerd")
