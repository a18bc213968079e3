"""The threads on which a web process runs all that blocks. Each keeps one database connection."""

import asyncio
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import connections

from runtime import database
from runtime.errors import Overloaded

MAX_WAIT_SECONDS = 2

T = TypeVar("T")
_thread = threading.local()
_shares: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()


async def in_request_thread(work: Callable[[], T], party: Hashable = None) -> T:
    """One party has only so many threads at once, and the rest of its work waits without one.

    Work that has queued too long is refused, so that an overload does not outlast its cause.
    """
    if party is None:
        return await _run_in("request", work)
    began, share = time.monotonic(), _shares.setdefault(party, asyncio.Semaphore(_share()))
    try:
        async with asyncio.timeout(MAX_WAIT_SECONDS):
            await share.acquire()
    except TimeoutError:
        raise Overloaded from None
    try:
        return await _run_in("request", work, time.monotonic() - began)
    finally:
        share.release()


async def in_move_thread(work: Callable[[], T]) -> T:
    """One thread makes a process's moves, and nothing else can take it."""
    return await _run_in("move", work)


async def in_live_thread(work: Callable[[], T]) -> T:
    """One thread reads for all of a process's streams, and never queues behind requests."""
    return await _run_in("live", work)


async def _run_in(pool: str, work: Callable[[], T], waited: float = 0) -> T:
    """Work that has begun may take long, but only while the database still answers."""
    job = _pool(pool).submit(_with_connection, work)
    result, patience = asyncio.wrap_future(job), MAX_WAIT_SECONDS - waited
    try:
        while not (await asyncio.wait([result], timeout=patience))[0]:
            if job.cancel() or not (await database.answers() or result.done()):
                raise Overloaded
            patience = 1
        return result.result()
    finally:
        result.cancel()  # nobody is left to hear how it ends


def _share() -> int:
    return max(int(settings.WEB_THREADS) // 2, 1)


@cache
def _pool(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.WEB_THREADS if name == "request" else 1, name)


def _with_connection(work: Callable[[], T]) -> T:
    """A thread keeps its connection between jobs, until any thread has seen the database fail."""
    if getattr(_thread, "last_failure", 0.0) != database.last_failure:
        _thread.last_failure = database.last_failure
        connections["default"].close()
    return work()
