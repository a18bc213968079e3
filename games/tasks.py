from celery import shared_task

from games.usecases import cleanup, timers
from runtime.coalescing import Coalesced

# However long it takes to catch up, the worker's other thread stays free to sweep.
_expire_due = Coalesced(timers.expire_due)


@shared_task(name="games.sweep")
def sweep() -> None:
    """Runs every second. It also catches every wake-up that was lost."""
    timers.note_worker_alive()
    for moment in timers.wake_ups():
        expire.apply_async(eta=moment)


@shared_task(name="games.expire")
def expire() -> None:
    _expire_due()


@shared_task(name="games.clean_up")
def clean_up() -> None:
    cleanup.clean_up()
