"""A player's name: what it may be, and who may change it."""

from django.conf import settings

from accounts.models import Player
from accounts.refusals import AccountRefusal
from accounts.wordfilter import judging


def check(name: str, field: str = "name") -> None:
    """Unless the operator would rather refuse it, an offensive name is only masked."""
    if settings.REFUSE_OFFENSIVE_NAMES and judging.is_offensive(name):
        raise AccountRefusal.NAME_OFFENSIVE(field)


def change_own(player: str, name: str) -> None:
    """Sending the present name is no change, so it is never refused."""
    me = Player.objects.filter(id=player)
    if me.exclude(name=name).exists():
        check(name)
        if not me.filter(name_locked=False).update(name=name):
            raise AccountRefusal.NAME_LOCKED()
