"""The threads on which a web process runs all that blocks. Each keeps one database connection."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from django.conf import settings
from django.db import connections

from runtime import database
from runtime.errors import Overloaded

MAX_WAIT_SECONDS = 2

T = TypeVar("T")
_thread = threading.local()


async def in_request_thread(work: Callable[[], T]) -> T:
    """Work that has queued too long is refused, so that an overload does not outlast its cause."""
    give_up_at = time.monotonic() + MAX_WAIT_SECONDS

    def run() -> T:
        if time.monotonic() > give_up_at:
            raise Overloaded
        return work()

    return await _run_in("request", run)


async def in_move_thread(work: Callable[[], T]) -> T:
    """One thread makes a process's moves, and nothing else can take it."""
    return await _run_in("move", work)


async def in_live_thread(work: Callable[[], T]) -> T:
    """One thread reads for all of a process's streams, and never queues behind requests."""
    return await _run_in("live", work)


def _run_in(pool: str, work: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_pool(pool), _with_connection, work)


@cache
def _pool(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.WEB_THREADS if name == "request" else 1, name)


def _with_connection(work: Callable[[], T]) -> T:
    """A thread keeps its connection between jobs, until any thread has seen the database fail."""
    if getattr(_thread, "last_failure", 0.0) != database.last_failure:
        _thread.last_failure = database.last_failure
        connections["default"].close()
    return work()
