"""The threads on which a web process runs all that blocks. Each keeps one database connection."""

import asyncio
import gc
import os
import sys
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import cache, partial
from typing import TypeVar
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import connections

from runtime import database
from runtime.errors import Overloaded

MAX_WAIT_SECONDS = 2
# In processor time: a party is costly once its unusual jobs add up to so much, lately.
_USUAL_SECONDS, _COSTLY_SECONDS, _LATELY_SECONDS = 0.01, 0.2, 2
_COSTLY_FOR_SECONDS = 120

T = TypeVar("T")
_thread = threading.local()
_watches: set[asyncio.Task[None]] = set()
_heavy: list[tuple[float, Hashable, float]] = []  # when, whose, and how long
_costly_until: dict[Hashable, float] = {}
_noting = threading.Lock()
_shares: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()


async def in_request_thread(work: Callable[[], T], party: Hashable = None) -> T:
    """One party has only so many threads at once, and the rest of its work waits without one.

    Parties whose work has lately been costly share one thread, which gives way to all others.
    Work that has queued too long is refused, so that an overload does not outlast its cause.
    """
    work = partial(copy_context().run, work)  # which holds the request's language
    if party is None:
        return await _run_in("request", work)
    began = time.monotonic()
    share = _shares.setdefault(party, asyncio.Semaphore(_share()))
    try:
        async with asyncio.timeout(MAX_WAIT_SECONDS):
            await share.acquire()
    except TimeoutError:
        raise Overloaded from None
    try:
        weighed, waited = partial(_weighed, work, party), time.monotonic() - began
        if _costly_until.get(party, 0) > began:
            return await _run_in("costly", partial(_giving_way, weighed), waited)
        return await _run_in("request", weighed, waited)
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
    result, loop = asyncio.wrap_future(job), asyncio.get_running_loop()
    timer = loop.call_later(MAX_WAIT_SECONDS - waited, _watch, job, result)
    try:
        return await result
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise Overloaded from None
    finally:
        timer.cancel()


def _watch(job: Future[T], result: asyncio.Future[T]) -> None:
    async def give_up_when_stuck() -> None:
        while job.running() and await database.answers():
            await asyncio.sleep(1)
        if job.cancel() or job.running():
            result.cancel()

    _watches.add(task := asyncio.create_task(give_up_when_stuck()))
    task.add_done_callback(_watches.discard)


def _weighed(work: Callable[[], T], party: Hashable) -> T:
    began, collections = time.thread_time(), _full_collections()
    try:
        return work()
    finally:
        seconds = time.thread_time() - began
        # A full collection falls on whichever job is running, and is not its party's doing.
        if seconds > _USUAL_SECONDS and _full_collections() == collections:
            _note_heavy(party, seconds)


def _full_collections() -> int:
    return int(gc.get_stats()[-1]["collections"])


def _note_heavy(party: Hashable, seconds: float) -> None:
    with _noting:
        now = time.monotonic()
        _heavy[:] = [
            *(job for job in _heavy if job[0] > now - _LATELY_SECONDS),
            (now, party, seconds),
        ]
        if sum(seconds for _, who, seconds in _heavy if who == party) > _COSTLY_SECONDS:
            for other in [who for who, until in _costly_until.items() if until < now]:
                del _costly_until[other]
            _costly_until[party] = now + _COSTLY_FOR_SECONDS


def _giving_way(work: Callable[[], T]) -> T:
    """At a low priority, and handing the interpreter over at once to any thread that wants it."""
    if sys.platform == "linux":  # where each thread has a priority of its own
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 15)
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.00005)
    try:
        return work()
    finally:
        sys.setswitchinterval(usual)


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
