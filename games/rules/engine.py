"""From a game and an action to the next game and its event, or a `Refusal`."""

from dataclasses import asdict
from datetime import datetime
from typing import Any, assert_never

from games.rules import actions, clock, moves, room
from games.rules.actions import Action, Move, MoveType
from games.rules.actors import Actor, player_of
from games.rules.clue import Referee
from games.rules.editions import RULES
from games.rules.events import Event, EventType
from games.rules.refusals import RuleRefusal
from games.rules.state import Clock, Game, Status

Step = tuple[Game, EventType, dict[str, Any]]


def create(action: actions.Create, actor: Actor, now: datetime) -> tuple[Game, Event]:
    game = room.create(action).but(version=1)
    data = {
        "edition": game.edition,
        "options": asdict(game.options),
        "host": game.host,
        "members": [asdict(member) for member in game.members],
        "removed": list(game.removed),
        "custom_board": game.custom_board,
    }
    return game, Event(game.version, EventType.CREATED, now, player_of(actor), data)


def apply(
    game: Game, actor: Actor, action: Action, now: datetime, referee: Referee
) -> tuple[Game, Event | None]:
    """There is no event when the action asks for what is already so."""
    after, kind, data = _step(game, actor, action, now, referee)
    if after is game:
        return game, None
    version = game.version + 1
    after = _keep_time(game, after, action, now)
    if isinstance(action, Move | actions.Expire | actions.Start):
        after = after.but(version=version, moved_at=version)
        data |= _consequences(game, after)
    else:
        after = after.but(version=version)
    deal = action.board if isinstance(action, actions.Start) else None
    return after, Event(version, kind, now, player_of(actor), data, deal, _changes(game, after))


def _changes(before: Game, after: Game) -> dict[str, Any]:
    was = vars(before)
    return {
        name: value
        for name, value in vars(after).items()
        if value is not was[name] and value != was[name] and name not in ("board", "version")
    }


def _step(game: Game, actor: Actor, action: Action, now: datetime, referee: Referee) -> Step:
    match action:
        case Move():
            return _move(game, actor, action, now, referee)
        case actions.Expire():
            if not clock.is_overdue(game, now):
                raise RuleRefusal.NO_DEADLINE_PASSED()
            data = {"phase": game.turn.phase, "giver": game.turn.giver}
            return RULES[game.edition].play.time_out(game), EventType.TIMEOUT, data
        case actions.Point(card):
            assert isinstance(actor, str)
            return moves.point(game, actor, card), EventType.POINT, {"card": card}
        case actions.Sit(player, seat):
            after = room.sit(game, actor, player, seat)
            return after, EventType.SEATED, {"player": player, "seat": seat}
        case actions.Leave(player):
            after = room.leave(game, player)
            return after, EventType.LEFT, {"player": player, "host": after.host}
        case actions.Remove(player):
            after = room.remove(game, actor, player)
            return after, EventType.REMOVED, {"player": player, "host": after.host}
        case actions.HandOver(player):
            return room.hand_over(game, actor, player), EventType.HOST_CHANGED, {"host": player}
        case actions.Start(board):
            after = room.start(game, actor, board)
            return after, EventType.STARTED, {"giver": after.turn.giver}
        case actions.Abandon():
            return room.abandon(game, actor), EventType.ABANDONED, {}
        case actions.Rematch(next_game):
            room.check_rematch(game, actor)
            return game.but(rematch=next_game), EventType.REMATCH, {"game": next_game}
    assert_never(action)


def _move(game: Game, actor: Actor, move: Move, now: datetime, referee: Referee) -> Step:
    after, outcome = moves.make(game, actor, move, now, referee)
    data: dict[str, Any] = {"seat": game.seat_of(actor)}
    if move.type is MoveType.CLUE:
        data |= {"word": move.word, "count": move.count, "unlimited": move.count is None}
    elif outcome:
        has_word = game.board.faces and not RULES[game.edition].pictures
        word = game.board.faces[move.card] if has_word else None
        data |= {"card": move.card, "word": word, "outcome": outcome}
        if game.pointers:
            after = after.but(pointers={})
    if after.clock.expiries:
        after = after.but(clock=after.clock.but(expiries=0))
    return after, EventType(move.type), data


def _keep_time(before: Game, after: Game, action: Action, now: datetime) -> Game:
    if after.status is not Status.PLAYING:
        return after.but(clock=Clock(), pointers={})
    if (before.turn.number, before.turn.phase) != (after.turn.number, after.turn.phase):
        after = after.but(clock=clock.for_new_phase(after, now), pointers={})
    if isinstance(action, actions.Expire):
        after = after.but(clock=clock.count_expiry(after.clock, now))
    return after


def _consequences(before: Game, after: Game) -> dict[str, Any]:
    data: dict[str, Any] = {}
    if before.status is Status.PLAYING:
        data["turn_ended"] = after.is_over or after.turn.number != before.turn.number
    if after.bank != before.bank:
        data["bank"] = {"turns": after.bank.turns, "mistakes": after.bank.mistakes}
    if after.clock.paused:
        data["paused"] = True
    if after.result:
        data["result"] = asdict(after.result)
    return data
