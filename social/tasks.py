from celery import shared_task

from social import cleanup
from social.push import sending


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
