"""From text to rows of cells."""

import csv
import re

from games.words.formats.tables import ROWS_ABOVE_A_HEADING, Row, is_word_heading
from games.words.lists import examples

# From the least to the most likely to be part of a phrase.
_SEPARATORS = "\t;؛；|,，、،"
_COMMAS = ",，、،"
_QUOTED = re.compile(r'"[^"]*"')
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)


def split_rows(text: str) -> tuple[list[Row], list[str]]:
    """The rows, and notes on how they were read."""
    lines = text.splitlines()
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])) and hint[1] in _SEPARATORS:
        return _parse(lines[1:], hint[1]), []
    bare = [line for line in _QUOTED.sub("x", "\n".join(lines)).split("\n") if line.strip()]
    if separator := _separator(bare):
        return _mixed(_parse(lines, separator), separator), []

    rows = _parse(lines, "\t")
    unquoted = {line.strip() for line in bare}
    kept: list[str] = []
    for row in rows:
        if len(row) == 1 and row[0].strip() in unquoted and (count := _separators_in(row[0])):
            # A long run of separators is a list, even among lines that hold one word each.
            if count > 2:
                row[:] = re.split(f"[{_SEPARATORS}]", row[0])
            else:
                kept.append(row[0].strip())
    return rows, [f"Read one entry a line, and so did not split {examples(kept)}."] if kept else []


def _separator(lines: list[str]) -> str | None:
    for separator in _SEPARATORS:
        # A tab at either end of a line is only stray space.
        having = [line.strip() for line in lines if separator in line.strip()]
        if not having:
            continue
        for line in lines[:ROWS_ABOVE_A_HEADING]:
            if separator in line.strip() and any(map(is_word_heading, line.split(separator)[:20])):
                return separator
        if 3 * len(having) >= len(lines) and not _under_lone_heading(lines, having):
            return separator
    return None


def _under_lone_heading(lines: list[str], having: list[str]) -> bool:
    """Whether this is a table of one column, in which a few phrases hold a separator."""
    return is_word_heading(lines[0]) and 2 * len(having) < len(lines) - 1


def _separators_in(cell: str) -> int:
    return sum(map(cell.strip(_SEPARATORS + " ").count, _SEPARATORS))


def _mixed(rows: list[Row], separator: str) -> list[Row]:
    """Split on commas too, where a list uses more of them than of its other separator."""
    cells = [cell for row in rows for cell in row]
    commas = sum(cell.count(comma) for cell in cells for comma in _COMMAS)
    if separator in _COMMAS or commas <= len(cells):
        return rows
    return [[part for cell in row for part in re.split(f"[{_COMMAS}]", cell)] for row in rows]


def _parse(lines: list[str], separator: str) -> list[Row]:
    try:
        return _read(lines, separator)
    except csv.Error:
        # One stray quote must not swallow the lines after it.
        return [_parse_line(line, separator) for line in lines]


def _parse_line(line: str, separator: str) -> Row:
    try:
        return _read([line], separator)[0]
    except csv.Error:
        pass
    try:
        return _read([re.sub(f'" +(?=[{separator}]|$)', '"', line.rstrip())], separator)[0]
    except csv.Error:
        return line.split(separator)


def _read(lines: list[str], separator: str) -> list[Row]:
    ended = (line + "\n" for line in lines)
    return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
