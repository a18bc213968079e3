"""Whom a game keeps apart. An app that builds on games knows who has blocked whom."""

from collections.abc import Iterable

from games import signals
from games.refusals import GameRefusal
from games.rules.state import Game, Status


def apart_from(player: str, others: Iterable[str | None]) -> set[str]:
    """Those of the others who have blocked this player, or whom this player has blocked."""
    asked = {other for other in others if other and other != player}
    if not asked:
        return set()
    answers = signals.contact_sought.send(Game, player=player, others=asked)
    return {other for _, apart in answers for other in apart or ()}


def check_seat(game: Game, player: str) -> None:
    """The refusal gives no reason, so that it tells nobody of a block."""
    if game.among_strangers and game.status is Status.LOBBY:  # where sitting accepts a rematch
        hosts: list[str | None] = [member.player for member in game.members]
    else:
        hosts = [] if game.seat_of(player) else [game.host]
    if apart_from(player, hosts):
        raise GameRefusal.ROOM_NOT_OPEN()
