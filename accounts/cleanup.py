"""Deleting what has expired."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone
from oauth2_provider.models import clear_expired

from accounts import idempotency
from accounts.models import Delivery, Receipt, Token

DELIVERY_LOG_LIFETIME = timedelta(days=14)


def clean_up() -> None:
    now = timezone.now()
    Token.objects.filter(expires_at__lt=now).delete()
    Receipt.objects.filter(created_at__lt=now - idempotency.LIFETIME).delete()
    Delivery.objects.filter(due_at=None, created_at__lt=now - DELIVERY_LOG_LIFETIME).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    clear_expired()
