"""A print that is worked out and checked, but not yet drawn."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from itertools import islice
from typing import IO

from cards.printing.box import BoxChange
from cards.printing.exports.archive import write_zip
from cards.printing.pdf.document import write_pdf
from cards.printing.problems import Problem
from cards.printing.shapes import Drawing, Files
from cards.printing.typeset.fonts import Fonts
from cards.progress import Progress, no_progress


@dataclass(slots=True, kw_only=True)
class Printout:
    title: str
    #: Such as “100 cards on 12 sheets of A4”.
    summary: str
    fonts: Fonts
    files: Files | None = None
    #: 0 when nothing has changed since the last print.
    page_count: int
    #: With every copy.
    card_count: int = 0
    pages: Callable[[], Iterable[Drawing]]
    #: What a preview shows, with captions, where that is not simply the first pages.
    sample: Callable[[], list[tuple[str, Drawing]]] | None = None
    #: The files of a ZIP, for a print that is no PDF.
    archive: Callable[[Progress], Iterable[tuple[str, bytes]]] | None = None
    duplex: str = ""
    problems: list[Problem] = field(default_factory=list)
    #: Plain instructions for whoever prints it.
    notes: list[str] = field(default_factory=list)
    #: What these cards do to the box. None for a print that is no part of one.
    box_change: BoxChange | None = None
    #: For a preview, only the first cards were tried. It may not be written.
    is_partial: bool = False
    #: The deck's language, which pages need again as they are drawn only when asked for.
    speaking: Callable[[], AbstractContextManager[None]] = nullcontext

    def errors(self, skip_unprintable: bool) -> list[Problem]:
        """Those that refuse the print. An item can be left out, but not a title or a board's words."""
        return [p for p in self.problems if p.level == "error" and not (skip_unprintable and p.item)]

    def first_pages(self) -> list[tuple[str, Drawing]]:
        with self.speaking():
            if self.sample:
                return self.sample()
            return [(f"Page {number}", page) for number, page in enumerate(islice(self.pages(), 2), 1)]

    def write(self, out: IO[bytes], progress: Progress = no_progress) -> None:
        def told() -> Iterator[Drawing]:
            for done, page in enumerate(self.pages()):
                progress(done, self.page_count, "Drawing the pages")
                yield page

        with self.speaking():
            if self.archive:
                write_zip(out, self.archive(progress))
            else:
                out.write(write_pdf(told(), self.fonts, self.files, title=self.title, duplex=self.duplex))
