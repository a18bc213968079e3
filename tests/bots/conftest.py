import pytest

from tests.support import tables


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
