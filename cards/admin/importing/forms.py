"""What to import and where to, and how to read it."""

from dataclasses import replace
from typing import Any, ClassVar

from django import forms
from django.utils.text import slugify

from cards.exchange.mapping import CORRECT_IS, Mapping
from cards.exchange.readers.old_encodings import ENCODINGS
from cards.exchange.readers.recognise import text_formats
from cards.exchange.reading import RecognisedColumn, RecognisedTable
from cards.language import languages
from cards.models.decks import MAX_SLUG, Deck
from cards.models.importing import ImportRun, SavedMapping
from cards.services.importing.choices import Choices
from cards.services.importing.importer import kind_in, known_headers
from cards.services.importing.pages import CLASHES
from cards.text import MAX_ANSWER, MAX_NAME, MAX_QUESTION, clean

#: No deck has this for its short name.
NEW_DECK = "+"
#: For a writer, who makes none.
OWN_DECK = "*"


class DeckChoiceForm(forms.Form):
    """Gives `deck` and `deck_title`, cleaned to a short name and the title of a deck that is still to be made."""

    #: Offered beside the bank and the decks: to an editor, and to a writer.
    for_editors: ClassVar[dict[str, str]] = {NEW_DECK: "A new deck"}
    for_writers: ClassVar[dict[str, str]] = {}
    #: Once it is cleaned, the `deck` of `Choices`.
    deck_choice: Any = "named"

    deck = forms.ChoiceField(label="Add to", required=False)
    deck_title = forms.CharField(label="Name of the new deck", max_length=MAX_NAME, required=False)

    def __init__(self, *args: Any, is_editor: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.decks = dict(Deck.objects.values_list("slug", "title"))
        new = self.for_editors if is_editor else self.for_writers
        self.fields["deck"].choices = {"": f"The {kind_in(None).noun} bank only"} | new | self.decks  # type: ignore[attr-defined]
        self.fields["deck_title"].widget.attrs["data-new-deck"] = NEW_DECK
        self.fields["deck_title"].widget.attrs["placeholder"] = "As the file is named"
        if not is_editor:
            del self.fields["deck_title"]

    def name_deck(self, file_name: str) -> None:
        data = self.cleaned_data
        self.deck_choice = {NEW_DECK: "new", OWN_DECK: "own"}.get(data.get("deck", ""), "named")
        if data.get("deck") != NEW_DECK:
            data["deck"], data["deck_title"] = data.get("deck", "").strip(OWN_DECK), ""
            return
        typed, fallback = clean(data.get("deck_title", "")), _title_from(file_name)
        # A whole deck brings its own title.
        data["deck_title"] = typed or ("" if file_name.lower().endswith(".zip") else fallback)
        stem = slugify(typed or fallback)[: MAX_SLUG - 5] or "deck"
        slugs = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(self.decks) + 2))
        data["deck"] = next(slug for slug in slugs if slug not in self.decks)


def _title_from(file_name: str) -> str:
    stem = clean(file_name.rpartition(".")[0] or file_name).replace("_", " ").replace("-", " ").strip()[:MAX_NAME]
    return stem[:1].upper() + stem[1:] or "New deck"


class UploadForm(DeckChoiceForm):
    for_editors = {NEW_DECK: "The deck that it came from, or else a new one"}
    for_writers = {OWN_DECK: "The deck that it came from, or else the bank"}

    file = forms.FileField(label="Choose a file", required=False, allow_empty_file=True)
    text = forms.CharField(
        label="Or paste text",
        required=False,
        strip=False,
        help_text="Copy cells straight from a spreadsheet, or a list with one question or Fonz card a line.",
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "placeholder": "Who sang Vogue?; Madonna"}),
    )
    saved = forms.ModelChoiceField(SavedMapping.objects, label="Read it", required=False, empty_label="As recognised")

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "").strip()
        if (file is None) == (not text) and not self.errors:
            self.add_error(
                "file", "Choose a file or paste text, not both." if text else "Choose a file, or paste text."
            )
        is_unnamed = not clean(self.cleaned_data.get("deck_title", ""))
        self.name_deck(file.name if file is not None else "")
        if is_unnamed and self.deck_choice == "new":
            self.deck_choice = "own"


