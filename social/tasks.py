from celery import shared_task

from runtime.coalescing import Coalesced
from social import cleanup
from social.matchmaking import pairing
from social.push import sending

_sweep_tickets = Coalesced(pairing.sweep)


@shared_task(name="social.match")
def match() -> None:
    _sweep_tickets()


@shared_task(name="social.dispatch_pushes")
def dispatch_pushes() -> None:
    for subscription in sending.queue_due():
        push.delay(subscription)


@shared_task(name="social.push")
def push(subscription: str) -> None:
    sending.send_due(subscription)


@shared_task(name="social.clean_up")
def clean_up() -> None:
    cleanup.clean_up()
