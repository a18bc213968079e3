"""A replay shows what happened, whatever the rules have become since."""

import json
import lzma
from datetime import datetime

import pytest

from games.models import Event as StoredEvent
from games.rules import duet, history
from games.rules.bank import Bank
from games.rules.events import Event, EventType
from games.storage import formats
from tests.support import tables
from tests.support.compatibility import assert_still_holds
from tests.support.service import ROOT


@pytest.mark.parametrize("written_by", ["this release", "1.0"])
def test_a_changed_rule_changes_no_old_game(api, monkeypatch, written_by):
    game = tables.duet(api)
    person = game.side_a.person
    game.side_a.clue()
    game.side_b.guess(game.card(side_a="bystander", side_b="bystander"))
    game.side_b.clue()
    end = game.side_a.guess(game.card(side_b="assassin"))
    versions = range(1, end["version"] + 1)
    then = [person.get(game.path, at=version) for version in versions]
    if written_by == "1.0":
        StoredEvent.objects.update(changes=None)
    monkeypatch.setattr(Bank, "pay_for_bystander", lambda bank: Bank(1, 0))
    monkeypatch.setattr(duet, "guess", lambda *arguments: 1 / 0)
    monkeypatch.setattr(duet, "begin", lambda *arguments: 1 / 0)
    assert [person.get(game.path, at=version) for version in versions] == then
    assert [view["bank"]["turns"] for view in then] == [9, 9, 9, 9, 8, 8, 8]


def test_logs_that_release_1_0_wrote_give_the_states_that_it_had():
    """Random games of every edition and option, recorded from that release's own engine."""
    games = json.loads(lzma.decompress((ROOT / "tests/releases/logs/1.0.json.xz").read_bytes()))
    kinds = set()
    for steps in games:
        log = [
            Event(
                event["version"],
                EventType(event["type"]),
                datetime.fromisoformat(event["at"]),
                event["actor"],
                event["data"],
                event["deal"] and formats.decode_board(event["deal"]),
            )
            for event, _ in steps
        ]
        for (event, state), game in zip(steps, history.replay(log), strict=True):
            assert_still_holds(state, json.loads(formats.encode(game)), event["type"])
            kinds.add(event["type"])
    assert len(kinds) == 18
