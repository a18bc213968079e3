"""Delivering what the outbox holds: signed, retried with back-off, and logged."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from http.client import HTTPException

from django.db import connection
from django.utils import timezone
from standardwebhooks.webhooks import Webhook as Signer
from typing_extensions import TypedDict

from accounts.applications.webhooks import destinations
from accounts.models import Delivery, Webhook
from contract.shapes import Timestamp, timestamp
from runtime.database import prepared

BACK_OFF = [timedelta(seconds=s) for s in (5, 30, 300, 1800, 7200, 18000, 36000, 36000)]
AT_ONCE = 8
TURN_SECONDS = 10

# One task for each webhook at a time, so that a dead receiver holds up one thread at most.
_CLAIM = """
    UPDATE accounts_webhook SET busy_until = now() + interval '1 minute'
    WHERE busy_until <= now()
      AND id IN (SELECT webhook_id FROM accounts_delivery WHERE due_at <= now())
      AND NOT (SELECT suspended FROM accounts_application WHERE id = application_id)
    RETURNING id::text
"""


class DeliveryTryView(TypedDict):
    """`status` is the receiver's answer; `error` says why there was none."""

    at: Timestamp
    status: int | None
    error: str | None


def claim_webhooks() -> list[str]:
    return [id for (id,) in prepared(_CLAIM, {})]


def deliver_due(webhook_id: str) -> None:
    webhook = Webhook.objects.filter(id=webhook_id).first()
    if webhook is None:
        return
    stop_at = time.monotonic() + TURN_SECONDS
    with ThreadPoolExecutor(AT_ONCE) as senders:
        while time.monotonic() < stop_at:
            due = webhook.deliveries.filter(due_at__lte=timezone.now()).order_by(
                "due_at", "created_at"
            )
            if not (batch := list(due[:AT_ONCE])):
                break
            connection.close()  # back to the pool, which is smaller than the number of threads
            for delivery, result in zip(
                batch, senders.map(partial(_send, webhook), batch), strict=True
            ):
                _log(delivery, result)
    Webhook.objects.filter(id=webhook_id).update(busy_until=timezone.now())


def _send(webhook: Webhook, delivery: Delivery) -> DeliveryTryView:
    now, id = timezone.now(), str(delivery.id)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "fieldoffice",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(id, now, delivery.body),
    }
    try:
        status = destinations.post(webhook.url, delivery.body.encode(), headers)
    except (OSError, UnicodeError) as error:
        return {"at": timestamp(now), "status": None, "error": str(error)[:200]}
    except HTTPException:  # its message would quote whatever the receiver said
        return {"at": timestamp(now), "status": None, "error": "The answer was not HTTP."}
    return {"at": timestamp(now), "status": status, "error": None}


def _log(delivery: Delivery, result: DeliveryTryView) -> None:
    delivered = 200 <= (result["status"] or 0) < 300
    tries = len(delivery.attempts)
    again = not delivered and tries < len(BACK_OFF)
    Delivery.objects.filter(id=delivery.id).update(
        attempts=[*delivery.attempts[-19:], result],
        delivered=delivered,
        due_at=timezone.now() + BACK_OFF[tries] if again else None,
    )
