"""When a bot moves. Where a person could make the same move, the bot waits to be nudged."""

from datetime import datetime, timedelta

from games.rules import moves
from games.rules.events import Event
from games.rules.state import Game, Kind, Member


def awaited(game: Game) -> Member | None:
    bots = (member for member in game.members if member.kind is Kind.BOT)
    return next((bot for bot in bots if moves.is_awaited(game, bot.seat)), None)


def goes_next(game: Game, event: Event) -> bool:
    """After this event. A bot that has begun to guess goes on by itself."""
    if (bot := awaited(game)) is None:
        return False
    if event.actor == bot.player and not event.data.get("turn_ended"):
        return True
    return not any(m.kind is not Kind.BOT and moves.is_awaited(game, m.seat) for m in game.members)


def due_time(game: Game, now: datetime, seconds: float) -> datetime:
    """It pauses so that people can follow, but never runs out of time for that."""
    pause, deadline = timedelta(seconds=seconds), game.clock.deadline
    return now + (min(pause, (deadline - now) / 4) if deadline else pause)
