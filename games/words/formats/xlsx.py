"""The cells of an Excel workbook.

Read here, cell by cell, because spreadsheet libraries build the whole rectangle that a sheet
spans, and two cells in opposite corners span 17 billion.
"""

import re
import zlib
from datetime import date, timedelta
from io import BytesIO
from posixpath import join, normpath
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from games.words.formats.tables import MAX_CELLS, Row
from games.words.lists import ListError, ListTooLarge
from games.words.refusals import WordRefusal

MAX_UNPACKED_BYTES = 4 * 1024 * 1024

_DATE_FORMATS = {str(number) for number in (14, 15, 16, 17, 22)}
_ESCAPE = re.compile("_x([0-9A-F]{4})_")
_DAMAGE = (BadZipFile, EOFError, LookupError, OverflowError, ParseError, RuntimeError, ValueError)


class _WithoutEntities(TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        raise ValueError("Entities would let a sheet grow past the unpacked limit.")


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that holds anything, by the sheet's name."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            return _Workbook(archive).sheets()
    except ListError:
        raise
    except (*_DAMAGE, zlib.error) as error:
        raise ListError(WordRefusal.WORKBOOK_DAMAGED) from error


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise ListTooLarge(
                WordRefusal.WORKBOOK_UNPACKS_TOO_LARGE, megabytes=MAX_UNPACKED_BYTES // 2**20
            )
        if "xl/workbook.xml" not in archive.namelist():
            raise ListError(WordRefusal.NOT_A_WORKBOOK)
        self._archive = archive
        self._strings = [_text(item) for item in self._part("xl/sharedStrings.xml")]
        self._date_styles = _date_styles(self._part("xl/styles.xml"))
        self._characters = 0

    def sheets(self) -> dict[str, list[Row]]:
        links = self._part("xl/_rels/workbook.xml.rels")
        paths = {link.get("Id"): normpath(join("/xl", link.attrib["Target"]))[1:] for link in links}
        # By path, so that a part is unpacked once however many sheets name it.
        names = {
            paths[value]: sheet.attrib["name"]
            for sheet in self._part("xl/workbook.xml").iterfind("{*}sheets/{*}sheet")
            for key, value in sheet.items()
            if key.endswith("}id") and sheet.get("state", "visible") == "visible"
        }
        return {name: rows for path, name in names.items() if (rows := self._rows(path))}

    def _part(self, path: str) -> Element:
        if path not in self._archive.NameToInfo:
            return Element("missing")
        part = self._archive.getinfo(path)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(path)
        parser = XMLParser(target=_WithoutEntities())
        with self._archive.open(part) as content:
            # Asking for the declared size bounds the work even if that size is a lie.
            parser.feed(content.read(part.file_size))
        root: Element = parser.close()
        return root

    def _rows(self, path: str) -> list[Row]:
        cells: dict[int, dict[int, str]] = {}
        number = 0
        for row in self._part(path).iterfind("{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            column = 0
            for cell in row:
                column = _column(cell.get("r", "")) or column + 1
                if value := self._value(cell):
                    cells.setdefault(number, {})[column] = value
        columns = sorted({column for row in cells.values() for column in row})
        if len(columns) * len(cells) > MAX_CELLS or self._characters > MAX_UNPACKED_BYTES:
            raise ListTooLarge(WordRefusal.WORKBOOK_TOO_FULL)
        rows: list[Row] = []
        for number in sorted(cells):
            if rows and number - 1 not in cells:
                rows.append([])
            rows.append([cells[number].get(column, "") for column in columns])
        return rows

    def _value(self, cell: Element) -> str:
        if len(cell) == 0:
            return ""
        kind, value = cell.get("t", "n"), cell.findtext("{*}v") or ""
        if kind == "inlineStr":
            value = "".join(map(_text, cell.iterfind("{*}is")))
        elif not value or kind == "e":
            return ""
        elif kind == "s":
            value = self._strings[int(value)]
        elif kind == "b":
            value = "TRUE" if value == "1" else "FALSE"
        elif kind == "n" and cell.get("s") in self._date_styles:
            value = (date(1899, 12, 30) + timedelta(days=float(value))).isoformat()
        elif kind == "n":
            value = f"{float(value):.15g}"
        self._characters += len(value)
        return value


def _text(item: Element) -> str:
    runs = (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t"))
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(run.text or "" for run in runs))


def _column(reference: str) -> int:
    number = 0
    for letter in reference.rstrip("0123456789")[:3]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _date_styles(styles: Element) -> set[str]:
    formats = _DATE_FORMATS | {
        custom.get("numFmtId", "")
        for custom in styles.iterfind("{*}numFmts/{*}numFmt")
        if re.search("yy|dd|mmm", custom.get("formatCode", ""), re.IGNORECASE)
    }
    cell_styles = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number) for number, style in cell_styles if style.get("numFmtId") in formats}
