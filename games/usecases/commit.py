"""The one way in which a stored game changes: ask the rules, write, and tell those who care."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.applications.webhooks.outbox import Message, WebhookEvent
from accounts.callers import Caller
from contract import problems
from games import projection, signals
from games.models import Membership
from games.refusals import GameRefusal
from games.rules import clock, engine, moves
from games.rules.actions import Action, Expire
from games.rules.actors import SYSTEM, Actor, is_system
from games.rules.events import Event, EventType
from games.rules.state import Game, Status
from games.stats import records, totals
from games.storage import store
from games.storage.record import Record
from games.usecases import access
from games.words import referee
from runtime import batches, pubsub

# A game takes about fifty events. Asides stop sooner, so that they cannot use up its moves.
MAX_EVENTS_FOR_ASIDES = 2_000
MAX_EVENTS = 4_000
_ASIDES = {EventType.POINT, EventType.SEATED, EventType.HOST_CHANGED, EventType.PAUSE}
_WAYS_OUT = {EventType.LEFT, EventType.REMOVED, EventType.ABANDONED, EventType.REMATCH}


def attempt(
    record: Record,
    actor: Actor,
    action: Action,
    now: datetime,
    receipt: tuple[bytes, bytes] | None = None,
) -> Record | None:
    """The game after the action, or None if it had changed since it was read."""
    before = record.game
    game, event = engine.apply(before, actor, action, now, _referee)
    if event is None:
        return record
    _check_log_has_room(event)
    after = record.but(game=game)
    messages = _messages(before, after, event) if record.application else []
    if game.status is before.status:
        saved = store.save(after, event, receipt, messages)
    else:
        batches.let_others_finish(is_quick=True)
        with transaction.atomic():
            if saved := store.save(after, event, receipt, messages):
                _announce_status(after, now)
    if not saved:
        return None
    pubsub.send(pubsub.game_topic(record.id))
    return after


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
    Membership.objects.filter(game__id=record.id, player__id__in=was - now).delete()
    add_members(record.id, record.created_at, now - was)
    return store.load(record.id) or after


def add_members(game: str, created_at: datetime, players: set[str]) -> None:
    Membership.objects.bulk_create(
        Membership(game_id=game, player_id=player, created_at=created_at) for player in players
    )
    pubsub.send(*map(pubsub.player_topic, players))


def expire_if_due(record: Record) -> Record:
    """Safe to call from anywhere, any number of times: only one caller's write can match."""
    now = timezone.now()
    if not clock.is_overdue(record.game, now):
        return record
    return attempt(record, SYSTEM, Expire(), now) or store.load(record.id) or record


def _referee(
    clue: str, visible: Sequence[str], *, language: str, strict: bool
) -> problems.Message | None:
    if strict and not referee.is_prepared(language):
        batches.let_others_finish()  # loading a language takes up to a second
    return referee.judge(clue, visible, language=language, strict=strict)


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
