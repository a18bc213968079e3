"""Which cells of a table are the words, and which are titles, headings or remarks."""

import re

from games.words.formats.markers import counts_up, is_marked, is_marker
from games.words.lists import MAX_WORDS, ListError, ListTooLarge, examples, fold, trim
from games.words.refusals import WordRefusal

Row = list[str]

MAX_CELLS = 20 * MAX_WORDS
ROWS_ABOVE_A_HEADING = 8

_WORD_HEADING = re.compile(
    r"(code ?)?words?|word ?list|code ?names?|terms|woord(en)?(lijst)?|wort(liste)?|wörter|"
    r"begriffe?|mots?|palabras?|términos?|parol[ae]|palavras?|слов[оа]|كلمة|الكلمة|מילה|单词|単語"
)
# Any of these may be a card, so they are a heading only beside another heading.
_WEAK_HEADING = re.compile(r"term|cards?|name|text|entry|phrase|item|kaart|karte|carte|carta")
_OTHER_HEADING = re.compile(
    r"#|id|n[or°º]?\.?|number|category|categorie|catégorie|categoría|kategorie|theme|notes?|"
    r"comments?|language|difficulty|added by|author|hint|description|type"
)
_TITLE = re.compile(
    r"^#+ |^// |:$|\b(words|(word ?)?list|code ?names|woorden(lijst)?|wörter|wortliste|"
    r"mots|palabras|exported)\b"
)
_RULE = re.compile(r"[-=_*: ]{3,}")
_FIGURE = re.compile(r"[\d.,:/% -]+")
_WIDEST_AMBIGUOUS = 3


def is_word_heading(cell: str) -> bool:
    return len(cell) < 40 and bool(_WORD_HEADING.fullmatch(fold(cell).strip(" :*#")))


def has_word_heading(rows: list[Row]) -> bool:
    return _heading(_trimmed(rows)) is not None


def word_cells(rows: list[Row]) -> tuple[list[str], list[str]]:
    """The cells that hold words, and notes on what was left out."""
    rows = _trimmed(rows)
    if heading := _heading(rows):
        top, column = heading
        notes = [*_title_note(rows[:top]), f"Dropped the heading '{rows[top][column]}'."]
        body = rows[top + 1 :]
        if any(cell for row in body for cell in row[:column] + row[column + 1 :]):
            notes.append("Read only the column under that heading.")
        # Lists that were joined together repeat their heading.
        body = [row for row in body if row != rows[top] or len(_filled(row)) == 1]
        cells = [row[column] if column < len(row) else "" for row in body]
    else:
        top = _title_rows(rows)
        cells, notes = _unheaded(rows[top:])
        notes = _title_note(rows[:top]) + notes
    return [line for cell in cells for line in cell.split("\n")], notes


def _trimmed(rows: list[Row]) -> list[Row]:
    if sum(len(row) or 1 for row in rows) > MAX_CELLS:
        raise ListTooLarge(WordRefusal.TOO_MANY_CELLS, limit=MAX_CELLS, words=MAX_WORDS)
    rows = [["\n".join(map(trim, cell.strip().splitlines())) for cell in row] for row in rows]
    rows = [[] if all(map(_RULE.fullmatch, _filled(row))) else row for row in rows]
    filled = [number for number, row in enumerate(rows) if row]
    return rows[filled[0] : filled[-1] + 1] if filled else []


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def _heading(rows: list[Row]) -> tuple[int, int] | None:
    """The row and column of the heading above the words."""
    for top, row in enumerate(rows[: min(ROWS_ABOVE_A_HEADING, len(rows) - 1)]):
        columns = [column for column, cell in enumerate(row) if is_word_heading(cell)]
        if not columns and any(_OTHER_HEADING.fullmatch(fold(cell)) for cell in row):
            columns = [at for at, cell in enumerate(row) if _WEAK_HEADING.fullmatch(fold(cell))]
        if len(columns) != 1 or not _only_titles_above(rows, top):
            continue
        below = [each for each in rows[top + 1 :] if each]
        # "Words:" above "apple, pear, plum" is a title; its column is not the only one.
        if 2 * sum(any(each[len(row) :]) for each in below) >= len(below):
            continue
        # A title can say "Words" too, above the real heading.
        if len(_filled(row)) == 1 and len(_filled(below[0])) > 1 and _heading(below):
            continue
        return top, columns[0]
    return None


