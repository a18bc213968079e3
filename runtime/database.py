"""The few things that we ask of PostgreSQL below the ORM."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

import orjson
import psycopg
from django.conf import settings
from django.db import DatabaseError, connections
from psycopg import errors
from psycopg.conninfo import make_conninfo

from runtime import batches

Row = tuple[Any, ...]
_REFUSED = (
    errors.IntegrityError,
    errors.DataError,
    errors.DeadlockDetected,
    errors.LockNotAvailable,
)

last_failure = 0.0


def prepared(sql: str, params: Mapping[str, Any]) -> list[Row]:
    """Run a statement that the server plans once, in the ORM's connection and transaction."""
    connection = connections["default"]
    if connection.connection is None:
        connection.ensure_connection()
    with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
        return cursor.execute(sql, params, prepare=settings.PREPARED_STATEMENTS).fetchall()


def inputs(columns: str) -> str:
    """SQL for a statement's many inputs, as a table. Its column `ordinality` numbers them.

    The condition always holds. It makes the planner expect one row, and so use the indexes.
    """
    return f"""(
        SELECT * FROM ROWS FROM (json_to_recordset(%(inputs)s::json) AS ({columns})) WITH ORDINALITY
        WHERE ordinality = abs(ordinality)
    )"""


def for_each(sql: str, many: Iterable[Mapping[str, Any]]) -> list[Row]:
    """Run a statement that reads its `inputs`. JSON is far cheaper to send than arrays."""
    return _for_encoded(sql, map(_encoded, many))


def shared(sql: str, input: Mapping[str, Any]) -> Row | None:
    """Run such a statement once for all the requests of a batch, and get this one's row.

    It must give at most one row for each input, with `ordinality` first.
    """
    return batches.together(_for_batch(sql), _encoded(input))


@cache
def _for_batch(sql: str) -> batches.ForMany[bytes, Row | None]:
    def run(many: list[bytes]) -> list[Row | None]:
        rows = {row[0]: row[1:] for row in _for_encoded(sql, many)}
        return [rows.get(ordinality) for ordinality in range(1, len(many) + 1)]

    return run


def _for_encoded(sql: str, many: Iterable[bytes]) -> list[Row]:
    return prepared(sql, {"inputs": f"[{b','.join(many).decode()}]"})


def _encoded(input: Mapping[str, Any]) -> bytes:
    return orjson.dumps(input, default=_bytea, option=orjson.OPT_NON_STR_KEYS)


def _bytea(value: bytes) -> str:
    return f"\\x{value.hex()}"


@contextmanager
def suppress_rollback() -> Iterator[None]:
    """Ignore a failed statement that is sure to have changed nothing, unlike one cut off."""
    try:
        yield
    except DatabaseError as error:
        if not isinstance(error.__cause__, _REFUSED):
            raise


def forget_connections() -> None:
    """After a restart every connection is dead; one failure is enough to learn that."""
    global last_failure
    pool = connections["default"].pool  # type: ignore[attr-defined]
    last_failure = time.monotonic()
    if pool and not pool.closed:
        pool.check()


def direct_url() -> str:
    """For connections outside the pool, which keep session state and so bypass any PgBouncer."""
    if settings.DIRECT_DATABASE_URL:
        return str(settings.DIRECT_DATABASE_URL)
    return make_conninfo(settings.DATABASE_URL, dbname=str(settings.DATABASES["default"]["NAME"]))
