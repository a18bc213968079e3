from celery import shared_task

from accounts import cleanup
from accounts.applications.webhooks import sending


@shared_task(name="accounts.dispatch_webhooks")
def dispatch_webhooks() -> None:
    for webhook in sending.claim_webhooks():
        deliver.delay(webhook)


@shared_task(name="accounts.deliver")
def deliver(webhook: str) -> None:
    sending.deliver_due(webhook)


@shared_task(name="accounts.clean_up")
def clean_up() -> None:
    cleanup.clean_up()
