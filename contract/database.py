"""The few things that we ask of PostgreSQL below the ORM."""

import time
from collections.abc import Mapping
from typing import Any

import psycopg
from django.conf import settings
from django.db import connections
from psycopg.conninfo import make_conninfo

last_failure = 0.0


def prepared(sql: str, params: Mapping[str, Any]) -> list[tuple[Any, ...]]:
    """Run a statement that the server plans once, in the ORM's connection and transaction."""
    connection = connections["default"]
    if connection.connection is None:
        connection.ensure_connection()
    # A cursor that repeats its statement keeps its converters, so each statement has its own.
    cursors: dict[str, psycopg.Cursor] = vars(connection.connection).setdefault("cursors", {})
    with connection.wrap_database_errors:
        if sql not in cursors:
            cursors[sql] = psycopg.Cursor(connection.connection)
        return cursors[sql].execute(sql, params, prepare=settings.PREPARED_STATEMENTS).fetchall()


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
