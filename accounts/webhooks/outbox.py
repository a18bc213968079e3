"""Recording a message in the transaction that caused it. A worker delivers it later."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any

import orjson

from contract.database import prepared
from contract.shapes import timestamp


class WebhookEvent(StrEnum):
    GAME_STARTED = "game.started"
    YOUR_TURN = "game.your_turn"
    GAME_FINISHED = "game.finished"
    CITY_UNLOCKED = "campaign.city_unlocked"


# SQL, so that a move can make it part of its one write.
RECORD = """
    INSERT INTO accounts_delivery
        (id, webhook_id, type, body, attempts, delivered, due_at, created_at)
    SELECT gen_random_uuid(), w.id, m.type, m.body, '[]', false, now(), clock_timestamp()
    FROM unnest(%(message_types)s::text[], %(message_bodies)s::text[]) AS m(type, body)
    JOIN accounts_webhook w ON m.type = ANY(w.events)
    WHERE w.application_id = %(application)s
"""

Message = tuple[WebhookEvent, Mapping[str, Any]]


def body_of(kind: str, data: Mapping[str, Any], at: datetime) -> str:
    return orjson.dumps({"type": kind, "timestamp": timestamp(at), "data": data}).decode()


def parameters(application: str, messages: Sequence[Message], at: datetime) -> dict[str, Any]:
    return {
        "application": application,
        "message_types": [str(kind) for kind, _ in messages],
        "message_bodies": [body_of(kind, data, at) for kind, data in messages],
    }


def record(application: str, messages: Sequence[Message], at: datetime) -> None:
    prepared(RECORD + "RETURNING 1", parameters(application, messages, at))
