"""A list kept as JSON."""

import json
import re

from games.words.formats import source_code
from games.words.formats.tables import read_table
from games.words.formats.trees import Entries, Table, lists_in
from games.words.lists import ListError
from games.words.refusals import WordRefusal

_OPENING = re.compile(r'\s*(\[\s*(["\[{\]]|[\d.]+\s*(,|\]\s*$)|null\b)|\{\s*["}])')


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse(text: str) -> object:
    """Trailing commas, comments and one object on each line are forgiven."""
    try:
        # Numbers stay as they are written, since 1984 is a word.
        return json.loads(text, parse_int=str, parse_float=str, strict=False)
    except RecursionError as error:
        raise ListError(WordRefusal.JSON_LIST_TOO_DEEP) from error
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
    try:
        return source_code.parse(text)
    except ListError as error:
        raise ListError(WordRefusal.JSON_LIST_BROKEN, line=line, column=column) from error


def json_entries(text: str) -> list[str]:
    """Those of its only or usual list."""
    lists, usual = lists_in(parse(text))
    match [lists[usual]] if usual else [*lists.values()]:
        case [Entries(words)]:
            return words
        case [Table(rows, is_headed)]:
            return read_table(rows, is_headed=is_headed).cells
    raise ListError(WordRefusal.JSON_LIST_MISSING)
