"""Rooms, the devices in them, and their matches."""

from dataclasses import dataclass, field

from django.db import models
from django.urls import reverse

from cards.language import say, say_all, say_count
from cards.models.decks import MAX_GAME_NAME, Deck
from cards.models.snapshots import Snapshot
from cards.text import MAX_NAME

#: Of a match's `sides`, `options` and `undo`, and of its steps. Its `state` has a number of its own.
MATCH_FORMAT = 1
MAX_PLAYER_NAME = 20
MAX_MOVE = 40
MAX_COLOUR = 20
#: More people than this are a crowd, whose phones do not follow each other's sealed moves.
CROWD = 12


@dataclass(slots=True)
class Seat:
    """A place at the table. Its colour names it, as its number changes while people come and go."""

    colour: str
    name: str
    #: A bot's; empty for people.
    skill: str = ""
    #: Who else has joined it from a device of their own.
    mates: list[str] = field(default_factory=list)
    #: The name that its people chose for it, if any.
    team: str = ""

    @property
    def people(self) -> list[str]:
        return [self.name, *self.mates]

    @property
    def title(self) -> str:
        return self.team or (say("Team {name}", name=self.name) if self.mates else self.name)

    def to_json(self) -> dict[str, object]:
        stored = {"colour": self.colour, "name": self.name, "skill": self.skill, "mates": self.mates[:]}
        return {**stored, "team": self.team} if self.team else {**stored}


class Room(models.Model):
    code = models.CharField(max_length=8, unique=True)
    #: Names the room in a poll. It cannot be guessed, so a poll needs no other check.
    key = models.CharField(max_length=32, unique=True)
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="rooms")
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="rooms")
    #: What it plays. Empty is the deck's own game.
    game = models.CharField(max_length=MAX_GAME_NAME, blank=True)
    #: What the host chose, as in `services.play.choices`.
    choices = models.JSONField(default=dict)
    stored_seats = models.JSONField(default=list)
    #: Ids of the items shown in its earlier matches.
    seen = models.JSONField(default=list)
    #: Which of the machine's addresses its invitation shows; empty for the likeliest.
    address = models.CharField(max_length=300, blank=True)
    #: None while people gather.
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")
    #: Rises with every change that any screen should show.
    version = models.PositiveIntegerField(default=1)
    #: Empty if the last change was for all. Else the last version for each colour, and under "" that for all.
    side_versions = models.JSONField(default=dict)
    #: The guests who wait for the host to seat them: each one's `device`, `name` and the `colour` that they mean.
    seat_requests = models.JSONField(default=list)
    #: When a bot moves next, or the timer runs out.
    due = models.DateTimeField(null=True)
    active = models.DateTimeField()
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("play:room", args=[self.code])

    @property
    def seats(self) -> list[Seat]:
        """Clockwise. A copy: assign it back to change it."""
        return [Seat(**seat) for seat in self.stored_seats]

    @seats.setter
    def seats(self, seats: list[Seat]) -> None:
        self.stored_seats = [seat.to_json() for seat in seats]

    @property
    def is_crowd(self) -> bool:
        seats = self.stored_seats
        return len(seats) > CROWD or sum(1 + len(seat.get("mates", ())) for seat in seats) > CROWD

    @property
    def version_for_all(self) -> int:
        """That of the last change which every screen had to show."""
        return int(self.side_versions.get("", self.version))


class Device(models.Model):
    """A browser that has given its name in a room. It may hold no seat, one, or several."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="devices", db_index=False)
    #: The SHA-256 of its cookie, so that a backup gives nobody a seat.
    token = models.CharField(max_length=64)
    name = models.CharField(max_length=MAX_PLAYER_NAME)
    is_host = models.BooleanField(default=False)
    #: Of the seats that it holds.
    colours = models.JSONField(default=list)
    #: Its own seat, while a bot or somebody else plays that.
    lent_colour = models.CharField(max_length=MAX_COLOUR, blank=True, default="")
    #: Whether the room is among this browser's games.
    listed = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "token"], name="device_once_in_a_room")]
        indexes = [models.Index(fields=["token"], name="rooms_of_a_device")]
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Match(models.Model):
    """One game. Resuming reads `state`, and a replay reads the steps' events."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches", db_index=False)
    #: Within its room, from 1.
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=MATCH_FORMAT)
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="matches")
    game = models.CharField(max_length=MAX_GAME_NAME)
    title = models.CharField(max_length=MAX_NAME)
    #: Each seat's `name` and `colour`.
    sides = models.JSONField()
    options = models.JSONField()
    #: The seed and the state are secrets.
    seed = models.CharField(max_length=32)
    state = models.JSONField()
    #: Only rises, and goes on rising in the room's next match.
    version = models.PositiveIntegerField()
    #: While the last move may be taken back: its `seat` and `events`, and the `state` before it.
    undo = models.JSONField(null=True)
    #: The version at which the round began, if that was before the last step.
    round_began = models.PositiveIntegerField(null=True)
    #: When the round's time runs out.
    deadline = models.DateTimeField(null=True)
    #: The lowest of the winning seats, and all of them. An old match has only the first.
    winner = models.PositiveSmallIntegerField(null=True)
    winners = models.JSONField(default=list)
    started = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="match_once_in_a_room")]
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.title}: {', '.join(_first_few([side['name'] for side in self.sides]))}"

    @property
    def round_version(self) -> int:
        """A move made against this version, or any since, is in time."""
        return self.round_began or self.version

    @property
    def winner_name(self) -> str:
        """Those who share a win are listed."""
        seats = [] if self.winner is None else self.winners or [self.winner]
        return say_all(_first_few([self.sides[seat]["name"] for seat in seats]))


def _first_few(names: list[str]) -> list[str]:
    return names if len(names) <= CROWD else [*names[:3], say_count(len(names) - 3, "{n} other", "{n} others")]


class Step(models.Model):
    """A move, or anything else that changed a match. Steps are only ever added."""

    UNDO = "undo"

    match = models.ForeignKey(Match, models.CASCADE, related_name="steps", db_index=False)
    #: The match's, once this step was made.
    version = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    #: The engine's move; or `start`, `time_out`, `void`, `host`, `join`; or `undo`, which cancels the step before it.
    move = models.CharField(max_length=MAX_MOVE)
    events = models.JSONField()
    #: In a crowd, it concerned one side alone, and logs leave it out.
    quiet = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "version"], name="one_step_for_a_version")]

    def __str__(self) -> str:
        return self.move


class Allowance(models.Model):
    """How often an address has lately done something that is rate-limited."""

    key = models.CharField(max_length=100, primary_key=True)
    used = models.PositiveIntegerField(default=0)
    renews = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
