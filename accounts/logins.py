"""Checking a password. The API, the admin and the OAuth page all come through here."""

from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts import limits
from accounts.addresses import client_address
from accounts.callers import Caller
from accounts.models import Player
from runtime.counters import counters

WINDOW_SECONDS = 15 * 60
# The tight limit is for one address, so that a stranger cannot cheaply lock an account's owner out.
FAILURES_PER_USERNAME_AT_ADDRESS = 10
FAILURES_PER_USERNAME = 100
FAILURES_PER_ADDRESS = 200


class ThrottledBackend(ModelBackend):
    """Raises a `Refusal` once there have been too many failures."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Player | None:
        if not username or password is None:
            return None
        return check_password(username, password, client_address(request) if request else "")


def check_password(username: str, password: str, address: str) -> Player | None:
    folded = Player.normalize_username(username)
    allowances = {
        f"login:{address}:{folded}": FAILURES_PER_USERNAME_AT_ADDRESS,
        f"login-username:{folded}": FAILURES_PER_USERNAME,
    }
    if settings.RATE_LIMIT_FACTOR is not None:
        allowances[f"login-address:{address}"] = FAILURES_PER_ADDRESS
    # Counted first and refunded on success, so that guesses made in parallel are counted too.
    for key, allowance in allowances.items():
        limits.count(key, WINDOW_SECONDS, allowance, "failed sign-ins")
    player = ModelBackend().authenticate(None, username=username, password=password)
    if player:
        for key in allowances:
            counters().add(key, WINDOW_SECONDS, -1)
        limits.SIGN_INS.spend(Caller(str(player.id), "", None, "", address))
    return player
