"""A list kept as JSON."""

import json
import re

from games.words.formats.tables import is_word_heading
from games.words.lists import ListError
from games.words.refusals import WordRefusal

_OPENING = re.compile(r'\s*(\[\s*(["\[{\]]|[\d.]+\s*(,|\]\s*$)|null\b)|\{\s*["}])')


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def json_entries(text: str) -> list[str]:
    try:
        # Numbers stay as they are written, since 1984 is a word.
        value = json.loads(text, parse_int=str, parse_float=str, strict=False)
    except json.JSONDecodeError as error:
        raise ListError(
            WordRefusal.JSON_LIST_BROKEN, line=error.lineno, column=error.colno
        ) from error
    except RecursionError as error:
        raise ListError(WordRefusal.JSON_LIST_TOO_DEEP) from error
    value = _under_heading(value)
    if not isinstance(value, list):
        raise ListError(WordRefusal.JSON_LIST_MISSING)
    return [_entry(item, position) for position, item in enumerate(value, 1)]


def _entry(item: object, position: int) -> str:
    if item is None:
        return ""
    if isinstance(word := _under_heading(item), str):
        return word
    raise ListError(WordRefusal.JSON_ITEM_NOT_A_WORD, position=position)


def _under_heading(value: object) -> object:
    if isinstance(value, dict):
        found = [item for key, item in value.items() if is_word_heading(key)]
        if len(found) == 1:
            return found[0]
    return value
