"""Clearing away what nobody has touched for a long time."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import OperationalError, transaction
from django.utils import timezone

from contract.problems import Refusal
from games.models import UNFINISHED, Game, Notice
from games.rules.actions import Abandon
from games.rules.actors import SYSTEM
from games.storage import presence, store
from games.usecases import commit
from runtime.errors import first_line, log_once

NOTICE_LIFETIME = timedelta(days=30)


def clean_up() -> None:
    now = timezone.now()
    idle_since = now - timedelta(days=settings.ABANDON_DAYS)
    idle = Game.objects.filter(created_at__lt=idle_since, touched_at__lt=idle_since)
    # A room's code is free again once its last game has been over for as long.
    with transaction.atomic():
        over = idle.exclude(status__in=UNFINISHED).filter(code__isnull=False)
        free = over.select_for_update(skip_locked=True).values("id")
        Game.objects.filter(id__in=free).update(code=None)
    for id in list(idle.filter(status__in=UNFINISHED).values_list("id", flat=True)):
        try:
            _clear(str(id), idle_since)
        except Refusal:
            continue  # it cannot be read, which the store has logged
        except Exception as error:  # one game's trouble must not stop the clean-up
            if isinstance(error, OperationalError):
                raise
            log_once(f"the clean-up of game {id}", first_line(error))
    Notice.objects.filter(created_at__lt=now - NOTICE_LIFETIME).delete()
    presence.forget_dead_processes()


@transaction.atomic
def _clear(id: str, idle_since: datetime) -> None:
    row = Game.objects.filter(id=id, touched_at__lt=idle_since)
    is_free = row.select_for_update(skip_locked=True, no_key=True).exists()
    record = store.load(id) if is_free else None
    if record is None or record.game.is_over:
        return
    if record.game.covered:
        commit.make(record, SYSTEM, Abandon())
    else:  # never started, so there is nothing to keep
        row.delete()
