"""A list as a CSV file that spreadsheets open safely."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

# A word that already begins with apostrophes gets one more, so that the escape can be undone.
_FORMULA = re.compile("'*[-=+@＝＋－＠]")
_HEADING = "word"
_QUOTED_LINES = re.compile(f'"{_HEADING}"\r\n(?:"(?:[^"\r\n]|"")*+"\r\n)*+')


def as_csv(words: Iterable[str]) -> bytes:
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow([_HEADING])
    writer.writerows([f"'{word}" if _FORMULA.match(word) else word] for word in words)
    # Without a byte order mark Excel takes the file for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def exported_words(text: str) -> list[str] | None:
    """The words of an untouched export, which need no guessing; None for any other text."""
    if not _QUOTED_LINES.fullmatch(text):
        return None
    return [unescaped(line[1:-1].replace('""', '"')) for line in text.split("\r\n")[1:-1]]


def unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
