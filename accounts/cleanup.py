"""Deleting what has expired, and guests who can never come back and left nothing."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone
from oauth2_provider.models import clear_expired

from accounts import erasure, idempotency, sweeping
from accounts.models import Delivery, Player, Receipt, Token

DELIVERY_LOG_LIFETIME = timedelta(days=14)


def clean_up() -> None:
    now = timezone.now()
    sweeping.delete(Token.objects.filter(expires_at__lt=now))
    sweeping.delete(Receipt.objects.filter(created_at__lt=now - idempotency.LIFETIME))
    sent = Delivery.objects.filter(due_at=None, created_at__lt=now - DELIVERY_LOG_LIFETIME)
    sweeping.delete(sent)
    sweeping.delete(Session.objects.filter(expire_date__lt=now))
    guests = Player.objects.filter(username=None, application=None)
    sweeping.each(sweeping.unreferenced(guests), erasure.erase_locked)
    clear_expired()
