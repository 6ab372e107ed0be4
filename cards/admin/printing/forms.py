"""The print page's choices, and a printer's two numbers."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms

from cards.admin.desk.theme_picker import ThemeField
from cards.models.decks import Deck
from cards.models.printing import MAX_PRINTER_NAME, Printer
from cards.printing import settings as known
from cards.printing.printed import OwnChoice, Printed
from cards.printing.settings import PrintSettings, margins_from
from cards.printing.sizes import CARD_SIZES, PAPERS, PERFORATED
from cards.refusal import Refusal
from cards.services.printing.box_record import last_cards_print
from cards.services.printing.printers import lined_up_for, printer_of

_DEFAULT = PrintSettings()
_SIZES = [
    *((name, f"{size.label}, {size.in_mm}") for name, size in CARD_SIZES.items() if name not in PERFORATED),
    ("custom", "Another size…"),
    ("Perforated sheets", [(name, f"{CARD_SIZES[name].label}, {CARD_SIZES[name].in_mm}") for name in PERFORATED]),
]
_WHICH = {"all": "All of them", "changed": "Only what changed since the last print", "chosen": "Chosen cards"}
#: The page hides a choice that the part or format does not take, so whatever it holds must not count.
_FOR_SHEETS = ("duplex", "orientation", "bleed", "gap", "marks", "reverse_backs", "back_x", "back_y")
_FOR_CARDS = ("copies", "cards", "changed", "missing")
_FOR_A_FIRM = ("board_size", "box_size", "rules_size")
_AS_LAST_TIME = (
    "format", "paper", "duplex", "reverse_backs", "theme", "large_print", "options", "overflow", "orientation", "marks",
)  # fmt: skip


def _choice(label: str, choices: Any, **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False, **options)


def _mm(label: str, least: float, most: float, help_text: str = "", required: bool = False) -> forms.FloatField:
    return forms.FloatField(
        label=f"{label} (mm)", min_value=least, max_value=most, required=required, help_text=help_text
    )


def _template(thing: str, help_text: str) -> forms.CharField:
    return forms.CharField(label=f"Size of the {thing}", max_length=40, required=False, help_text=help_text)


def _tick(label: str, help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, help_text=help_text)


def _own_field(choice: OwnChoice, deck: Deck | None) -> forms.Field:
    if choice.has("offered"):
        return _choice(choice.title, choice.offered(deck))
    return forms.CharField(label=choice.title, max_length=200, required=False, help_text=choice.help)


class PrintForm(forms.Form):
    """A choice that is not sent takes its default."""

    part = _choice("What to print", (), widget=forms.RadioSelect)
    format = _choice("File", known.FORMATS)
    paper = _choice("Paper", {name: paper.label for name, paper in PAPERS.items()})
    size = _choice("Card size", _SIZES)
    custom_size = forms.CharField(
        label="Width and height", max_length=30, required=False, help_text="Such as 70x100 (mm) or 3x5in."
    )
    duplex = _choice("Backs", known.DUPLEX)
    reverse_backs = _tick("Backs in reverse order", "If your printer takes the last sheet of the stack first.")
    printer = forms.ModelChoiceField(
        Printer.objects.all(),
        required=False,
        empty_label="No saved printer",
        error_messages={"invalid_choice": "That printer has been removed. Choose another."},
    )
    which = _choice("Which cards", _WHICH)
    cards = forms.CharField(label="Card numbers", max_length=2000, required=False, help_text="Such as 3, 7-9.")
    one_page = _tick("On one large page", "For a copy shop. Otherwise the board is tiled on your paper.")
    folding = _tick("To fold", "As leaves to hinge with tape, which fit the whole game's box.")
    board_size = _template("board", "From the firm's template, such as 457x457 (mm) or 18x18in. Empty for our own.")
    box_size = _template("box", "With its depth, such as 230x160x50. For a bleed of 15 mm, end any size with +15.")
    rules_size = _template("rules", "Of one page, such as 148x210.")
    thickness = _mm(
        "Thickness of one card",
        known.THINNEST,
        known.THICKEST,
        "This sizes the box. Measure ten cards, and divide by ten.",
    )
    pictures_at = forms.CharField(
        label="Where the pictures will be", max_length=known.MAX_ADDRESS, required=False,
        help_text="The web address to which you will upload them, or the folder into which you will unzip them.",
    )  # fmt: skip
    theme = ThemeField("The deck's own", label="Theme")
    large_print = _tick("Large print", "12 pt or more. A full card goes on to a second.")
    options = _tick(
        "Print multiple-choice options", "Under each question that has some. A full card goes on to a second."
    )
    overflow = _tick("Let a full card overflow", "Its last questions go on a second card: 12a and 12b.")
    skip_unprintable = _tick("Leave out what cannot be printed")
    copies = forms.IntegerField(label="Copies of each card", min_value=1, max_value=known.MAX_COPIES, required=False)
    orientation = _choice("Orientation", known.ORIENTATIONS)
    marks = _choice("Cutting guides", known.MARKS)
    bleed = _mm("Bleed", 0, known.MAX_BLEED, "Art past each cut. Print shops ask for 3.")
    gap = _mm("Gap", 0, known.MAX_GAP, "Between the cards.")
    margins = forms.CharField(
        label="Margins (mm)", max_length=60, required=False, help_text="One number, or top, right, bottom, left."
    )
    back_x = _mm("Backs right", -known.MAX_OFFSET, known.MAX_OFFSET, "Without a saved printer.")
    back_y = _mm("Backs down", -known.MAX_OFFSET, known.MAX_OFFSET)

    def __init__(self, printed: Printed, data: Mapping[str, Any], deck: Deck | None = None, game: str = "") -> None:
        """It has only the parts and choices that the game takes. `game` is empty for the deck's own."""
        super().__init__(data)
        self.printed, self.game = printed, game
        self.has_cards, self.has_board = printed.has("pack"), printed.has("board")
        for choice in printed.own_choices:
            self.fields[choice.name] = _own_field(choice, deck)
        part = self.fields["part"]
        assert isinstance(part, forms.ChoiceField)
        part.choices = list(printed.offered.items())
        if not printed.has("with_options"):
            del self.fields["options"]
        if not (printed.has("pack") and printed.pack.can_overflow):
            del self.fields["overflow"]
        if self.has_cards and printed.pack.can_be_owned:
            self.fields["which"] = _choice("Which cards", _WHICH | {"missing": "Only those that I do not own"})

    @classmethod
    def like(cls, printed: Printed, deck: Deck, game: str, asked: dict[str, str], paper: str) -> "PrintForm":
        """Set as the last cards were printed, so that new ones match them, but for what the address asks.

        The printer is that of the last cards on paper, of any game, as pictures for a printing firm have none.
        """
        run, on_paper = last_cards_print(deck, game), last_cards_print(deck, None, format="pdf")
        last = PrintSettings.from_json(run.settings) if run else _DEFAULT
        data: dict[str, Any] = {name: getattr(last, name) for name in _AS_LAST_TIME}
        data |= {name: f"{getattr(last, name):g}" for name in ("bleed", "gap", "thickness")}
        data["margins"] = ", ".join(f"{n:g}" for n in last.margins[: 1 if len(set(last.margins)) == 1 else 4])
        data |= {"size": last.size} if last.size in CARD_SIZES else {"size": "custom", "custom_size": last.size}
        if not run:
            data["paper"] = on_paper.settings["paper"] if on_paper else paper
        if on_paper and (printer := printer_of(on_paper)):
            data["printer"] = printer.pk
        elif on_paper:
            data |= {name: on_paper.settings[name] for name in ("back_x", "back_y") if on_paper.settings[name]}
        data |= {name: getattr(last, name) for name in _FOR_A_FIRM}
        # Whoever has printed the game, or asks for certain cards, has come for cards.
        wants_cards = run or asked.keys() & {"which", "cards", "format"}
        part = next((part for part in printed.offered if part != "all" or not wants_cards), "")
        return cls(printed, data | {"part": part, "copies": 1} | asked, deck, game)

    def own_fields(self) -> list[forms.BoundField]:
        return [self[choice.name] for choice in self.printed.own_choices]

    def settings(self) -> PrintSettings:
        if not self.is_valid():
            raise Refusal("bad_settings", " ".join(self._faults()))
        given = {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}
        own = {choice.name: given.pop(choice.name) for choice in self.printed.own_choices if choice.name in given}
        given |= {"game": self.game, "own": own}
        which, custom_size = given.pop("which", "all"), given.pop("custom_size", "70x100")
        if given.get("size") == "custom":
            given["size"] = custom_size
        given |= {"changed": which == "changed", "margins": margins_from(given.get("margins", "5"))}
        given["missing"] = which == "missing"
        unused = ["printer"] if which == "chosen" else ["printer", "cards"]
        part = given.setdefault("part", self.printed.usual_part)
        if part != "all" or given.get("format", "pdf") == "pdf" or not self.has_board:
            unused += _FOR_A_FIRM
        if part != "cards":
            unused += _FOR_CARDS
        elif which == "chosen" and "cards" not in given:
            raise Refusal("bad_cards", "Type the numbers of the cards to print, like 3, 7-9.")
        if part not in known.WITH_CARDS:
            unused += ("format", *_FOR_SHEETS)
        elif given.get("format", "pdf") != "pdf":
            unused += _FOR_SHEETS
        elif given.get("size") in PERFORATED:
            unused += ["orientation", "bleed", "gap"]
        settings = PrintSettings(**{name: value for name, value in given.items() if name not in unused})
        return lined_up_for(self.printer_used(), settings)

    def printer_used(self) -> Printer | None:
        """Of a valid form. Its offset counts, whatever the fields for an offset hold."""
        given = self.cleaned_data
        is_on_sheets = given["part"] in ("", *known.WITH_CARDS) and given["format"] in ("", "pdf")
        return given["printer"] if is_on_sheets else None

    @property
    def is_unfolded(self) -> bool:
        """The further choices are shown if one is wrong, or if the backs are moved by no printer."""
        return bool(self.errors) or (not self["printer"].data and any(self[n].data for n in ("back_x", "back_y")))

    def _faults(self) -> Iterator[str]:
        for name, errors in self.errors.items():
            yield f"{self[name].label}: {' '.join(map(str, errors))}"


class PrinterForm(forms.Form):
    name = forms.CharField(max_length=MAX_PRINTER_NAME, help_text="A name that is here already takes the new numbers.")
    back_x = _mm("Move the backs right by", -known.MAX_OFFSET, known.MAX_OFFSET, required=True)
    back_y = _mm("Move the backs down by", -known.MAX_OFFSET, known.MAX_OFFSET, required=True)


class CalibrationForm(forms.Form):
    paper = PrintForm.base_fields["paper"]
    duplex = _choice("Backs", {way: words for way, words in known.DUPLEX.items() if way not in ("fold", "none")})
    orientation = PrintForm.base_fields["orientation"]
    printer = forms.ModelChoiceField(
        Printer.objects.all(), required=False, empty_label="A new one", help_text="Choose a saved one to check it."
    )
