from pathlib import Path

import pytest

from bots import turns
from bots.knowledge.library import Library
from tests.support import tables


@pytest.fixture(scope="session")
def library():
    return Library("off", Path("unused"))


@pytest.fixture
def bots_move(library, settings):
    """Plays every turn that is a bot's, as its worker would but without the pauses."""
    settings.BOT_SECONDS = 0
    return lambda: turns.play_due(library)


@pytest.fixture
def with_bots(api):
    """A dealt game of people in `seats` and bots in `bots`."""

    def with_bots(seats=("side_a",), bots=("side_b",), edition="duet", start=True, **body):
        game = tables.Table.open(api, seats, start=False, edition=edition, **body)
        for seat in bots:
            game.host.do("bots", seat=seat)
        if start:
            game.start()
        return game

    return with_bots
