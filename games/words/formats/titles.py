"""Where a table's heading is, and which rows above it are only its title."""

import re

from games.words.formats.headings import is_heading, is_word_heading, word_columns
from games.words.formats.markers import is_marked
from games.words.same_word import fold

Row = list[str]

ROWS_ABOVE_A_HEADING = 8
_WIDEST_HEADING = 200

_TITLE = re.compile(
    r"^#+ |^// |:$|\b(words|(word ?)?list|code ?names|woorden(lijst)?|wörter|wortliste|"
    r"mots|palabras|exported|vocabulary|vocab)\b"
)


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def word_heading(rows: list[Row]) -> tuple[int, int] | None:
    """The row and column of the heading above the words."""
    for top, row in enumerate(rows[: min(ROWS_ABOVE_A_HEADING, len(rows) - 1)]):
        columns = word_columns(row[:_WIDEST_HEADING])
        if len(columns) != 1 or not _only_titles_above(rows, top):
            continue
        below = [each for each in rows[top + 1 :] if each]
        # "Words:" above "apple, pear, plum" is a title; its column is not the only one.
        if 2 * sum(any(each[len(row) :]) for each in below) >= len(below):
            continue
        # A title can say "Words" too, above the real heading.
        if len(filled(row)) == 1 and len(filled(below[0])) > 1 and word_heading(below[:20]):
            continue
        return top, columns[0]
    return None


def is_heading_row(row: Row, below: list[Row]) -> bool:
    """Of several columns: by what it says, or by its capitals above columns that have none."""
    cells = filled(row[:_WIDEST_HEADING])
    if len(cells) < 2:
        return False
    known = sum(map(is_heading, cells))
    if known > 1 and 2 * known >= len(cells):
        return True
    under = [cell for each in below for cell in filled(each) if cell[0].isalpha()]
    return (
        len(under) >= 2 * len(cells)
        and all(cell[0].isupper() for cell in cells)
        and 10 * sum(cell[0].islower() for cell in under) >= 7 * len(under)
    )


def is_only_heading(rows: list[Row]) -> bool:
    """Whether the rows are an empty template."""
    *above, last = [filled(row) for row in rows if row]
    if len(above) > 2 or len(last) > 12 or any(len(row) > 1 for row in above):
        return False
    if len(last) == 1:
        return is_word_heading(last[0]) and all(_is_title(row[0]) for row in above)
    return bool(word_columns(last)) or is_heading_row(last, [])


def _only_titles_above(rows: list[Row], top: int) -> bool:
    # Without this, a list with WORD in third place would lose its first two.
    width = len(filled(rows[top]))
    if top == 0 or not rows[top - 1]:
        return width > 1 or all(" " in row[0] or _is_title(row[0]) for row in _above(rows, top))
    if width > 1:
        return all(len(row) < width or _is_title(row[0]) for row in _above(rows, top))
    return all(" " in row[0] or _is_title(row[0]) for row in _above(rows, top)) and (
        top == 1 or any(_is_title(row[0]) for row in _above(rows, top))
    )


def _above(rows: list[Row], top: int) -> list[Row]:
    return [filled(row) for row in rows[:top] if row]


def _is_title(cell: str) -> bool:
    return bool(_TITLE.search(fold(cell))) and (
        " " in cell or cell.endswith(":") or is_word_heading(cell)
    )


def title_rows(rows: list[Row]) -> int:
    """How many rows at the top of a list with no heading are its title."""
    top = 0
    while top < min(ROWS_ABOVE_A_HEADING, len(rows) - 1):
        cells = filled(rows[top])
        if cells and not (len(cells) == 1 and _stands_apart(cells[0], rows[top + 1 :], top == 0)):
            break
        top += 1
    return top


def _stands_apart(cell: str, below: list[Row], first: bool) -> bool:
    if is_marked(cell):
        return False
    if _is_title(cell):
        return True
    rest = [filled(row) for row in below if row]
    if all(is_marked(row[0]) for row in rest) and len(rest) > 1:
        return True
    if " " in cell and all(len(row) > 1 for row in rest[:3]):
        return True
    # A phrase above the only gap in the list.
    return first and " " in cell and not below[0] and len(rest) > 2 and all(below[2:])
