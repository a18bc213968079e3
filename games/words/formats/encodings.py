"""From a file's bytes to text."""

import codecs
import re

from games.words.formats import code_pages
from games.words.languages import UNKNOWN
from games.words.lists import ListError, note
from games.words.refusals import ListNote, WordRefusal

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_SELDOM_BY_CHANCE = re.compile("[A-Za-z][à-ž][A-Za-z]|[A-Za-z]{2}[à-ž]|[а-я]{4}")


def decode(data: bytes, language: str = UNKNOWN) -> str:
    return decoded(data, language)[0]


def decoded(data: bytes, language: str) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be inferred."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    notes = []
    try:
        text = data.decode(encoding or _unmarked_encoding(data))
    except UnicodeDecodeError as error:
        if encoding or b"\0" in data.rstrip(b"\0"):
            raise ListError(WordRefusal.FILE_DAMAGED) from error
        line = data.count(b"\n", 0, error.start) + 1
        if _is_partly_utf8(data):
            raise ListError(WordRefusal.FILE_ENCODING_MIXED, line=line) from error
        text, inferred, *_ = code_pages.read(data, language, line)
        notes.append(note(ListNote.ENCODING_INFERRED, encoding=inferred))
    # Some tools end a file with padding, or with the DOS end-of-file mark.
    text = text.rstrip("\0\x1a")
    if len(_CONTROL.findall(text)) > 2 + len(text) // 50:
        raise ListError(WordRefusal.FILE_NOT_TEXT)
    return text.replace("\0", ""), notes


def _unmarked_encoding(data: bytes) -> str:
    # In UTF-16 every space, comma and line end has a zero byte, whatever the script.
    if data.rstrip(b"\0").count(0) < max(2, data.count(b"\n") // 4):
        return "utf-8"
    return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"


def _is_partly_utf8(data: bytes) -> bool:
    """As when two files were joined. In an East Asian encoding, a few lines are so by chance."""
    lines = [line.decode(errors="replace") for line in data.splitlines() if not line.isascii()]
    valid = [line for line in lines if "\ufffd" not in line]
    if 2 * len(valid) >= len(lines):
        return True
    return any(map(_SELDOM_BY_CHANCE.search, valid))