def _only_titles_above(rows: list[Row], top: int) -> bool:
    # Without this, a list with WORD in third place would lose its first two.
    width = len(_filled(rows[top]))
    if top == 0 or not rows[top - 1]:
        return width > 1 or all(" " in row[0] or _is_title(row[0]) for row in _above(rows, top))
    if width > 1:
        return all(len(row) < width or _is_title(row[0]) for row in _above(rows, top))
    return all(" " in row[0] or _is_title(row[0]) for row in _above(rows, top)) and (
        top == 1 or any(_is_title(row[0]) for row in _above(rows, top))
    )


def _above(rows: list[Row], top: int) -> list[Row]:
    return [_filled(row) for row in rows[:top] if row]


def _is_title(cell: str) -> bool:
    return bool(_TITLE.search(fold(cell))) and (
        " " in cell or cell.endswith(":") or is_word_heading(cell)
    )


def _title_rows(rows: list[Row]) -> int:
    """How many rows at the top of a list with no heading are its title."""
    top = 0
    while top < min(ROWS_ABOVE_A_HEADING, len(rows) - 1):
        cells = _filled(rows[top])
        if cells and not (len(cells) == 1 and _stands_apart(cells[0], rows[top + 1 :], top == 0)):
            break
        top += 1
    return top


def _stands_apart(cell: str, below: list[Row], first: bool) -> bool:
    if is_marked(cell):
        return False
    if _is_title(cell):
        return True
    rest = [_filled(row) for row in below if row]
    if all(is_marked(row[0]) for row in rest) and len(rest) > 1:
        return True
    if " " in cell and all(len(row) > 1 for row in rest[:3]):
        return True
    # A phrase above the only gap in the list.
    return first and " " in cell and not below[0] and len(rest) > 2 and all(below[2:])


def _title_note(rows: list[Row]) -> list[str]:
    titles = [cell for row in rows for cell in _filled(row)]
    return [f"Dropped the title {examples(titles)}."] if titles else []


def _unheaded(rows: list[Row]) -> tuple[list[str], list[str]]:
    full = [row for row in rows if row]
    if len(full) < 3 or all(len(_filled(row)) == 1 for row in full) or _is_ragged(full):
        return [cell for row in rows for cell in _filled(row) or [""]], []

    width = max(map(len, full))
    columns = [[row[at] if at < len(row) else "" for row in full] for at in range(width)]
    columns = [column for column in columns if any(column)]
    figures = [column for column in columns if _holds_figures(column)]
    words = [column for column in columns if not _holds_figures(column)]
    notes = ["Dropped a column of numbers or bullets."] if figures and words else []
    if not words:
        words = [column for column in columns if not _is_numbering(column)] or columns
    elif any(column[0] and not _is_figure(column[0]) for column in figures):
        notes.append(f"Dropped the heading row {examples(_filled(full[0]))}.")
        words = [column[1:] for column in words]
    if len(words) > 1:
        if len(words) <= _WIDEST_AMBIGUOUS or any(map(_holds_remarks, words)):
            raise ListError(
                WordRefusal.WORD_COLUMN_UNCLEAR,
                columns=len(words),
                examples=examples(_filled(full[0])),
            )
        notes.append(f"Read all {len(words)} columns as words.")
    return [cell for row in zip(*words, strict=True) for cell in row], notes


def _is_ragged(rows: list[Row]) -> bool:
    """Whether the rows are a running list broken into lines, rather than a table."""
    widths = [len(row) for row in rows]
    if max(widths) * len(rows) > MAX_CELLS:
        return True
    return len(set(widths[:-1])) > 1 or widths[-1] > widths[0]


def _is_figure(cell: str) -> bool:
    return is_marker(cell) or bool(_FIGURE.fullmatch(cell))


def _holds_figures(column: list[str]) -> bool:
    cells = _filled(column[1:])
    return len(cells) > 1 and all(map(_is_figure, cells))


def _is_numbering(column: list[str]) -> bool:
    return counts_up([int(cell) for cell in column if cell.isdecimal() and len(cell) < 6])


def _holds_remarks(column: list[str]) -> bool:
    """Whether a column is mostly empty or repeats itself, as notes and categories do."""
    return 3 * len(set(_filled(column))) <= 2 * (len(column) - 1)
