"""A list kept as JSON."""

import json
import re

from games.words.formats.tables import is_word_heading
from games.words.lists import ListError

_OPENING = re.compile(r'\s*(\[\s*(["\[{\]]|[\d.]+\s*(,|\]\s*$)|null\b)|\{\s*["}])')
_EXPECTED = 'Give an array of words, such as ["apple", "pear"].'


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def json_entries(text: str) -> list[str]:
    try:
        # Numbers stay as they are written, since 1984 is a word.
        value = json.loads(text, parse_int=str, parse_float=str, strict=False)
    except json.JSONDecodeError as error:
        raise ListError(
            f"The list looks like JSON but breaks at line {error.lineno}, column {error.colno}. "
            + _EXPECTED
        ) from error
    except RecursionError as error:
        raise ListError(f"The JSON is nested too deeply. {_EXPECTED}") from error
    value = _under_heading(value)
    if not isinstance(value, list):
        raise ListError(f"The JSON holds no array of words. {_EXPECTED}")
    return [_entry(item, position) for position, item in enumerate(value, 1)]


def _entry(item: object, position: int) -> str:
    if item is None:
        return ""
    if isinstance(word := _under_heading(item), str):
        return word
    raise ListError(f"Item {position} of the JSON array is not a word. {_EXPECTED}")


def _under_heading(value: object) -> object:
    if isinstance(value, dict):
        found = [item for key, item in value.items() if is_word_heading(key)]
        if len(found) == 1:
            return found[0]
    return value
