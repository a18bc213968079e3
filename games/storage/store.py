"""Reading and writing games. A move is one read and one write."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

import orjson

from accounts import tokens
from accounts.applications.webhooks import outbox
from accounts.callers import Caller
from accounts.idempotency import Claim
from accounts.tokens import Credentials
from contract.inputs import as_uuid
from games import models
from games.rules.events import Event, EventType
from games.rules.state import Game
from games.storage import formats, sql
from games.storage.cache import Recent
from games.storage.record import Record
from runtime import batches, database
from runtime.database import prepared

# Saves parsing a game twice. It counts only for the very text that was read, so is never stale.
_recent: Recent[tuple[str, Game]] = Recent(256)


def load(reference: str) -> Record | None:
    """By id, or by room code in any letter case."""
    column, value = _named(reference)
    query = f"SELECT {sql.GAME} FROM games_game g WHERE g.{column} = %(value)s"
    rows = prepared(query, {"value": value})
    return _record(rows[0]) if rows else None


def load_locked(reference: str) -> Record | None:
    """Holds the game still until the transaction ends."""
    column, value = _named(reference)
    query = f"SELECT id::text FROM games_game WHERE {column} = %(value)s FOR NO KEY UPDATE"
    rows = prepared(query, {"value": value})
    # A second statement, because only a new snapshot has the names of those who joined meanwhile.
    return load(rows[0][0]) if rows else None


def load_many(ids: Iterable[object]) -> dict[str, Record]:
    query = f"SELECT {sql.GAME} FROM games_game g WHERE g.id = ANY(%(ids)s::uuid[])"
    return {row[0]: _record(row) for row in prepared(query, {"ids": [str(id) for id in ids]})}


def load_for_move(
    credentials: Credentials, reference: str, claim: Claim | None
) -> tuple[Caller, Record | None, bytes | None]:
    """The caller, the game, and the fingerprint of an earlier request with the same key."""
    column, value = _named(reference)
    row = database.shared(
        sql.read_for_move(column),
        {column: value, "digest": credentials.digest, "claim": claim and claim.key},
    )
    caller = credentials.caller_from(row)
    assert row
    fingerprint, *game = row[tokens.WIDTH :]
    return caller, _record(game) if game[0] else None, fingerprint


def load_changes(seen: Mapping[str, int]) -> dict[str, tuple[Record, list[Event]]]:
    """Each game that is past the version seen, and its events since, from one snapshot."""
    wanted = [{"id": id, "after": after} for id, after in seen.items()]
    return {
        game[0]: (
            _record(game),
            [
                Event(version, EventType(kind), datetime.fromisoformat(at), actor, data)
                for version, kind, at, actor, data in orjson.loads(events)
            ],
        )
        for *game, events in database.for_each(sql.CHANGES, wanted)
    }


def events(
    game: str, after: int = 0, limit: int | None = None, *, with_deal: bool = False
) -> list[Event]:
    """The deal holds the keys, and only a replay needs it."""
    rows = models.Event.objects.filter(game__id=game, version__gt=after).order_by("version")
    return [
        Event(
            row.version,
            EventType(row.type),
            row.at,
            str(row.actor) if row.actor else None,
            row.data,
            formats.decode_board(row.deal) if with_deal and row.deal else None,
        )
        for row in (rows if with_deal else rows.defer("deal"))[:limit]
    ]


def insert(game: Game, event: Event, **columns: Any) -> models.Game:
    row = models.Game.objects.create(
        edition=game.edition,
        status=game.status,
        version=game.version,
        format=formats.CURRENT,
        state=formats.encode(game),
        created_at=event.at,
        touched_at=event.at,
        **columns,
    )
    models.Event.objects.create(
        game=row,
        version=event.version,
        type=event.type,
        at=event.at,
        actor=event.actor,
        data=event.data,
    )
    return row


def save(
    record: Record,
    event: Event,
    receipt: tuple[bytes, bytes] | None,
    messages: Sequence[outbox.Message],
) -> bool:
    """Write the next version in one statement. False if someone else wrote it first."""
    game = record.game
    state = formats.encode(game)
    _recent.put(record.id, (state, game))
    change = {
        "id": record.id,
        "state": state,
        "format": formats.CURRENT,
        "version": game.version,
        "status": game.status,
        "deadline": game.clock.deadline,
        "type": event.type,
        "at": event.at,
        "actor": event.actor,
        "data": event.data,
        "deal": event.deal,
    }
    if receipt:
        change["receipt"], change["fingerprint"] = receipt
    if messages and record.application:
        change |= outbox.outgoing(record.application, messages, event.at)
    return _saved_in_step(change) or bool(database.for_each(sql.WRITE, [change]))


def _saved_in_step(change: dict[str, Any]) -> bool:
    """One game's lock or one request's fault must not delay or fail the rest of a batch."""
    if not batches.in_step():
        return False
    if _saved_unless_locked(change):
        return True
    batches.let_others_finish()
    return False


def _saved_unless_locked(change: dict[str, Any]) -> bool:
    with database.suppress_rollback():
        return database.shared(sql.WRITE_UNLESS_LOCKED, change) is not None
    # The rollback may be anyone's fault, so each tries alone.
    with database.suppress_rollback():
        return bool(database.for_each(sql.WRITE_UNLESS_LOCKED, [change]))
    return False


def _named(reference: str) -> tuple[str, object]:
    """The column that a reference is looked up in, and its value there."""
    id = as_uuid(reference)
    return ("id", id) if id else ("code", reference.upper())


def _record(row: Sequence[Any]) -> Record:
    id, code, format, state, names, has_password, series, application, created_at = row
    known = _recent.get(id)
    if known is None or known[0] != state:
        known = _recent.put(id, (state, formats.decode_game(format, state)))
    return Record(
        id,
        code,
        known[1],
        orjson.loads(names) if names else {},
        has_password,
        series and orjson.loads(series),
        application,
        datetime.fromisoformat(created_at),
    )
