"""From a game and an action to the next game and its event, or a `Refusal`."""

from dataclasses import asdict
from datetime import datetime
from typing import Any, assert_never

from games.rules import absence, actions, clock, lineups, merging, moves, room
from games.rules.actions import Action, Move, MoveType
from games.rules.actors import Actor, player_of
from games.rules.clue import Referee
from games.rules.editions import RULES
from games.rules.events import Event, EventType
from games.rules.refusals import RuleRefusal
from games.rules.state import Clock, Game, Kind, Status

Step = tuple[Game, EventType, dict[str, Any]]


def create(action: actions.Create, actor: Actor, now: datetime) -> tuple[Game, Event]:
    game = room.create(action).but(version=1)
    data = {
        "edition": game.edition,
        "options": asdict(game.options),
        "host": game.host,
        "members": _seats(game),
        "removed": list(game.removed),
        "custom_board": game.custom_board,
    }
    for name, kind in (("screens", Kind.SCREEN), ("bots", Kind.BOT)):
        if players := [member.player for member in game.members if member.kind is kind]:
            data[name] = players
    if game.among_strangers:
        data["among_strangers"] = True
    return game, Event(game.version, EventType.CREATED, now, player_of(actor), data)


def apply(
    game: Game, actor: Actor, action: Action, now: datetime, referee: Referee
) -> tuple[Game, Event | None]:
    """There is no event when the action asks for what is already so."""
    after, kind, data = _step(game, actor, action, now, referee)
    if after is game:
        return game, None
    version = game.version + 1
    after = absence.without_lapsed_claim(game, _keep_time(game, after, kind, now), actor)
    ends_game = after.result is not game.result
    if isinstance(action, Move | actions.Start) or kind is EventType.TIMEOUT or ends_game:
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
            if game.host_claim and game.host_claim.deadline == game.next_deadline:
                host = game.host_claim.player
                return game.but(host=host), EventType.HOST_CHANGED, {"host": host}
            data = {"phase": game.turn.phase, "giver": game.turn.giver}
            return RULES[game.edition].play.time_out(game), EventType.TIMEOUT, data
        case actions.Point(card):
            assert isinstance(actor, str)
            return moves.point(game, actor, card), EventType.POINT, {"card": card}
        case actions.TakeBackSandTimer():
            return clock.take_back_sand_timer(game, actor), EventType.SAND_TIMER_TAKEN_BACK, {}
        case actions.Start(board):
            after = room.start(game, actor, board)
            return after, EventType.STARTED, {"giver": after.turn.giver}
        case actions.Abandon():
            return room.abandon(game, actor), EventType.ABANDONED, {}
        case actions.Rematch(next_game):
            room.check_rematch(game, actor)
            return game.but(rematch=next_game), EventType.REMATCH, {"game": next_game}
    return _in_room(game, actor, action, now)


def _in_room(game: Game, actor: Actor, action: actions.RoomChange, now: datetime) -> Step:
    match action:
        case actions.Sit(player, seat, kind):
            after = room.sit(game, actor, player, seat, kind)
            new_host = {} if after.host == game.host else {"host": after.host}
            return after, EventType.SEATED, {"player": player, "seat": seat, **new_host}
        case actions.Leave(player):
            after = room.leave(game, player)
            return after, EventType.LEFT, {"player": player, "host": after.host}
        case actions.Remove(player):
            after = room.remove(game, actor, player)
            return after, EventType.REMOVED, {"player": player, "host": after.host}
        case actions.HandOver(player):
            return room.hand_over(game, actor, player), EventType.HOST_CHANGED, {"host": player}
        case actions.Shuffle(order):
            after = lineups.shuffle(game, actor, order)
            return after, EventType.SHUFFLED, {"members": _seats(after)}
        case actions.ClaimHost(host_is_connected):
            after = absence.claim(game, actor, host_is_connected, now)
            return after, EventType.HOST_CLAIMED, {"player": actor}
        case actions.EndClaim():
            return absence.end_claim(game, actor), EventType.HOST_CLAIM_ENDED, {}
        case actions.Resign():
            after = absence.resign(game, actor)
            data = {"player": actor, "seat": game.seat_of(actor), "host": after.host}
            return after, EventType.RESIGNED, data
        case actions.Merge():
            return _merge(game, action)
    assert_never(action)


def _merge(game: Game, action: actions.Merge) -> Step:
    """Told with the types of event that every client knows, since no partner asked for it."""
    after = merging.merge(game, action)
    data = {"host": after.host, "guest": action.guest, "account": action.account}
    if (seat := after.seat_of(action.account)) is game.seat_of(action.account):
        return after, EventType.LEFT, {"player": action.guest, **data}
    return after, EventType.SEATED, {"player": action.account, "seat": seat, **data}


def _seats(game: Game) -> list[dict[str, str]]:
    return [{"player": member.player, "seat": member.seat} for member in game.members]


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


def _keep_time(before: Game, after: Game, kind: EventType, now: datetime) -> Game:
    if after.status is not Status.PLAYING:
        return after.but(clock=Clock(), pointers={})
    if (before.turn.number, before.turn.phase) != (after.turn.number, after.turn.phase):
        after = after.but(clock=clock.for_new_phase(after, now), pointers={})
    if kind is EventType.TIMEOUT:
        after = after.but(clock=clock.count_expiry(after.clock, now))
    stands_still = after.clock.paused or room.waiting_for(after)
    kept = (clock.stopped if stands_still else clock.running)(after.clock, now)
    return after if kept is after.clock else after.but(clock=kept)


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
