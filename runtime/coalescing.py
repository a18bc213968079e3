import threading
from collections.abc import Callable


class Coalesced:
    """Work that one thread does at a time, and that no other waits for.

    A call that finds it under way returns at once, and the thread that is at it goes round again.
    """

    def __init__(self, work: Callable[[], object]) -> None:
        self._work = work
        self._running = threading.Lock()
        self._wanted = False

    def __call__(self) -> None:
        self._wanted = True
        while self._wanted and self._running.acquire(blocking=False):
            try:
                self._wanted = False
                self._work()
            finally:
                self._running.release()
