"""Two requests that overlap on real connections, in an order that the test chooses."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from django.db import connection, transaction

from tests.support.client import Refused

_WAITING = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND cardinality(pg_blocking_pids(pid)) > 0
"""


def overlap(first, *others, until_done=False):
    """`first` does its work, and commits only when each of the others has ended or is waiting.

    With `until_done` they must end. Returns their answers, with a `Refused` for a refusal.
    """
    worked, may_commit = Event(), Event()

    def held_open():
        with transaction.atomic():
            answer = first()
            worked.set()
            assert may_commit.wait(30)
        return answer

    with ThreadPoolExecutor(1 + len(others)) as pool:
        running = [pool.submit(_answer, held_open)]
        try:
            _until(lambda: worked.is_set() or running[0].done())
            for other in others:
                running.append(pool.submit(_answer, other))
                _until(lambda: _waiting() >= sum(not future.done() for future in running[1:]))
                if until_done:
                    running[-1].result(20)
        finally:
            may_commit.set()
        return [future.result(30) for future in running]


def _answer(request):
    try:
        return request()
    except Refused as refusal:
        return refusal
    finally:
        connection.close()


def _waiting():
    with connection.cursor() as cursor:
        cursor.execute(_WAITING)
        return cursor.fetchone()[0]


def _until(condition):
    give_up_at = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.005)
