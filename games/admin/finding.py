"""Searching and filtering games, by columns that hold no secret."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.admin.listing import Choice
from accounts.admin.searching import by_id, players_meant
from contract.join_codes import as_stored
from games.admin import history
from games.admin.wording import EDITIONS
from games.models import Game, Membership
from games.rules.state import Status
from games.usecases import timers

STUCK_AFTER = timedelta(minutes=10)


def ways_to_find(term: str) -> list[Q]:
    players = players_meant(term)
    # Fetched first, since the planner has no statistics for these and might read every game.
    gone_from = list(history.departures(players).values_list("game", flat=True))
    return [
        by_id(term),
        Q(code=as_stored(term)),
        _with_player(player__in=players),
        Q(id__in=gone_from),
        _with_player(player__name__istartswith=term),
    ]


def stuck() -> Q:
    """In play, and either its timer is late or no player has done anything for a while."""
    idle = Q(touched_at__lt=timezone.now() - STUCK_AFTER)
    return Q(status=Status.PLAYING) & (idle | _overdue())


def is_stuck(game: Game) -> bool:
    now = timezone.now()
    late = game.deadline is not None and game.deadline < now - timers.HORIZON
    return game.status == Status.PLAYING and (late or game.touched_at < now - STUCK_AFTER)


class EditionFilter(Choice):
    title, parameter_name = "edition", "edition"
    options = {edition.value: (name, Q(edition=edition)) for edition, name in EDITIONS.items()}


class StatusFilter(Choice):
    title, parameter_name = "status", "status"
    options = {status.value: (status.capitalize(), Q(status=status)) for status in Status}


class StuckFilter(Choice):
    title, parameter_name = "health", "stuck"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {"yes": ("Stuck", stuck()), "overdue": ("Timer overdue", _overdue())}


def _overdue() -> Q:
    return Q(deadline__lt=timezone.now() - timers.HORIZON)


def _with_player(**lookup: object) -> Q:
    return Q(Exists(Membership.objects.filter(game=OuterRef("pk"), **lookup)))
