"""Who has a stream open, across all web processes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import limits
from accounts.callers import Caller
from games.models import Connection, Membership, Process
from games.refusals import GameRefusal
from runtime import pubsub

WORKER = UUID(int=0)  # the `Process` row of whichever worker swept last
DEAD_AFTER = timedelta(seconds=20)


def open_connections() -> QuerySet[Connection]:
    alive = Process.objects.filter(seen_at__gt=timezone.now() - DEAD_AFTER)
    return Connection.objects.filter(process__in=alive.values("id"))


def connected(games: Collection[str]) -> dict[str, list[str]]:
    """A player's own stream covers all their games."""
    here = open_connections().filter(
        Q(game=OuterRef("game")) | Q(game=None), player=OuterRef("player")
    )
    members = Membership.objects.filter(Exists(here), game__id__in=games).order_by("player")
    found = defaultdict(list)
    for game, player in members.values_list("game", "player"):
        found[str(game)].append(str(player))
    return {game: found[game] for game in games}


def check_room_for_another(caller: Caller) -> None:
    for kind, party, allowance in limits.OPEN_STREAMS.allowances(caller):
        if open_connections().filter(**{kind: party})[allowance - 1 : allowance].exists():
            raise GameRefusal.TOO_MANY_STREAMS(retry_after=10)


def keep_alive(process: UUID) -> bool:
    """False if the process was unknown or given up for dead, and must list its streams again."""
    _, created = Process.objects.update_or_create(id=process, defaults={"seen_at": timezone.now()})
    return not created


def record(opened: Iterable[Connection], closed: Collection[UUID], topics: Iterable[str]) -> None:
    Connection.objects.bulk_create(opened, ignore_conflicts=True)
    if closed:
        Connection.objects.filter(id__in=closed).delete()
    pubsub.send(*topics)


@transaction.atomic
def forget_dead_processes() -> None:
    Process.objects.filter(seen_at__lt=timezone.now() - 10 * DEAD_AFTER).exclude(id=WORKER).delete()
    Connection.objects.exclude(process__in=Process.objects.values("id")).delete()
