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

MAX_FILE_BYTES = 512 * 1024

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\x1f\x8b": "compressed",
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
        raise ListError("The list is HTML or XML. Give the words alone, one on each line.")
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
            raise ListError(f"The file is {kind}. Save it as plain text, CSV or xlsx.")
    try:
        text = decode(data)
    except ListError as error:
        if filename.lower().endswith(".xlsx"):
            raise ListError("The file is named .xlsx but is not a workbook.") from error
        raise
    return read_text(text)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ListTooLarge(f"The list is larger than {MAX_FILE_BYTES // 1024} KB.")


def _read_workbook(data: bytes) -> WordList:
    sheets = read_sheets(data)
    if not sheets:
        raise ListError("The workbook has no words in it.")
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
        raise ListError(
            f"No entry is {MAX_WORD_LENGTH} characters or shorter. Put one word on each line, or "
            "separate them with commas, semicolons or tabs."
        )
    raise ListError("The list has no words in it.")
