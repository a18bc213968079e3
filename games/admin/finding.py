"""Searching and filtering games, by columns that hold no secret."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.admin.listing import Choice, any_of
from accounts.models import Player
from contract.inputs import as_uuid
from contract.join_codes import as_stored
from games.admin.wording import EDITIONS
from games.models import Game, Membership
from games.rules.state import Status
from games.usecases import timers

STUCK_AFTER = timedelta(minutes=10)


def search(request: HttpRequest, games: QuerySet[Game], term: str) -> QuerySet[Game]:
    if id := as_uuid(term):
        return any_of(request, games, Q(id=id), _with_player(player__id=id))
    return any_of(
        request,
        games,
        Q(code=as_stored(term)),
        _with_player(player__username=Player.normalize_username(term)),
        _with_player(player__name__istartswith=term),
    )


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
