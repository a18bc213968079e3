from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import TypedDict

from games.rules.changeable import Changeable
from games.rules.state import Game


class Series(TypedDict):
    """What a game is part of, as named by the app that opened it."""

    kind: str
    id: str
    stage: str
    title: str


@dataclass(frozen=True, repr=False)
class Record(Changeable):
    """A game's state, with what the rules do not need to know."""

    id: str
    code: str | None
    game: Game
    names: Mapping[str, str]
    has_password: bool
    series: Series | None
    application: str | None
    created_at: datetime
