"""Reading and writing games. A move is one read and one write, so these are prepared SQL."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

import orjson

from accounts import idempotency, tokens
from accounts.callers import Caller
from accounts.idempotency import Claim
from accounts.tokens import Credentials
from accounts.webhooks import outbox
from contract.database import prepared
from contract.inputs import as_uuid
from games import formats, models
from games.rules.changeable import Changeable
from games.rules.events import Event, EventType
from games.rules.state import Game
from games.views import SeriesView


@dataclass(frozen=True, repr=False)
class Record(Changeable):
    """A game's state, with what the rules do not need to know."""

    id: str
    code: str | None
    game: Game
    names: Mapping[str, str]
    has_password: bool
    series: SeriesView | None
    application: str | None
    created_at: datetime


_COLUMNS = """
    g.id::text, g.code, g.format, g.state,
    (SELECT json_object_agg(m.player_id, (SELECT name FROM accounts_player WHERE id = m.player_id))
     FROM games_membership m WHERE m.game_id = g.id)::text,
    g.password <> '', g.series::text, g.application_id::text, g.created_at::text
"""
_WIDTH = 9

_UPDATE = """
    UPDATE games_game SET state = %(state)s, format = %(format)s, version = %(version)s,
        status = %(status)s, deadline = %(deadline)s::timestamptz,
        touched_at = CASE WHEN %(actor)s::uuid IS NULL THEN touched_at ELSE %(at)s END
    WHERE id = %(id)s::uuid AND version = %(version)s - 1 RETURNING id
"""
_LOG = """
    INSERT INTO games_event (game_id, version, type, at, actor, data, deal)
    SELECT id, %(version)s, %(type)s, %(at)s, %(actor)s::uuid, %(data)s::jsonb, %(deal)s::jsonb
    FROM changed RETURNING 1
"""
_RECEIPT = """
    INSERT INTO accounts_receipt (key, fingerprint, created_at)
    SELECT %(receipt)s, %(fingerprint)s, %(at)s FROM changed
"""
_EVENTS_AFTER = """
    (SELECT json_agg(json_build_array(version, type, at, actor, data) ORDER BY version)
     FROM games_event WHERE game_id = g.id AND version > wanted.after)::text
"""

# Saves parsing a state twice. It goes by the very text that was read, so it cannot be stale.
_recent: dict[str, Game] = {}
_RECENT_STATES = 512


def load(reference: str) -> Record | None:
    """By id, or by room code in any letter case."""
    condition, params = _matching(reference)
    rows = prepared(f"SELECT {_COLUMNS} FROM games_game g WHERE {condition}", params)
    return _record(rows[0]) if rows else None


def load_locked(reference: str) -> Record | None:
    """Holds the game still until the transaction ends."""
    condition, params = _matching(reference)
    rows = prepared(
        f"SELECT g.id::text FROM games_game g WHERE {condition} FOR NO KEY UPDATE", params
    )
    # A second statement, because only a new snapshot has the names of those who joined meanwhile.
    return load(rows[0][0]) if rows else None


def load_many(ids: Iterable[object]) -> dict[str, Record]:
    sql = f"SELECT {_COLUMNS} FROM games_game g WHERE g.id = ANY(%(ids)s::uuid[])"
    return {row[0]: _record(row) for row in prepared(sql, {"ids": [str(id) for id in ids]})}


def load_for_move(
    credentials: Credentials, reference: str, claim: Claim | None
) -> tuple[Caller, Record | None, bytes | None]:
    """The caller, the game, and the fingerprint of an earlier request with the same key."""
    condition, params = _matching(reference)
    rows = prepared(
        read_statement(condition),
        params | {"digest": credentials.digest, "claim": claim.key if claim else b""},
    )
    caller = credentials.caller_from(rows)
    *columns, fingerprint = rows[0][-_WIDTH - 1 :]
    return caller, _record(columns) if columns[0] else None, fingerprint


def load_changes(seen: Mapping[str, int]) -> dict[str, tuple[Record, list[Event]]]:
    """Each game that is past the version seen, and its events since, from one snapshot."""
    rows = prepared(
        f"""
        SELECT {_COLUMNS}, {_EVENTS_AFTER}
        FROM unnest(%(ids)s::uuid[], %(versions)s::int[]) AS wanted(id, after)
        JOIN games_game g ON g.id = wanted.id AND g.version > wanted.after
        """,
        {"ids": list(seen), "versions": list(seen.values())},
    )
    return {
        row[0]: (
            _record(row),
            [
                Event(version, EventType(kind), datetime.fromisoformat(at), actor, data)
                for version, kind, at, actor, data in orjson.loads(row[_WIDTH])
            ],
        )
        for row in rows
    }


def events(game: str, after: int = 0, limit: int | None = None) -> list[Event]:
    rows = models.Event.objects.filter(game__id=game, version__gt=after).order_by("version")[:limit]
    return [
        Event(
            row.version,
            EventType(row.type),
            row.at,
            str(row.actor) if row.actor else None,
            row.data,
            row.deal and formats.decode_board(row.deal),
        )
        for row in rows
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
    _remember(state, game)
    params = {
        "id": record.id,
        "state": state,
        "format": formats.CURRENT,
        "version": game.version,
        "status": game.status.value,
        "deadline": game.clock.deadline,
        "type": event.type.value,
        "at": event.at,
        "actor": event.actor,
        "data": formats.encode(event.data),
        "deal": event.deal and formats.encode(event.deal),
    }
    if receipt:
        params["receipt"], params["fingerprint"] = receipt
    if messages and record.application:
        params |= outbox.parameters(record.application, messages, event.at)
    return bool(prepared(write_statement(bool(receipt), "application" in params), params))


@cache
def read_statement(condition: str) -> str:
    return f"""
        SELECT caller.*, {_COLUMNS},
               (SELECT fingerprint FROM accounts_receipt WHERE key = {idempotency.STORED_KEY})
        FROM ({tokens.TOKEN_BY_DIGEST}) AS caller LEFT JOIN games_game g ON {condition}
    """


@cache
def write_statement(with_receipt: bool, with_messages: bool) -> str:
    parts = [f"changed AS ({_UPDATE})"]
    if with_receipt:
        parts.append(f"receipt AS ({_RECEIPT})")
    if with_messages:
        parts.append(f"messages AS ({outbox.RECORD} AND EXISTS (SELECT FROM changed))")
    return f"WITH {', '.join(parts)} {_LOG}"


def _matching(reference: str) -> tuple[str, dict[str, Any]]:
    if id := as_uuid(reference):
        return "g.id = %(game)s", {"game": id}
    return "g.code = %(game)s", {"game": reference.upper()}


def _remember(state: str, game: Game) -> Game:
    if len(_recent) >= _RECENT_STATES:
        _recent.clear()
    _recent[state] = game
    return game


def _record(row: Sequence[Any]) -> Record:
    id, code, format, state, names, has_password, series, application, created_at = row[:_WIDTH]
    return Record(
        id,
        code,
        _recent.get(state) or _remember(state, formats.decode_game(format, state)),
        orjson.loads(names) if names else {},
        has_password,
        series and orjson.loads(series),
        application,
        datetime.fromisoformat(created_at),
    )
