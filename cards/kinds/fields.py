"""A field of a kind of content, declared once. Forms, files, snapshots, history and merging follow from it."""

from dataclasses import dataclass
from typing import Literal

from cards.text import MAX_ANSWER, MAX_NAME, MAX_QUESTION

Holds = Literal["text", "list", "number", "year", "choice", "asset", "category", "data"]
#: When duplicates merge, the kept one keeps its value, takes another's if it has none, or gets them all.
Merge = Literal["keep", "fill", "join"]
#: When commas part the items of a list in one cell.
Commas = Literal["always", "if several", "never"]


@dataclass(frozen=True, slots=True)
class Field:
    #: On the model, and on the frozen item.
    name: str
    label: str
    holds: Holds = "text"
    #: The longest text, or the longest item of a list.
    limit: int | None = None
    #: Its column in our own files, where that is not its name.
    column_name: str = ""
    help: str = ""
    #: Whether snapshots hold it, so that print, balance and play can read it.
    frozen: bool = True
    merge: Merge = "fill"
    #: For data with texts inside it, each under the key `text`: what Find and replace calls them.
    inner_texts: str = ""

    #: What else may head its column in a file, beside its own name and label. Accents and case do not count.
    spellings: str = ""
    #: Headings that count only where no column has a proper one.
    hints: str = ""
    #: What a new row has where its file does not say.
    default: int | str | None = None
    commas: Commas = "if several"
    #: Whether a group of rows in JSON or YAML may give it once for them all.
    of_groups: bool = False
    #: Of its column in a workbook, in characters, where its name is no guide.
    width: int = 0
    #: How many columns it has in a blank template.
    blanks: int = 1

    @property
    def column(self) -> str:
        return self.column_name or self.name


SOURCE = Field(
    "source",
    "Source",
    limit=MAX_ANSWER,
    help="Who wrote it, or where it was found.",
    of_groups=True,
    spellings="sources, credit, quelle, fuente, fonte, bron",
)
LICENCE = Field(
    "licence",
    "Licence",
    limit=MAX_NAME,
    help="Such as CC BY 4.0. One that asks for credit adds a credits card.",
    of_groups=True,
    spellings="license, lizenz, licencia, licenza, licentie",
)
NOTES = Field(
    "notes",
    "Notes",
    limit=MAX_QUESTION,
    help="For editors. Never printed.",
    frozen=False,
    merge="join",
    spellings="note, comment, comments, remarks, explanation, notiz, notizen, anmerkung, kommentar, erklarung, "
    "notas, nota, comentario, explicacion, commentaire, remarque, explication",
)
STATUS = Field(
    "status",
    "Status",
    "choice",
    frozen=False,
    merge="keep",
    default="approved",
    blanks=0,
    spellings="estado, statut, stato",
)
PICTURE = Field("picture", "Picture", "asset", blanks=0, spellings="image, bild, imagen")
