"""The one way in which a stored game changes: ask the rules, write, and tell those who care."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import idempotency
from accounts.callers import Caller
from games import signals
from games.models import Membership
from games.refusals import GameRefusal
from games.rules import clock, engine, room
from games.rules.actions import Action, Expire, Sit
from games.rules.actors import SYSTEM, Actor, is_system
from games.rules.events import Event, EventType
from games.rules.state import Game, Status
from games.stats import records, totals
from games.storage import broadcast, store
from games.storage.record import Change, Record
from games.usecases import access, announcements, refereeing
from runtime import database, pubsub

# A game takes about fifty events. Asides stop sooner, so that they cannot use up its moves.
MAX_EVENTS_FOR_ASIDES = 2_000
MAX_EVENTS = 4_000
_ASIDES = {
    EventType.POINT,
    EventType.SEATED,
    EventType.HOST_CHANGED,
    EventType.PAUSE,
    EventType.SHUFFLED,
    EventType.HOST_CLAIMED,
    EventType.SAND_TIMER_TAKEN_BACK,
}
_WAYS_OUT = {
    EventType.LEFT,
    EventType.REMOVED,
    EventType.ABANDONED,
    EventType.REMATCH,
    EventType.RESIGNED,
    EventType.HOST_CLAIM_ENDED,
}


def propose(
    record: Record,
    actor: Actor,
    action: Action,
    now: datetime,
    receipt: tuple[bytes, bytes] | None = None,
) -> Change | None:
    """Ask the rules, and write nothing. None if the action asks for what is already so."""
    judge = refereeing.for_clue_by(record.game, actor)
    game, event = engine.apply(record.game, actor, action, now, judge)
    if event is None:
        return None
    _check_log_has_room(event)
    after = record.but(game=game)
    return Change(record, after, event, receipt, announcements.of_event(record.game, after, event))


def save_all(changes: Sequence[Change]) -> dict[str, bool | Exception]:
    """Write changes to different games, waiting for no lock. By game: whether it was saved.

    A change of status has receivers, and so a transaction of its own.
    """
    together = [c for c in changes if c.after.game.status is c.before.game.status]
    saved = _save(together) if together else {}
    for change in changes:
        if change.after.id not in saved:
            saved |= _save([change], with_receivers=True)
    told = (c for c in changes if saved[c.after.id] is True)
    pubsub.send_news({pubsub.game_topic(c.after.id): broadcast.encode(c) for c in told})
    return saved


def _save(changes: Sequence[Change], with_receivers: bool = False) -> dict[str, bool | Exception]:
    ids = [change.after.id for change in changes]
    try:
        with transaction.atomic() if with_receivers else nullcontext():
            written = store.save_unless_locked(changes)
            if written and with_receivers:
                _announce_status(changes[0].after, changes[0].event.at)
    except Exception as error:
        if len(changes) > 1 and database.changed_nothing(error):  # anyone's fault: each tries alone
            return {id: saved for change in changes for id, saved in _save([change]).items()}
        # A receipt that has just been written elsewhere is found by the next read.
        lost = database.met_a_lock(error) or idempotency.is_second_receipt(error)
        return dict.fromkeys(ids, False if lost else error)
    return {id: id in written for id in ids}


def attempt(
    record: Record,
    actor: Actor,
    action: Action,
    now: datetime,
    receipt: tuple[bytes, bytes] | None = None,
) -> Record | None:
    """One change, waiting for its game's lock. None if the game had changed since it was read."""
    change = propose(record, actor, action, now, receipt)
    if change is None:
        return record
    with transaction.atomic(savepoint=False):
        if not store.save(change):
            return None
        if change.after.game.status is not record.game.status:
            _announce_status(change.after, now)
    pubsub.send(pubsub.game_topic(record.id))
    return change.after


@contextmanager
def locked(reference: str, caller: Caller | None = None) -> Iterator[Record]:
    """For changes to the room, which are rare enough to simply take turns."""
    with transaction.atomic():
        yield expire_if_due(access.found(store.load_locked(reference), reference, caller))


def make(record: Record, actor: Actor, action: Action) -> Record:
    """Change a `locked` game."""
    now = timezone.now()
    if isinstance(action, Sit) and record.game.seat_of(action.player) is None:
        room.sit(record.game, actor, action.player, action.seat, action.kind)  # may refuse
        record = _with_members(record, {action.player})  # first, so that the news names them
    after = attempt(record, actor, action, now)
    assert after, "the game was not locked"
    if gone := [player for player in after.names if after.game.seat_of(player) is None]:
        Membership.objects.filter(game__id=record.id, player__id__in=gone).delete()
    return after


def create(game: Game, event: Event, **columns: Any) -> Record | None:
    """None if its code is taken."""
    record = store.insert(game, event, **columns)
    return record and _with_members(record, {member.player for member in game.members})


def add_members(game: str, created_at: datetime, players: set[str]) -> None:
    _with_members(access.found(store.load(game), game, None).but(created_at=created_at), players)


def _with_members(record: Record, players: set[str]) -> Record:
    pubsub.send(*map(pubsub.player_topic, players))
    return store.add_members(record, players)


def expire_if_due(record: Record) -> Record:
    """Safe to call from anywhere, any number of times: only one caller's write can match."""
    now = timezone.now()
    while clock.is_overdue(record.game, now):  # a turn's deadline and a claim's may both be past
        after = attempt(record, SYSTEM, Expire(), now) or store.load(record.id)
        if after is None:
            break
        record = after
    return record


def _check_log_has_room(event: Event) -> None:
    limit = MAX_EVENTS_FOR_ASIDES if event.type in _ASIDES else MAX_EVENTS
    if event.version > limit and not is_system(event.actor) and event.type not in _WAYS_OUT:
        raise GameRefusal.LOG_FULL()


def _announce_status(record: Record, now: datetime) -> None:
    game = record.game
    if game.status is Status.PLAYING:
        signals.game_started.send(Record, record=record)
        return
    store.mark_over(record.id)
    if game.result:
        if not game.custom_board:
            totals.add(f"result:{game.edition}:{game.result.winner or 'lost'}")
            records.count(game, record.id)
        signals.game_finished.send(Record, record=record, at=now)
