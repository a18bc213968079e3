"""From a file's bytes to text."""

import codecs
import re

from games.words.lists import ListError
from games.words.refusals import WordRefusal

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_UTF8_LETTER = re.compile(rb"[\xc3\xc5\xd0\xd1\xd7-\xd9][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# What other alphabets, and Mac or DOS accents, look like when read as Windows-1252.
_NOT_WESTERN = re.compile(r"[\xa1-\xff]{4}|[a-z][ŽŠŸ]|[^\W\d][‚ƒ„†‡ˆ‰˜¤¥¦¨¯±¶¸¹³¼¾][^\W\d]")


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        text = data.decode(encoding or _unmarked_encoding(data))
    except UnicodeDecodeError as error:
        if encoding or b"\0" in data:
            raise ListError(WordRefusal.FILE_DAMAGED) from error
        text = _windows_1252(data, line=data.count(b"\n", 0, error.start) + 1)
    # Some tools end a file with padding, or with the DOS end-of-file mark.
    text = text.rstrip("\0\x1a")
    if len(_CONTROL.findall(text)) > 2 + len(text) // 50:
        raise ListError(WordRefusal.FILE_NOT_TEXT)
    return text.replace("\0", "")


def _unmarked_encoding(data: bytes) -> str:
    # In UTF-16 every space, comma and line end has a zero byte, whatever the script.
    if data.rstrip(b"\0").count(0) < max(2, data.count(b"\n") // 4):
        return "utf-8"
    return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"


def _windows_1252(data: bytes, line: int) -> str:
    text = data.decode("cp1252", errors="replace")
    if "\ufffd" in text or _NOT_WESTERN.search(text) or _UTF8_LETTER.search(data):
        raise ListError(WordRefusal.FILE_ENCODING_UNKNOWN, line=line)
    return text
