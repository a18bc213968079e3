"""A message as a push service takes it: encrypted (RFC 8291) and signed for (RFC 8292)."""

import time
from dataclasses import asdict
from hashlib import sha256
from urllib.parse import urlsplit

import http_ece
import orjson
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from py_vapid import Vapid02, VapidException

from social.models import PushSubscription
from social.push import keys
from social.push.messages import Message

SIGNATURE_SECONDS = 12 * 60 * 60  # services refuse more than a day, by their own clocks


def body(subscription: PushSubscription, message: Message) -> bytes:
    encrypted: bytes = http_ece.encrypt(
        orjson.dumps(asdict(message)),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=bytes(subscription.p256dh),
        auth_secret=bytes(subscription.auth),
        version="aes128gcm",
    )
    return encrypted


def headers(subscription: PushSubscription, message: Message) -> dict[str, str]:
    """Raises a `ValueError` for an endpoint that cannot be signed for."""
    return {
        "Authorization": _authorization(subscription.endpoint),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(message.lifetime.total_seconds())),
        "Urgency": message.urgency,
        # The push service reads this, and a game's id would let it watch.
        "Topic": sha256(f"{subscription.id}{message.tag}".encode()).hexdigest()[:32],
        "User-Agent": "fieldoffice",
    }


def _authorization(endpoint: str) -> str:
    parts = urlsplit(endpoint)
    claims = {
        "aud": f"{parts.scheme}://{parts.netloc}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
        "sub": _contact(),
    }
    try:
        # The strict check refuses a contact page that has a path or a port.
        signed = Vapid02(keys.private_key(), {"no-strict": True}).sign(claims)
    except VapidException as error:
        raise ValueError("The endpoint has no plain origin.") from error
    return str(signed["Authorization"])


def _contact() -> str:
    host = next((host.lstrip(".") for host in settings.ALLOWED_HOSTS if host != "*"), "localhost")
    return settings.PUSH_CONTACT or f"https://{host}"
