import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse

from cards import games
from cards.models.decks import Deck
from cards.models.snapshots import Snapshot

MAX_PRINTER_NAME = 60
_PARTS_WITH_BACKS = ("cards", "all", "calibration")


class Printer(models.Model):
    """How far a printer shifts the backs, as read from the calibration sheet."""

    name = models.CharField(max_length=MAX_PRINTER_NAME, unique=True)
    #: Millimetres by which to move the backs right and down, as one looks at them.
    back_x = models.FloatField(default=0)
    back_y = models.FloatField(default=0)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class PrintRuns(models.QuerySet["PrintRun"]):
    def as_game(self, name: str = "") -> "PrintRuns":
        """Those printed as this game, each of which has a box of its own. With no name, as their deck's own."""
        named = models.Q(settings__game=name)
        return self.filter(named if name else named | ~models.Q(settings__has_key="game"))


class PrintRun(models.Model):
    """A finished print. It outlives its deck, and its file can be made again from its snapshot and settings."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="prints")
    title = models.CharField(max_length=200)
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="prints")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True, db_index=True)
    #: The fields of `PrintSettings`. One that a later release adds takes its default.
    settings = models.JSONField(default=dict)
    #: Such as “100 cards on 12 sheets of A4”.
    summary = models.CharField(max_length=200)
    #: What to do with the print, and what was left out of it.
    notes = models.JSONField(default=list)
    problems = models.JSONField(default=list)
    #: Whose offset moved the backs. It is asked again when the file is made again.
    printer = models.ForeignKey(Printer, models.SET_NULL, null=True, related_name="prints")
    #: What this print did to the box, as `services/printing/box_record.py` stores it.
    #: None for a print that is no part of a box, such as a board.
    box = models.JSONField(null=True)
    #: For a print of what changed: the box with which the deck was compared, kept only to make the file again.
    box_before = models.JSONField(null=True)
    #: Its name in the storage, and the name under which it is downloaded. Empty if cards were only taken out.
    file = models.CharField(max_length=100)
    filename = models.CharField(max_length=100)

    objects = PrintRuns.as_manager()

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return f"{self.title}: {self.summary}"

    def get_absolute_url(self) -> str:
        return reverse("studio:print_run", args=[self.id])

    @property
    def other_game(self) -> str:
        """The title of the game that it was printed as, if that is not its deck's own."""
        return next((game.title for game in games.every() if game.name == self.settings.get("game")), "")

    @property
    def has_old_offset(self) -> bool:
        """Whether its printer has been lined up again since its file was made."""
        printer, used = self.printer, (self.settings.get("back_x"), self.settings.get("back_y"))
        on_sheets = self.settings.get("format") == "pdf" and self.settings.get("part") in _PARTS_WITH_BACKS
        moves_backs = on_sheets and self.settings.get("duplex") not in ("fold", "none")
        return bool(self.file and printer and moves_backs and used != (printer.back_x, printer.back_y))
