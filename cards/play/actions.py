"""What each button of a room's pages does. One named `move` advances the game; any other is named `do`."""

from django.http import HttpRequest

from cards.language import say
from cards.play.forms import ChoicesForm
from cards.play.invitation import may_switch_phones, origins
from cards.play.visitor import is_of_the_studio, whole_number
from cards.refusal import Refusal
from cards.services.play import faulty_items, host_tools, make_move, rooms, seating
from cards.services.play.rooms import Visit
from cards.services.server.phones import PHONES
from cards.text import clean


def act(request: HttpRequest, visit: Visit) -> str:
    """Do what the form asks, and give a word of thanks where the page would not otherwise change."""
    form = request.POST

    def text(name: str) -> str:
        return clean(form.get(name, ""))

    def number(name: str) -> int:
        if (value := whole_number(form.get(name))) is None:
            raise Refusal(
                "bad_form", say("The form's {field} must be a whole number. Nothing was changed.", field=name)
            )
        return value

    colour = text("colour")
    match text("do") or "move":
        case "move":
            seat = number("seat") if "seat" in form else None
            make_move.make_move(
                visit, number("version"), text("move"), seat, {name: form.get(name, "") for name in form}
            )
        case "tick":
            make_move.tick(visit.room)
        case "undo":
            make_move.undo(visit, number("version"))
        case "void":
            faulty_items.void(visit, number("version"), "")
        case "void_and_flag":
            reason = text("reason") or "Set aside during a game."
            faulty_items.void_and_flag(visit, number("version"), whole_number(form.get("asked")), reason)
            return "flagged"
        case "flag":
            faulty_items.flag(visit, number("asked"), text("reason"))
            return "flagged"
        case "join":
            own, mates = ("", colour.removeprefix("team-")) if colour.startswith("team-") else (colour, "")
            seating.join(visit, form.get("name", ""), own, with_colour=mates, team=form.get("team", ""))
        case "add_sides":
            seating.add_sides(visit, form.get("names", ""))
        case "stand_up":
            seating.stand_up(visit)
        case "add_bot":
            seating.add_bot(visit, text("skill"))
        case "clear_seat":
            seating.clear_seat(visit, colour)
        case "choose":
            host_tools.choose(visit, ChoicesForm(visit.game, visit.spec, form).choices())
        case "invite_at":
            if text("address") not in origins(request):
                raise Refusal("no_such_address", say("This machine no longer has that address. Choose another."))
            host_tools.invite_at(visit, text("address"))
        case "phones_on" | "phones_off" as switch:
            if not may_switch_phones(request):
                raise Refusal("not_allowed", say("Only an owner of the studio can let phones join, or stop that."))
            PHONES.turn_on() if switch == "phones_on" else PHONES.turn_off()
            rooms.wake_lobbies()
            visit.reload()
        case "start":
            host_tools.start(visit, closed_too=is_of_the_studio(request))
        case "rematch":
            host_tools.rematch(visit, number("version"), closed_too=is_of_the_studio(request))
        case "gather":
            host_tools.gather_again(visit)
        case "hand_over" | "hand_back":
            if (device := whole_number(text("to"))) is None:
                host_tools.hand_to_bot(visit, colour, text("to"))
            else:
                host_tools.hand_to_device(visit, colour, device)
        case "team_up":
            host_tools.add_to_team(visit, colour, whole_number(text("to")))
        case "dismiss":
            host_tools.dismiss_request(visit, number("to"))
        case "make_host":
            host_tools.make_host(visit, number("device"))
        case "become_host" | "take_hosting":  # The second is what scripts written for 1.0.0 send.
            host_tools.become_host(visit, of_the_studio=is_of_the_studio(request))
        case "remove":
            host_tools.remove(visit, colour)
        case "seat_again":
            host_tools.seat_again(visit, colour)
        case "correct":
            changed = host_tools.correct(visit, colour, text("what"), number("value"), whole_number(form.get("shown")))
            return "corrected" if changed else "unchanged"
        case "forget":
            rooms.set_listed(visit, False)
        case _:
            raise Refusal("bad_form", say("That is not something that can be done in a room."))
    return ""
