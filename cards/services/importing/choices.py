"""What the person has decided about an import, beside how its file is read."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal


@dataclass(frozen=True)
class Choices:
    #: `named` is the deck with the import's short name, which is made if there is none. `new` is never one that
    #: exists. `own` is the deck that the file came from, and becomes one of the others once the file has been read.
    deck: Literal["named", "new", "own"] = "named"
    #: The keys of the clashes in which the file's value is taken.
    taken: list[str] = field(default_factory=list)
    take_all: bool = False
    #: Store every value of the file, also over what has been edited in the studio since the export.
    overwrite: bool = False
    #: A whole-deck file leaves the board and settings of a deck that exists as they are.
    keep_settings: bool = False
    #: Of a deck that the import makes. Without one, it is a whole-deck file's, or that of the rows' text.
    language: str = ""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Choices":
        return cls(**{each.name: stored[each.name] for each in fields(cls) if each.name in stored})
