"""How a sheet shows its numbers. Typing 50% stores 0.5, and calamine gives only what is stored."""

import posixpath
import re
import zipfile
from functools import lru_cache
from xml.etree import ElementTree

from cards.exchange.limits import MB
from cards.exchange.readers.archive import unpacked
from cards.refusal import Refusal

_BUILT_IN = {"9": "0%", "10": "0.00%", "5": "$#,##0", "6": "$#,##0", "7": "$#,##0.00", "8": "$#,##0.00"}
_CELL = re.compile(rb"<(?:\w{1,9}:)?c ([^<>]{1,200})>")
_PLACE, _STYLE = re.compile(rb'\br="(\w+)"'), re.compile(rb'\bs="(\d+)"')
_DECORATION = re.compile(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]')
_PATTERN = re.compile(r"([^#0?/]*)([#,0]*0)(?:\.([0#]{1,15}))?([^#0?/]*)")


def telling_formats(archive: zipfile.ZipFile) -> dict[str, dict[str, str]]:
    """For each sheet, the format of each cell (such as B2) whose number is shown with a unit or leading zeros."""
    try:
        styles = _telling_styles(_parsed(archive, "xl/styles.xml"))
        if not styles:
            return {}
        targets = {link.get("Id"): link.get("Target", "") for link in _parsed(archive, "xl/_rels/workbook.xml.rels")}
        formats = {}
        for sheet in _parsed(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
            link = next(value for key, value in sheet.items() if key.endswith("}id"))
            cells = _CELL.finditer(unpacked(archive, posixpath.join("/xl", targets[link])[1:]))
            formats[sheet.get("name", "")] = {
                place[1].decode(): styles[style[1]]
                for cell in cells
                if (style := _STYLE.search(cell[1])) and style[1] in styles and (place := _PLACE.search(cell[1]))
            }
        return formats
    except (Refusal, StopIteration, ElementTree.ParseError, LookupError, ValueError):
        return {}  # The cells themselves have been read, and stand without their formats.


def shown(number: str, code: str) -> str:
    if not _is_telling(code):
        return number
    before, whole, decimals, after = _parts(code) or ("", "0", "", "")
    value = float(number) * (100 if "%" in before + after else 1)
    if "%" in before + after:
        digits = f"{abs(value):.12g}"
    else:
        digits = f"{abs(value):{',' if ',' in whole else ''}.{len(decimals or '')}f}".zfill(whole.count("0"))
    return f"{'-' if value < 0 else ''}{before}{digits}{after}".strip()


def _parts(code: str) -> tuple[str, ...] | None:
    found = _PATTERN.fullmatch(_DECORATION.sub(lambda sign: sign[1] or "", code[:200].split(";")[0]))
    return found.groups() if found else None


@lru_cache(maxsize=256)
def _is_telling(code: str) -> bool:
    parts = _parts(code)
    return bool(parts and (parts[0].strip() or parts[3].strip() or parts[1].startswith("00")))


def _telling_styles(styles: ElementTree.Element) -> dict[bytes, str]:
    codes = _BUILT_IN | {f.get("numFmtId", ""): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/*")}
    telling = {}
    for index, style in enumerate(styles.iterfind("{*}cellXfs/*")):
        code = codes.get(style.get("numFmtId", ""), "")
        if _is_telling(code):
            telling[b"%d" % index] = code
    return telling


def _parsed(archive: zipfile.ZipFile, name: str) -> ElementTree.Element:
    data = unpacked(archive, name, 20 * MB)
    if b"<!ENTITY" in data:
        raise ValueError(name)
    return ElementTree.fromstring(data)