class MappingForm(DeckChoiceForm):
    format = forms.ChoiceField(required=False)
    encoding = forms.ChoiceField(required=False)
    separator = forms.CharField(max_length=20, required=False, strip=False, help_text="Any sign or signs, or “tab”.")
    row_separator = forms.CharField(
        label="Between rows", max_length=20, required=False, help_text="For Quizlet: such as ; or \\n\\n."
    )
    sheet = forms.ChoiceField(required=False)
    header_row = forms.IntegerField(min_value=0, max_value=10**7, required=False, help_text="0 if there is no header.")
    correct_is = forms.ChoiceField(
        label="“Which option is right” holds", choices={"": "As recognised"} | CORRECT_IS, required=False
    )
    html = forms.BooleanField(label="The text is HTML: drop its tags", required=False)
    source = forms.CharField(max_length=MAX_ANSWER, required=False, help_text="For rows that give none.")
    licence = forms.CharField(max_length=MAX_NAME, required=False, help_text="Printed on a credits card if it asks.")
    overwrite = forms.BooleanField(
        label="Put back all that the file holds, even over edits made in the studio since its export", required=False
    )
    language = forms.ChoiceField(label="Language of the new deck", required=False)
    save_as = forms.CharField(
        label="Save this mapping as",
        max_length=80,
        required=False,
        help_text="To read the next such file the same way.",
    )

    _PLAIN = ("format", "encoding", "separator", "row_separator", "sheet", "header_row", "correct_is", "html")

    def __init__(self, data: Any, run: ImportRun, *, is_editor: bool) -> None:
        super().__init__(data, is_editor=is_editor)
        self.run, self.mapping, known = run, Mapping.from_json(run.mapping), run.recognised
        self.choices = Choices.from_json(run.choices)
        is_new = bool(run.deck_slug) and (run.deck_slug not in self.decks or self.choices.deck != "named")
        self.initial = run.mapping | {"deck": NEW_DECK if is_new else run.deck_slug, "deck_title": run.deck_title}
        self.initial["overwrite"] = self.choices.overwrite
        self.initial["language"] = self.choices.language
        self.fields["language"].choices = {"": "That of its text"} | languages()  # type: ignore[attr-defined]
        headers = known_headers()
        self.kind = headers.by_game.get(known.get("game"), headers.kinds[0])
        self._offer("format", text_formats(headers), known.get("format_name"))
        self._offer("encoding", ENCODINGS, known.get("encoding"))
        sheets = [*known.get("sheets", []), *filter(None, [self.mapping.sheet])]
        self._offer("sheet", {name: name for name in sheets}, "every sheet with a header")
        header_rows = [table["header_row"] for table in known.get("tables", [])[:1]]
        hints = {"separator": known.get("separator"), "header_row": header_rows and (header_rows[0] or "none")}
        for name, hint in (hints | {"source": run.source, "licence": run.licence}).items():
            self.fields[name].widget.attrs["placeholder"] = hint or ""
        unwanted = [] if sheets else ["sheet"]
        if known and not known["encoding"]:
            unwanted += ["format", "encoding", "separator", "row_separator"]
        elif known.get("format") in ("json", "jsonl", "yaml"):
            unwanted += ["separator", "row_separator"]
        if not (self.choices.overwrite or run.counts.get(CLASHES) or run.counts.get("newer")):
            unwanted.append("overwrite")
        if not (is_new and is_editor):
            unwanted.append("language")
        for name in unwanted:
            del self.fields[name]
        self._add_columns(known.get("tables", []))
        for name in dict.fromkeys([*self.kind.examples, *self.mapping.templates]):
            example = self.kind.examples.get(name)
            widget = forms.TextInput({"placeholder": f"Such as: {example}" if example else ""})
            self.fields[f"template_{name}"] = forms.CharField(
                label=name.capitalize(), max_length=MAX_QUESTION, required=False, widget=widget
            )
            self.initial[f"template_{name}"] = self.mapping.templates.get(name, "")

    def _offer(self, name: str, choices: dict[str, str], recognised: str | None) -> None:
        first = f"As recognised: {recognised}" if recognised and not getattr(self.mapping, name) else "As recognised"
        self.fields[name].choices = {"": first} | choices  # type: ignore[attr-defined]

    def _add_columns(self, tables: list[RecognisedTable]) -> None:
        """A column that several sheets share is asked about once."""
        by_key = {column["key"]: column for table in reversed(tables) for column in table["columns"]}
        self.columns = [by_key[key] for key in dict.fromkeys(c["key"] for table in tables for c in table["columns"])]
        for place, column in enumerate(self.columns):
            label = f"Column {column['number']}" + (f", {column['name']}" if column["name"] else "")
            widget = forms.Select({"class": "cs-input", "aria-label": label})
            choices = {"": "Leave out"} | {name: field.label for name, field in self.kind.columns.items()}
            self.fields[f"column_{place}"] = forms.ChoiceField(choices=choices, required=False, widget=widget)
            self.initial[f"column_{place}"] = column["field"]

    def clean(self) -> None:
        self.name_deck(self.run.name)

    def reading_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._PLAIN if name in self.fields]

    def column_fields(self) -> list[tuple[RecognisedColumn, forms.BoundField]]:
        return [(column, self[f"column_{place}"]) for place, column in enumerate(self.columns)]

    def template_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("template_")]

    def new_choices(self) -> Choices:
        # The file's own deck is not known until the file can be read.
        is_open = self.choices.deck == "own" and self.deck_choice == "new" and "deck_title" not in self.changed_data
        deck = self.choices.deck if is_open else self.deck_choice
        language = "" if deck == "named" else self.cleaned_data.get("language", "")
        return replace(self.choices, deck=deck, language=language, overwrite=self.cleaned_data.get("overwrite", False))

    def new_mapping(self) -> Mapping:
        data = self.cleaned_data
        plain = {name: data[name] for name in (*self._PLAIN, "source", "licence") if name in data}
        templates = {
            name.removeprefix("template_"): clean(text)
            for name, text in data.items()
            if name.startswith("template_") and text
        }
        chosen = ((column, data[f"column_{place}"]) for place, column in enumerate(self.columns))
        # A file of rejected rows brings a mapping of its own, which only a stated choice overrides.
        columns = {
            column["key"]: field
            for column, field in chosen
            if not field == column["recognised"] == column["field"] or column["key"] in self.mapping.columns
        }
        return replace(
            self.mapping, **plain, templates=templates, columns=columns if self.columns else self.mapping.columns
        )
