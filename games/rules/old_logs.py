"""Reading the events of release 1.0, which hold outcomes but not all that they changed.

The rest is filled in as that release played. This is history: it follows no change to the rules.
"""

from datetime import datetime, timedelta

from games.rules.bank import Bank
from games.rules.events import Event, EventType
from games.rules.keys import Identity
from games.rules.options import ClueOrder, Edition
from games.rules.seats import KEY_HELD, SIDES, Party, Seat
from games.rules.state import Clock, Clue, Game, Member, Phase, Reason, Status, Turn, Winner


def after(game: Game, event: Event) -> Game:
    changed = _in_room(game, event) or _in_play(game, event)
    if changed.status is not Status.PLAYING:
        return changed.but(clock=Clock(), pointers={})
    held = {m.player: key for m in changed.members if (key := KEY_HELD.get(m.seat))}
    return _keep_time(game, changed.but(shown=changed.shown | held), event)


def _in_room(game: Game, event: Event) -> Game | None:
    data, seats = event.data, {member.player: member.seat for member in game.members}
    match event.type:
        case EventType.SEATED:
            seats[data["player"]] = Seat(data["seat"])
            game = game.but(removed=tuple(p for p in game.removed if p != data["player"]))
        case EventType.LEFT | EventType.REMOVED:
            del seats[data["player"]]
            removed = (data["player"],) if event.type is EventType.REMOVED else ()
            status = game.status if seats or game.is_over else Status.ABANDONED
            game = game.but(host=data["host"], status=status, removed=game.removed + removed)
        case EventType.HOST_CHANGED:
            return game.but(host=data["host"])
        case EventType.ABANDONED:
            return game.but(status=Status.ABANDONED)
        case EventType.REMATCH:
            return game.but(rematch=data["game"])
        case EventType.POINT:
            assert event.actor
            pointer = {} if data["card"] is None else {event.actor: data["card"]}
            return game.but(pointers=game.pointers_without(event.actor) | pointer)
        case _:
            return None
    members = tuple(Member(*item) for item in seats.items())
    return game.but(members=members, pointers=game.pointers_without(data["player"]))


def _in_play(game: Game, event: Event) -> Game:
    data = event.data
    game = game.but(
        moved_at=event.version, bank=Bank(**data["bank"]) if "bank" in data else game.bank
    )
    if event.type is EventType.STARTED:
        cards = len(game.board.keys.teams or game.board.keys.side_a)
        turn = Turn(1, giver=data["giver"] and Party(data["giver"]))
        return game.but(status=Status.PLAYING, covered=(None,) * cards, turn=turn)
    if "outcome" in data:
        game = game.but(pointers={})
    game = _in_duet(game, event) if game.edition is Edition.DUET else _in_teams(game, event)
    if result := data.get("result"):
        winner = result["winner"] and Winner(result["winner"])
        return game.finish(winner, Reason(result["reason"]), result["score"])
    return game


def _in_duet(game: Game, event: Event) -> Game:
    data, turn, kind = event.data, game.turn, event.type
    giver, is_clean = None, kind is EventType.END_TURN
    if kind is EventType.CLUE:
        giver = Party(data["seat"])
        turn = turn.but(phase=Phase.GUESS, giver=giver, clue=Clue(data["word"], data["count"]))
    elif kind is EventType.GUESS:
        side, card, outcome = Party(data["seat"]), data["card"], Identity(data["outcome"])
        if turn.phase is Phase.CLUE:
            giver = side.other
            turn = turn.but(phase=Phase.GUESS, giver=giver)
        turn, is_clean = turn.but(guesses_made=turn.guesses_made + 1), outcome is Identity.AGENT
        if outcome is Identity.BYSTANDER:
            game = game.but(marks={**game.marks, card: (*game.marks.get(card, ()), side)})
        if outcome is not Identity.BYSTANDER or len(game.marks[card]) == len(SIDES):
            game = game.cover(card, outcome)
    elif kind is EventType.INVALID_CLUE:
        turn = turn.but(challenged=True)
    elif kind is EventType.TIMEOUT:
        giver, is_clean = turn.giver if turn.phase is Phase.CLUE else None, turn.guesses_made > 0
    game = game.but(
        last_givers=(*game.last_givers[-1:], giver) if giver else game.last_givers,
        clean_stops=game.clean_stops + (is_clean and "bank" in data),
    )
    return game.but(turn=_next_duet_turn(game) if _begins_a_turn(event) else turn)


def _next_duet_turn(game: Game) -> Turn:
    number, keys, givers = game.turn.number + 1, game.board.keys, game.last_givers
    if game.bank.turns == 0:
        return Turn(number, Phase.SUDDEN_DEATH)
    for side, key in zip(SIDES, (keys.side_a, keys.side_b), strict=True):
        if (Identity.AGENT, None) not in zip(key, game.covered, strict=True):
            return Turn(number, giver=side.other)
    is_flexible = game.options.clue_order is ClueOrder.FLEXIBLE
    is_open = not givers or (is_flexible and givers != (givers[-1], givers[-1]))
    return Turn(number, giver=None if is_open else givers[-1].other)


def _in_teams(game: Game, event: Event) -> Game:
    data, turn, kind = event.data, game.turn, event.type
    if kind is EventType.CLUE:
        clue, left = Clue(data["word"], data["count"]), data["count"] + 1 if data["count"] else None
        turn = turn.but(phase=Phase.GUESS, clue=clue, guesses_left=left, covers=0)
    elif kind is EventType.GUESS:
        made, left = turn.guesses_made + 1, turn.guesses_left and turn.guesses_left - 1
        turn = turn.but(phase=Phase.GUESS, guesses_made=made, guesses_left=left, covers=0)
    elif kind is EventType.COVER:
        turn = turn.but(covers=turn.covers - 1)
    if "outcome" in data:
        game = game.cover(data["card"], Identity(data["outcome"]))
    if _begins_a_turn(event):
        team = turn.giver
        assert team
        if game.options.cooperative:
            turn = Turn(turn.number + 1, giver=team, covers=turn.covers + 1)
        else:
            covers = int(kind is EventType.INVALID_CLUE)
            turn = Turn(turn.number + 1, giver=team.other, covers=covers)
    return game.but(turn=turn)


def _begins_a_turn(event: Event) -> bool:
    return event.data["turn_ended"] and "result" not in event.data


def _keep_time(before: Game, game: Game, event: Event) -> Game:
    clock, options, now = game.clock, game.options, event.at
    if (before.turn.number, before.turn.phase) != (game.turn.number, game.turn.phase):
        seconds = options.clue_seconds if game.turn.phase is Phase.CLUE else options.guess_seconds
        game, clock = game.but(pointers={}), clock.but(deadline=_later(now, seconds))
    if event.data.get("paused"):
        left = (clock.deadline - now).total_seconds() if clock.deadline else None
        clock = Clock(paused=True, seconds_left=left)
    elif event.type is EventType.RESUME:
        clock = Clock(deadline=_later(now, clock.seconds_left))
    elif event.type is EventType.SAND_TIMER:
        clock = Clock(deadline=_later(now, options.sand_seconds))
    elif game.moved_at == event.version:
        clock = clock.but(expiries=clock.expiries + 1 if event.type is EventType.TIMEOUT else 0)
    return game.but(clock=clock)


def _later(now: datetime, seconds: float | None) -> datetime | None:
    return None if seconds is None else now + timedelta(seconds=seconds)
