"""A player's list, pasted or uploaded, in whatever form they keep it."""

import re
from collections.abc import Sequence

from games.words.exporting import exported_words
from games.words.formats.delimited import split_rows
from games.words.formats.encodings import decode
from games.words.formats.json_array import json_entries, looks_like_json
from games.words.formats.markers import undecorated
from games.words.formats.tables import Row, has_word_heading, word_cells
from games.words.formats.xlsx import read_sheets
from games.words.lists import MAX_WORD_LENGTH, ListError, ListTooLarge, WordList, examples, tidy
from games.words.refusals import WordRefusal

MAX_FILE_BYTES = 512 * 1024

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": WordRefusal.FILE_IS_OLD_OFFICE,
    b"%PDF": WordRefusal.FILE_IS_PDF,
    b"{\\rtf": WordRefusal.FILE_IS_RICH_TEXT,
    b"\x89PNG": WordRefusal.FILE_IS_IMAGE,
    b"\xff\xd8\xff": WordRefusal.FILE_IS_IMAGE,
    b"\x1f\x8b": WordRefusal.FILE_IS_COMPRESSED,
}
_CODE_FENCE = re.compile(r"^```\w*\r?$", re.MULTILINE)
_LEADING_COMMENTS = re.compile(r"\A(?:\s*+(?:#|//).*+)++")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)
_SINGLE_QUOTED_ARRAY = re.compile(r"\s*\[\s*+(['‘“].*)\]\s*", re.DOTALL)


def read_text(text: str) -> WordList:
    _check_size(len(text))
    text = text.lstrip("\ufeff")
    if (words := exported_words(text)) is not None:
        return _finish(words, [])
    text = _CODE_FENCE.sub("", text)
    if looks_like_json(uncommented := _LEADING_COMMENTS.sub("", text)):
        return _finish(json_entries(uncommented), [])
    if _MARKUP.match(text):
        raise ListError(WordRefusal.LIST_IS_MARKUP)
    if array := _SINGLE_QUOTED_ARRAY.fullmatch(text):
        text = array[1]
    return _read_rows(*split_rows(text))


def read_file(data: bytes, filename: str) -> WordList:
    """The content decides the format; the name only explains a file that is not what it says."""
    _check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        return _read_workbook(data)
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise ListError(kind)
    try:
        text = decode(data)
    except ListError as error:
        if filename.lower().endswith(".xlsx"):
            raise ListError(WordRefusal.MISNAMED_WORKBOOK) from error
        raise
    return read_text(text)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ListTooLarge(WordRefusal.LIST_TOO_LARGE, kilobytes=MAX_FILE_BYTES // 1024)


def _read_workbook(data: bytes) -> WordList:
    sheets = read_sheets(data)
    if not sheets:
        raise ListError(WordRefusal.WORKBOOK_EMPTY)
    name = next((name for name in sheets if has_word_heading(sheets[name])), next(iter(sheets)))
    others = [other for other in sheets if other != name]
    notes = [f"Read the sheet {examples([name])} and not {examples(others)}."] if others else []
    rows = sheets[name]
    if len(rows) == 1 and len(rows[0]) == 1:
        # A whole list was pasted into one cell.
        rows, _ = split_rows(rows[0][0])
    return _read_rows(rows, notes)


def _read_rows(rows: list[Row], notes: list[str]) -> WordList:
    cells, layout_notes = word_cells(rows)
    entries, marker_notes = undecorated(cells)
    return _finish(entries, [*notes, *layout_notes, *marker_notes])


def _finish(entries: Sequence[str], notes: list[str]) -> WordList:
    tidied = tidy(entries)
    if tidied.words:
        return WordList(tidied.words, (*notes, *tidied.notes))
    if any(len(entry) > MAX_WORD_LENGTH for entry in entries):
        raise ListError(WordRefusal.ENTRIES_TOO_LONG, limit=MAX_WORD_LENGTH)
    raise ListError(WordRefusal.LIST_EMPTY)
