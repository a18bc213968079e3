"""The bounded pool on which a web process runs all that blocks."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from django.db import connections

from runtime import batches, database
from runtime.errors import Overloaded

MAX_WAIT_SECONDS = 2
MAX_BATCH = 64
BATCH_PATIENCE_SECONDS = 0.05

T = TypeVar("T")
_Answers = dict[batches.Job, asyncio.Future[Any]]
_thread = threading.local()


@cache
def _pool(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.WEB_THREADS if name == "request" else 1, name)


async def in_request_thread(work: Callable[[], T]) -> T:
    """Work that has queued too long is refused, so that an overload does not outlast its cause."""
    give_up_at = time.monotonic() + MAX_WAIT_SECONDS

    def run() -> T:
        if time.monotonic() > give_up_at:
            raise Overloaded
        return _with_connection(work)

    return await asyncio.get_running_loop().run_in_executor(_pool("request"), run)


async def in_live_thread(work: Callable[[], T]) -> T:
    """One thread feeds all of a process's streams, and never queues behind requests."""
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_pool("live"), _with_connection, work)


class _Batcher:
    """Work that arrives while one batch runs makes up the next, so an idle server never waits."""

    def __init__(self) -> None:
        self._waiting: _Answers = {}
        self._dispatcher: asyncio.Task[None] | None = None

    def __call__(self, work: Callable[[], T]) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[batches.Job(work, time.monotonic() + MAX_WAIT_SECONDS)] = answer
        if not self._dispatcher:
            self._dispatcher = asyncio.create_task(self._dispatch())
        return answer

    async def _dispatch(self) -> None:
        while self._waiting:
            batch = _Batch({job: self._waiting.pop(job) for job in [*self._waiting][:MAX_BATCH]})
            # A batch that is held up must not hold up the next.
            with suppress(TimeoutError):
                async with asyncio.timeout(BATCH_PATIENCE_SECONDS):
                    await batch.has_answered.wait()
        self._dispatcher = None


class _Batch:
    """Runs its jobs on a request thread, and answers each on the event loop."""

    def __init__(self, answers: _Answers) -> None:
        self._answers, self._loop = answers, asyncio.get_running_loop()
        self.has_answered = asyncio.Event()
        _pool("request").submit(self._run, list(answers))

    def _run(self, jobs: list[batches.Job]) -> None:
        try:
            _drop_stale_connection()
            for ended in batches.run(jobs):
                self._loop.call_soon_threadsafe(self._answer, ended)
        except Exception as error:  # no request may be left waiting
            self._loop.call_soon_threadsafe(self._answer, jobs, error)

    def _answer(self, jobs: list[batches.Job], failure: Exception | None = None) -> None:
        for job in jobs:
            if not (answer := self._answers[job]).done():
                error = failure or job.error
                answer.set_exception(error) if error else answer.set_result(job.result)
        self.has_answered.set()


in_batch = _Batcher()


def _with_connection(work: Callable[[], T]) -> T:
    _drop_stale_connection()
    return work()


def _drop_stale_connection() -> None:
    """A thread keeps its connection between jobs, until any thread has seen the database fail."""
    if getattr(_thread, "last_failure", 0.0) != database.last_failure:
        _thread.last_failure = database.last_failure
        connections["default"].close()
