"""`make messages`: brings each catalogue up to date with the source, compiles it, and says what is wrong with it.

`make messages NEW=it` starts the catalogue of another language.
"""

import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cards.language import DOMAIN, LOCALE
from tools.find_messages import Message, find_messages


def catalogue_files() -> list[Path]:
    return sorted(LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def updated(old: Catalog, messages: Iterable[Message]) -> Catalog:
    """With just these messages, in their order, each with the translation that it had."""
    new = Catalog(old.locale, header_comment=old.header_comment, project="Card Studio", fuzzy=False)
    new.mime_headers = old.mime_headers
    for message in messages:
        key = (message.text, message.plural) if message.plural else message.text
        had = old.get(key, message.context)
        if had is None or had.id != key:
            new.add(key, locations=[(message.file, 0)], context=message.context)
        else:
            flags, comments = had.flags & {"fuzzy"}, had.user_comments
            new.add(key, had.string, [(message.file, 0)], flags, user_comments=comments, context=message.context)
    for entry in new:
        # Babel takes any percent sign for a placeholder.
        entry.flags.discard("python-format")
    return new


def faults(catalogue: Catalog) -> Iterator[str]:
    for entry in catalogue:
        if not entry.id:
            continue
        english = [entry.id] if isinstance(entry.id, str) else list(entry.id)
        forms = list(entry.string) if isinstance(entry.string, list | tuple) else [entry.string or ""]
        if entry.fuzzy or not all(forms) or len(forms) != (catalogue.num_plurals if entry.pluralizable else 1):
            yield f"Not translated: {english[0]}"
            continue
        offered = set().union(*map(_placeholders, english))
        # A form may spell its number out.
        needed = set.intersection(*map(_placeholders, english)) - ({"n"} if entry.pluralizable else set())
        try:
            if not all(needed <= _placeholders(form) <= offered for form in forms):
                yield f"The words in braces differ from the English: {english[0]}"
        except ValueError:
            yield f"A brace is not paired: {english[0]}"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parents[1].name, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(output := BytesIO(), catalogue)
    return output.getvalue()


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, include_lineno=False)


def _start(code: str) -> None:
    try:
        catalogue = Catalog(code, header_comment="# Say here who translated this.", fuzzy=False)
    except (ValueError, UnknownLocaleError):
        catalogue = Catalog()
    if catalogue.locale is None:
        sys.exit(f"“{code}” is not the code of a language, such as it or pt_BR.")
    if not (path := LOCALE / str(catalogue.locale) / "LC_MESSAGES" / f"{DOMAIN}.po").exists():
        _write(path, catalogue)


def main(new_languages: list[str]) -> int:
    for code in new_languages:
        _start(code)
    messages, status = list(find_messages()), 0
    for path in catalogue_files():
        catalogue = updated(read(path), messages)
        _write(path, catalogue)
        found = list(faults(catalogue))
        print(f"{path.relative_to(Path.cwd())}: {len(catalogue)} messages, {len(found)} to see to")
        print(*(f"  {fault}\n" for fault in found[:20]), sep="", end="")
        # A message that is not translated stays English, but a wrong placeholder would stop a game.
        if all(fault.startswith("Not translated") for fault in found):
            path.with_suffix(".mo").write_bytes(compiled(catalogue))
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
