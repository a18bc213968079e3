"""Deadlines: phase limits, the sand timer, and pausing."""

from datetime import datetime, timedelta

from games.rules.state import Clock, Game, Phase

EXPIRIES_BEFORE_PAUSE = 4


def is_overdue(game: Game, now: datetime) -> bool:
    return game.clock.deadline is not None and game.clock.deadline <= now


def for_new_phase(game: Game, now: datetime) -> Clock:
    options = game.options
    seconds = options.clue_seconds if game.turn.phase is Phase.CLUE else options.guess_seconds
    return game.clock.but(deadline=_after(now, seconds))


def turn_sand_timer(game: Game, now: datetime) -> Clock:
    return game.clock.but(deadline=_after(now, game.options.sand_seconds))


def pause(clock: Clock, now: datetime) -> Clock:
    left = (clock.deadline - now).total_seconds() if clock.deadline else None
    return Clock(paused=True, seconds_left=left)


def resume(clock: Clock, now: datetime) -> Clock:
    return Clock(deadline=_after(now, clock.seconds_left))


def count_expiry(clock: Clock, now: datetime) -> Clock:
    """A table that everyone has walked away from should not play itself out."""
    if clock.expiries + 1 >= EXPIRIES_BEFORE_PAUSE:
        return pause(clock, now)
    return clock.but(expiries=clock.expiries + 1)


def _after(now: datetime, seconds: float | None) -> datetime | None:
    return None if seconds is None else now + timedelta(seconds=seconds)
