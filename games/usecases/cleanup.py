"""Clearing away what nobody has touched for a long time."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.models import UNFINISHED, Game, Notice
from games.rules.actions import Abandon
from games.rules.actors import SYSTEM
from games.storage import presence, store
from games.usecases import commit

NOTICE_LIFETIME = timedelta(days=30)


def clean_up() -> None:
    now = timezone.now()
    idle_since = now - timedelta(days=settings.ABANDON_DAYS)
    idle = Game.objects.filter(created_at__lt=idle_since, touched_at__lt=idle_since)
    # A room's code is free again once its last game has been over for as long.
    idle.exclude(status__in=UNFINISHED).filter(code__isnull=False).update(code=None)
    for id in list(idle.filter(status__in=UNFINISHED).values_list("id", flat=True)):
        _clear(str(id), idle_since)
    Notice.objects.filter(created_at__lt=now - NOTICE_LIFETIME).delete()
    presence.forget_dead_processes()


@transaction.atomic
def _clear(id: str, idle_since: datetime) -> None:
    record, row = store.load_locked(id), Game.objects.filter(id=id, touched_at__lt=idle_since)
    if record is None or record.game.is_over or not row.exists():
        return
    if record.game.covered:
        commit.make(record, SYSTEM, Abandon())
    else:  # never started, so there is nothing to keep
        row.delete()
