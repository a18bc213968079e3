"""Deleting players and applications, with every lock taken first and in the order of `locks`."""

from collections.abc import Sequence

from django.db.models import Q

from accounts import locks, signals, tokens
from accounts.applications.webhooks import names
from accounts.models import Application, Player, Token


def lock_player(player: str) -> None:
    """With their applications, whose own players go too."""
    _lock(locks.lock_applications(owner__id=player), [player])


def lock_application(application: Application) -> None:
    _lock(locks.lock_applications(id=application.id), [])


def erase_locked(player: str) -> None:
    tokens.revoke(Token.objects.filter(player__id=player))
    signals.player_departing.send(Player, player=player)
    names.forget(player)  # last, since leaving their games sends messages too
    Player.objects.filter(id=player).delete()


def _lock(applications: Sequence[Application], players: Sequence[str]) -> None:
    rows = Player.objects.filter(Q(id__in=players) | Q(application__in=applications))
    ids = list(rows.select_for_update(no_key=True).order_by("id").values_list("id", flat=True))
    signals.erasure_beginning.send(Player, players=ids, applications=applications)
