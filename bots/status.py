"""What the bots' worker tells the web processes and the admin of itself."""

from collections.abc import Mapping
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from bots.knowledge.languages import Model, ModelState, Standing
from bots.models import Report
from games.models import Game

WORKER_SILENCE = timedelta(seconds=10)
LACKING = (ModelState.OFF, ModelState.FAILED)


def report(standings: Mapping[Model, Standing]) -> None:
    now = timezone.now()
    Report.objects.bulk_create(
        [
            Report(model.name, state, detail[:300], now)
            for model, (state, detail) in standings.items()
        ],
        update_conflicts=True,
        update_fields=["state", "detail", "seen_at"],
        unique_fields=["model"],
    )


def reports() -> QuerySet[Report]:
    """Empty while no bots' worker is running."""
    return Report.objects.filter(seen_at__gt=timezone.now() - WORKER_SILENCE).order_by("model")


def may_have(model: Model) -> bool:
    """It is loaded, or will be when a game needs it."""
    return reports().filter(model=model.name).exclude(state__in=LACKING).exists()


def turns_waiting(longer_than: timedelta = timedelta()) -> QuerySet[Game]:
    return Game.objects.filter(bot_due_at__lte=timezone.now() - longer_than)
