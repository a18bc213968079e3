from pathlib import Path

import pytest

from bots import turns
from bots.knowledge.library import Library


@pytest.fixture(scope="session")
def library():
    return Library("off", Path("unused"))


@pytest.fixture
def bots_move(library, settings):
    """Plays every turn that is a bot's, as its worker would but without the pauses."""
    settings.BOT_SECONDS = 0
    return lambda: turns.play_due(library)
