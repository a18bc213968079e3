"""New rules are one module: nothing else asks which edition a game is."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from games.rules import duet, moves
from games.rules.editions import RULES
from games.rules.options import Edition, Options
from games.rules.state import Game, Turn
from tests.support import tables


def test_an_edition_plays_and_is_shown_as_its_own_module_says(api, monkeypatch):
    """Under the name of a team edition, with Duet's keys, and a bank that nobody is shown."""
    play = SimpleNamespace(**vars(duet) | {"bank": lambda game: None})
    monkeypatch.setitem(RULES, Edition.UNDERCOVER, replace(RULES[Edition.DUET], play=play))
    # Open moves are worked out once for each edition, and this one is about to change back.
    monkeypatch.setattr(moves, "_allowed", moves._allowed.__wrapped__)
    game = tables.Table.open(api, tables.DUET_SEATS, edition="undercover")
    assert game.view()["remaining"] == {"agents": 15, "red": None, "blue": None}
    end = game.win_duet()
    assert (end["bank"], end["sides_done"]) == (None, ["side_a", "side_b"])
    assert game.side_a.person.get("me/record")["won"] == 1


@pytest.mark.parametrize("value", [Game(Edition.DUET, Options()), Options(), Turn()])
def test_a_misspelt_field_fails(value):
    with pytest.raises(TypeError, match="has no field verison"):
        value.but(verison=1)
