"""The log: what happened and why, in the past tense, which suits a person and a team alike."""

from dataclasses import dataclass
from itertools import groupby

from cards.engine.events import Event, is_common
from cards.language import ENGLISH, say, say_all, spoken
from cards.play.screen.screen import AnyScreen, AnyTable
from cards.play.screen.sides import Side


@dataclass(frozen=True, slots=True)
class Entry:
    """One step, with the side that it is mostly about."""

    version: int
    side: Side | None
    text: str
    #: For the stage.
    brief: str


def entries(screen: AnyScreen, table: AnyTable) -> list[Entry]:
    found, sides = [], table.sides
    for step in table.steps:
        said = [(event, line) for event in step.events if (line := _sentence(screen, table, event, step.events))]
        if said:
            seat = said[0][0]["seat"]
            text, brief = _told(screen, sides, said), _told(screen, sides, _for_the_stage(screen, said))
            found.append(Entry(step.version, None if seat is None else sides[seat], text, brief))
    return found


def _for_the_stage(screen: AnyScreen, said: list[tuple[Event, str]]) -> list[tuple[Event, str]]:
    once = {
        line if event["kind"] in screen.told_once else place: (event, line)
        for place, (event, line) in enumerate(said)
        if event["kind"] not in screen.log_only
    }
    return list(once.values())


def _told(screen: AnyScreen, sides: list[Side], said: list[tuple[Event, str]]) -> str:
    """What one side did in a row becomes one sentence: “Ann threw a 5, landed on Garage and got $5.”

    That rests on English word order, so in any other language the sentences stay as they were translated.
    """
    if spoken() != ENGLISH:
        return " ".join(line for _, line in said)

    def doer(pair: tuple[Event, str]) -> str:
        event, line = pair
        name = "" if event["seat"] is None else f"{sides[event['seat']]} "
        return name if line.startswith(name) and event["kind"] not in ("won", "turn", *screen.told_apart) else ""

    sentences = []
    for name, run in groupby(said, doer):
        lines = [line for _, line in run]
        sentences += [name + say_all([line[len(name) : -1] for line in lines]) + lines[-1][-1]] if name else lines
    return " ".join(sentences)


def _sentence(screen: AnyScreen, table: AnyTable, event: Event, step: list[Event]) -> str:
    who = "" if event["seat"] is None else table.sides[event["seat"]].name
    if not is_common(event):
        return screen.sentence(table, event, who) or (say("The game began.") if event["kind"] == "started" else "")
    match event["kind"]:
        case "turn":
            return say("{who} went first.", who=who) if event["number"] == 1 else ""
        case "threw":
            return say("{who} threw a {value}.", who=who, value=event["value"])
        case "won" if event["by_default"]:
            return say("{who} won, as everyone else had left.", who=who)
        case "won":
            first, *others = (table.sides[e["seat"]].name for e in step if is_common(e) and e["kind"] == "won")
            if not others:
                return say("{who} won the game!", who=who)
            return say("{names} shared the win!", names=say_all([first, *others])) if who == first else ""
        case "sealed":
            return say("{who} locked in.", who=who)
        case "joined":
            return say("{who} joined the game.", who=who)
        case "left":
            return say("The host took {who} out of the game.", who=who)
        case "rejoined":
            return say("The host seated {who} again.", who=who)
        case "handed_over" if event["bot"]:
            return say("A bot took over for {who}.", who=who)
        case "handed_over":
            return say("A person took over for {who}.", who=who)
        case "undone":
            return say("{who} took a move back.", who=who)
    return ""
