"""Who has won or lost a game: each person, in the seat where they made or faced its moves."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from games.rules import history
from games.rules.editions import RULES
from games.rules.events import Event, EventType
from games.rules.seats import Seat
from games.rules.state import Game

_PLAY = {
    EventType.CLUE,
    EventType.GUESS,
    EventType.END_TURN,
    EventType.INVALID_CLUE,
    EventType.COVER,
    EventType.TIMEOUT,
}


class Outcome(NamedTuple):
    player: str
    seat: Seat
    won: bool


def needs_log(game: Game) -> bool:
    return game.dealt_to is not None


def outcomes(game: Game, log: Sequence[Event]) -> list[Outcome]:
    """Of a finished game. Whoever played for the losers, or resigned, has lost."""
    play, found = RULES[game.edition].play, []
    spoiler = _loser_at_the_table(game, log)
    spoiler = spoiler and _merged(log).get(spoiler, spoiler)
    for player, seats in _stakes(game, log).items():
        if player != spoiler:
            seats = [seat for seat in seats if seat is not Seat.TABLE] or seats
        seat = min(seats, key=lambda seat: play.has_won(game, seat))
        found.append(
            Outcome(player, seat, play.has_won(game, seat) and player not in game.resigned)
        )
    return found


def _loser_at_the_table(game: Game, log: Sequence[Event]) -> str | None:
    """Whoever made the losing guess from the seat that guesses for both teams."""
    if game.result is None or game.result.winner == str(game.turn.giver):
        return None
    last = [event for event in log if event.type is EventType.GUESS and "result" in event.data]
    return last[0].actor if last and last[0].data["seat"] == Seat.TABLE else None


def _stakes(game: Game, log: Sequence[Event]) -> dict[str, list[Seat]]:
    stakes: dict[str, list[Seat]] = defaultdict(list)
    play, merged = RULES[game.edition].play, _merged(log)
    for member in game.members:
        if member.plays and (game.dealt_to is None or member in game.dealt_to):
            stakes[member.player].append(member.seat)
    for member in game.dealt_to or ():
        if member.player in game.resigned:  # perhaps before any move
            stakes[member.player].append(member.seat)
    for before, event in zip(history.replay(log) if log else (), log[1:], strict=False):
        for member in before.members if event.type in _PLAY else ():
            # Sitting down for the last move wins nothing, though making it can still lose.
            lost_by_it = member.player == event.actor and not play.has_won(game, member.seat)
            if member.plays and ("result" not in event.data or lost_by_it):
                stakes[merged.get(member.player, member.player)].append(member.seat)
    return stakes


def _merged(log: Sequence[Event]) -> dict[str, str]:
    """Who each guest that was merged during the game now is."""
    became: dict[str, str] = {}
    for data in (event.data for event in reversed(log) if "guest" in event.data):
        became[data["guest"]] = became.get(data["account"], data["account"])
    return became
