"""The bounded pool on which a web process runs all that blocks."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from django.conf import settings
from django.db import connections

from contract import database
from contract.problems import unavailable

MAX_WAIT_SECONDS = 2

T = TypeVar("T")
_thread = threading.local()


@cache
def _pool(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.WEB_THREADS if name == "request" else 1, name)


async def in_request_thread(work: Callable[[], T]) -> T:
    """Work that has queued too long is refused, so that an overload does not outlast its cause."""
    give_up_at = time.monotonic() + MAX_WAIT_SECONDS

    def run() -> T:
        if time.monotonic() > give_up_at:
            raise unavailable()
        return _with_connection(work)

    return await asyncio.get_running_loop().run_in_executor(_pool("request"), run)


async def in_live_thread(work: Callable[[], T]) -> T:
    """One thread feeds all of a process's streams, and never queues behind requests."""
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_pool("live"), _with_connection, work)


def _with_connection(work: Callable[[], T]) -> T:
    """A thread keeps its connection between jobs, until any thread has seen the database fail."""
    if getattr(_thread, "last_failure", 0.0) != database.last_failure:
        _thread.last_failure = database.last_failure
        connections["default"].close()
    return work()
