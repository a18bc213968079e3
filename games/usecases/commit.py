"""The one way in which a stored game changes: ask the rules, write, and tell those who care."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts import idempotency
from accounts.applications.webhooks.outbox import Message, WebhookEvent
from accounts.callers import Caller
from games import projection, signals
from games.models import Membership
from games.refusals import GameRefusal
from games.rules import clock, engine, moves
from games.rules.actions import Action, Expire
from games.rules.actors import SYSTEM, Actor, is_system
from games.rules.events import Event, EventType
from games.rules.state import Game, Status
from games.stats import records, totals
from games.storage import broadcast, store
from games.storage.record import Change, Record
from games.usecases import access
from games.words import referee
from runtime import database, pubsub

# A game takes about fifty events. Asides stop sooner, so that they cannot use up its moves.
MAX_EVENTS_FOR_ASIDES = 2_000
MAX_EVENTS = 4_000
_ASIDES = {EventType.POINT, EventType.SEATED, EventType.HOST_CHANGED, EventType.PAUSE}
_WAYS_OUT = {EventType.LEFT, EventType.REMOVED, EventType.ABANDONED, EventType.REMATCH}


def propose(
    record: Record,
    actor: Actor,
    action: Action,
    now: datetime,
    receipt: tuple[bytes, bytes] | None = None,
) -> Change | None:
    """Ask the rules, and write nothing. None if the action asks for what is already so."""
    game, event = engine.apply(record.game, actor, action, now, referee.judge)
    if event is None:
        return None
    _check_log_has_room(event)
    after = record.but(game=game)
    messages = _messages(record.game, after, event) if record.application else []
    return Change(record, after, event, receipt, messages)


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
        if not store.save(change.after, change.event, receipt, change.messages):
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
    after = attempt(record, actor, action, timezone.now())
    assert after, "the game was not locked"
    was, now = ({member.player for member in r.game.members} for r in (record, after))
    if was == now:
        return after
    names = {player: name for player, name in record.names.items() if player in now}
    if was - now:
        Membership.objects.filter(game__id=record.id, player__id__in=was - now).delete()
    return after.but(names=names | add_members(record.id, record.created_at, now - was))


def add_members(game: str, created_at: datetime, players: set[str]) -> dict[str, str]:
    """Returns their names."""
    pubsub.send(*map(pubsub.player_topic, players))
    return store.add_members(game, created_at, players) if players else {}


def expire_if_due(record: Record) -> Record:
    """Safe to call from anywhere, any number of times: only one caller's write can match."""
    now = timezone.now()
    if not clock.is_overdue(record.game, now):
        return record
    return attempt(record, SYSTEM, Expire(), now) or store.load(record.id) or record


def _check_log_has_room(event: Event) -> None:
    limit = MAX_EVENTS_FOR_ASIDES if event.type in _ASIDES else MAX_EVENTS
    if event.version > limit and not is_system(event.actor) and event.type not in _WAYS_OUT:
        raise GameRefusal.LOG_FULL()


def _announce_status(record: Record, now: datetime) -> None:
    game = record.game
    if game.status is Status.PLAYING:
        signals.game_started.send(Record, record=record)
    elif game.result:
        if not game.custom_board:
            totals.add(f"result:{game.edition}:{game.result.winner or 'lost'}")
            records.count(game)
        signals.game_finished.send(Record, record=record, at=now)


def _messages(before: Game, after: Record, event: Event) -> list[Message]:
    started, finished = event.type is EventType.STARTED, after.game.result != before.result
    awaited = moves.newly_awaited(before, after.game)
    if not (started or finished or awaited):
        return []
    data = {"game": projection.view(after, projection.SPECTATOR)}
    messages: list[Message] = []
    if started:
        messages.append((WebhookEvent.GAME_STARTED, data))
    if awaited:
        messages.append((WebhookEvent.YOUR_TURN, {"players": awaited, **data}))
    if finished:
        messages.append((WebhookEvent.GAME_FINISHED, data))
    return messages
