"""What a host can choose about a game."""

from dataclasses import dataclass
from enum import StrEnum

from games.rules.changeable import Changeable


class Edition(StrEnum):
    DUET = "duet"
    CLASSIC = "classic"
    UNDERCOVER = "undercover"
    PICTURES = "pictures"


class ClueOrder(StrEnum):
    ALTERNATE = "alternate"
    FLEXIBLE = "flexible"


class ClueCheck(StrEnum):
    OFF = "off"
    EXACT = "exact"
    STRICT = "strict"


class Pace(StrEnum):
    LIVE = "live"
    CORRESPONDENCE = "correspondence"


@dataclass(frozen=True)
class Options(Changeable):
    """An option that the edition does not have is None."""

    turns: int | None = None
    mistakes: int | None = None
    clue_order: ClueOrder | None = None
    cooperative: bool | None = None
    clue_check: ClueCheck = ClueCheck.STRICT
    language: str = "en"
    clue_seconds: int | None = None
    guess_seconds: int | None = None
    sand_seconds: int = 60
    blank_cards: bool = False
    spoken_clues: bool = False
    open_seats: bool = False
    pace: Pace = Pace.LIVE
    auto_start: bool = False
    seat_limit: int | None = None
