"""PostgreSQL as Celery's broker, through one connection for the whole process.

Left to itself Kombu opens a pool for each of its connections, from a URL that pgmq has taken apart
and rebuilt: that loses sslmode, and breaks on several hosts or a space in a password.
"""

import atexit
from functools import cache
from typing import Any

from kombu.transport import pgmq, virtual
from pgmq import PGMQueue
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from config import environment


@cache
def _pool() -> ConnectionPool:
    env = environment.read()
    given = conninfo_to_dict(env.direct_database_url or env.database_url)
    pool: ConnectionPool = ConnectionPool(
        kwargs={"connect_timeout": 3, "application_name": "fieldoffice broker"} | given,
        min_size=1,
        max_size=1,
        timeout=2,
        reconnect_timeout=1,
        check=ConnectionPool.check_connection,
        open=True,
    )
    atexit.register(pool.close)
    return pool


@cache
def _client() -> PGMQueue:
    # Without `conn_string=None` it would read DATABASE_URL, though it has a pool.
    return PGMQueue(pool=_pool(), conn_string=None, init_extension=False)


def waiting(queue: str) -> int:
    """Unlike Kombu's count, this leaves out what a worker has taken, perhaps before it died."""
    count = sql.SQL("SELECT count(*) FROM {} WHERE vt <= now()")
    with _pool().connection() as connection:
        [(found,)] = connection.execute(count.format(sql.Identifier("pgmq", f"q_{queue}")))
    return int(found)


class Channel(pgmq.Channel):
    @property
    def pgmq(self) -> PGMQueue:
        return _client()


class Transport(pgmq.Transport):
    Channel = Channel

    def establish_connection(self) -> Any:
        with _pool().connection():  # raises while the database is away, and Kombu tries again
            pass
        return virtual.Transport.establish_connection(self)

    def verify_connection(self, connection: Any) -> bool:
        return True  # the pool checks its connection at each use
