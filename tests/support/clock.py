from datetime import timedelta

import pytest
from django.utils import timezone

from games.usecases import timers


@pytest.fixture
def later(monkeypatch):
    """Moves this process's clock on, and lets the timers run as a worker would."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move_on(**length):
        now[0] += timedelta(**length)
        timers.expire_due()

    return move_on
