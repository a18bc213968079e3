"""Running several requests in step on one thread, so that they share their round trips.

Each is ordinary synchronous code, in a greenlet. It runs until it calls `together`; once all have
got that far, one call serves them. Outside a batch the same code simply runs by itself.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from django.db import connections
from greenlet import getcurrent, greenlet

from runtime.errors import Overloaded

A = TypeVar("A")
R = TypeVar("R")
ForMany = Callable[[list[A]], Sequence[R]]

_thread = threading.local()


@dataclass(eq=False, slots=True)
class Job:
    """One request. It has a `result` or an `error` once it has ended."""

    work: Callable[[], Any]
    give_up_at: float
    in_step: bool = True
    is_quick: bool = False
    result: Any = None
    error: Exception | None = None

    def check_patience(self) -> None:
        if time.monotonic() > self.give_up_at:
            raise Overloaded


class _Runner(greenlet):
    """Runs one job after another, since every new greenlet maps memory of its own."""

    parent: greenlet
    job: Job

    def __init__(self) -> None:
        self.connection = connections["default"]

    def run(self) -> NoReturn:
        while True:
            try:
                self.job.check_patience()
                self.job.result = self.job.work()
            except Exception as error:
                self.job.error = error
            del self.job
            self.parent.switch(None)

    def is_in_step(self) -> bool:
        # The jobs share a connection, so one that is in a transaction must not let another run.
        return self.job.in_step and not self.connection.in_atomic_block


def run(jobs: Sequence[Job]) -> Iterator[list[Job]]:
    """Yields the jobs that ended in step, and then each of the others as it ends."""
    idle: list[_Runner] = vars(_thread).pop("runners", [])
    idle += [_Runner() for _ in range(len(jobs) - len(idle))]
    runners = dict(zip(jobs, idle, strict=False))
    calls: dict[ForMany[Any, Any], dict[_Runner, Any]] = {}

    def resume(runner: _Runner, how: Callable[..., Any], *value: Any) -> None:
        if call := how(*value):
            function, argument = call
            calls.setdefault(function, {})[runner] = argument

    for job, runner in runners.items():
        runner.job = job
        resume(runner, runner.switch)
    while calls:
        function = next(iter(calls))
        arguments = calls.pop(function)
        try:
            results = list(zip(arguments, function([*arguments.values()]), strict=True))
        except Exception as error:
            for runner in arguments:
                resume(runner, runner.throw, error)
        else:
            for runner, result in results:
                resume(runner, runner.switch, result)
    yield [job for job in jobs if job.in_step]
    for job in sorted(jobs, key=lambda job: not job.is_quick):
        if not job.in_step:
            runners[job].switch()
            yield [job]
    _thread.runners = idle


def in_step() -> bool:
    return isinstance(runner := getcurrent(), _Runner) and runner.is_in_step()


def together(function: ForMany[A, R], argument: A) -> R:
    """`function` takes every waiting job's argument, and answers each. Its failure is theirs."""
    if isinstance(runner := getcurrent(), _Runner) and runner.is_in_step():
        result: R = runner.parent.switch((function, argument))
        return result
    return function([argument])[0]


def let_others_finish(*, is_quick: bool = False) -> None:
    """Call before anything that may be slow. Such jobs then take turns, the quick ones first."""
    if isinstance(runner := getcurrent(), _Runner) and runner.is_in_step():
        runner.job.in_step, runner.job.is_quick = False, is_quick
        runner.parent.switch(None)
        runner.job.check_patience()
