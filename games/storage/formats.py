"""How a game's state is stored.

A new field with a default needs nothing. For any other change, raise `CURRENT` and add a function
to `_UPGRADES` that turns the previous format into the new one; rows are upgraded as they are read.
"""

from collections.abc import Callable
from typing import Any

import orjson
from pydantic import ConfigDict, TypeAdapter

from games.rules.state import Board, Game

CURRENT = 1

_UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
# In a tuple, since only there does pydantic take the setting that keeps keys out of its errors.
_GAME = TypeAdapter(tuple[Game], config=ConfigDict(hide_input_in_errors=True))
_BOARD = TypeAdapter(tuple[Board], config=ConfigDict(hide_input_in_errors=True))


def encode(value: object) -> str:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()


def decode_game(format: int, text: str) -> Game:
    if format > CURRENT:
        raise RuntimeError(f"This game is in format {format}, from a newer fieldoffice.")
    for old in range(format, CURRENT):
        text = encode(_UPGRADES[old](orjson.loads(text)))
    return _GAME.validate_json(f"[{text}]")[0]


def decode_board(data: object) -> Board:
    return _BOARD.validate_python([data])[0]
