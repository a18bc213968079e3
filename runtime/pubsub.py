"""Telling every web process that something has changed.

A hint names a topic and no more; its receivers read the truth from the database. Hints are sent
after the commit, in batches, by a thread of their own: NOTIFY takes a global lock, and no request
should wait for that or for Redis. One can therefore be lost, and receivers also check by the clock.
"""

import logging
import threading
import time
from collections.abc import AsyncIterator, Callable
from functools import cache, partial

import psycopg
from django.conf import settings
from django.db import transaction

from runtime.database import direct_url
from runtime.errors import first_line

CHANNEL = "fieldoffice_hints"
_BATCH = 150  # topics that fit in NOTIFY's 8,000 bytes
_MAX_LINGER = 0.02
_KEEPALIVE = {"keepalives_idle": 10, "keepalives_interval": 5, "connect_timeout": 3}

logger = logging.getLogger(__name__)


def game_topic(game: object) -> str:
    return f"g:{game}"


def player_topic(player: object) -> str:
    return f"p:{player}"


def presence_topic(game: object) -> str:
    return f"w:{game}"


def subject(topic: str) -> str:
    return topic[2:]


def send(*topics: str) -> None:
    transaction.on_commit(partial(_sender().queue, topics))


async def listen() -> AsyncIterator[list[str]]:
    """Yields no topics once it is listening, then each batch. Ends with an error when cut off."""
    if settings.REDIS_URL:
        import redis.asyncio  # slow to import, so only when it is used

        client = redis.asyncio.Redis.from_url(settings.REDIS_URL, socket_keepalive=True)
        async with client, client.pubsub() as subscription:
            await subscription.subscribe(CHANNEL)
            while True:
                if message := await subscription.get_message(timeout=30):
                    yield message["data"].decode().split() if message["type"] == "message" else []
    async with await psycopg.AsyncConnection.connect(_url(), autocommit=True) as connection:
        await connection.execute(f"LISTEN {CHANNEL}")
        yield []
        async for notification in connection.notifies():
            yield notification.payload.split()


def _url() -> str:
    return psycopg.conninfo.make_conninfo(direct_url(), **_KEEPALIVE)


class _Sender:
    def __init__(self) -> None:
        self._waiting: set[str] = set()
        self._changed = threading.Condition()
        self._publish: Callable[[str], object] | None = None
        threading.Thread(target=self._run, name="hints", daemon=True).start()

    def queue(self, topics: tuple[str, ...]) -> None:
        with self._changed:
            if not self._waiting:
                self._changed.notify()
            self._waiting.update(topics)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                topics, self._waiting = list(self._waiting), set()
            began = time.monotonic()
            # The second try is on a new connection, in case the server has restarted.
            if not (self._try(topics) or self._try(topics)):
                time.sleep(0.5)
            # A slow send means a busy machine, where larger batches save every process work.
            time.sleep(min(8 * (time.monotonic() - began), _MAX_LINGER))

    def _try(self, topics: list[str]) -> bool:
        try:
            self._publish = self._publish or self._connect()
            for start in range(0, len(topics), _BATCH):
                self._publish(" ".join(topics[start : start + _BATCH]))
        except Exception as error:  # whatever it is, this thread must go on
            logger.warning("Could not send hints: %s", first_line(error))
            self._publish = None
            return False
        return True

    @staticmethod
    def _connect() -> Callable[[str], object]:
        if settings.REDIS_URL:
            import redis

            return partial(
                redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2).publish, CHANNEL
            )
        connection = psycopg.connect(_url(), autocommit=True)
        return lambda batch: connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, batch])


_sender = cache(_Sender)
