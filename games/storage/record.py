from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypedDict

from accounts.applications.webhooks import outbox
from games.rules.changeable import Changeable
from games.rules.events import Event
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


@dataclass(frozen=True, slots=True, repr=False)
class Change:
    """A game's next version, with all that is written in the same statement."""

    before: Record
    after: Record
    event: Event
    receipt: tuple[bytes, bytes] | None = None
    messages: Sequence[outbox.Message] = ()
