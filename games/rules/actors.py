"""Who does something to a game."""

from enum import Enum


class System(Enum):
    """Timers and operators. The system has the host's powers, and no seat."""

    SYSTEM = "system"


SYSTEM = System.SYSTEM
SYSTEM_IN_LOG = None  # the `actor` of its events

# A player's id, or the system in either form.
Actor = str | System | None


def player_of(actor: Actor) -> str | None:
    return actor if isinstance(actor, str) else SYSTEM_IN_LOG


def is_system(actor: Actor) -> bool:
    return not isinstance(actor, str)
