import pytest

from accounts import moderation as audit
from accounts.models import OperatorAction, Player
from contract.problems import Refusal
from games.models import Game
from games.usecases import moderation
from tests.support.client import refused


def record():
    rows = OperatorAction.objects.order_by("id")
    return list(rows.values_list("operator_name", "action", "reason"))


def test_pause_resume_and_end_are_recorded_with_who_and_why(moderator, duet):
    game = duet()
    moderator.do(f"games/game/{game.id}/pause", "One")
    with refused("game_not_playing", "paused"):
        game.side_a.clue()
    moderator.do(f"games/game/{game.id}/resume", "Two")
    game.side_a.clue()
    moderator.do(f"games/game/{game.id}/end", "Three")

    assert game.view()["status"] == "abandoned"
    assert game.events()[-1]["actor"] is None
    assert record() == [
        ("moderator", "pause", "One"),
        ("moderator", "resume", "Two"),
        ("moderator", "end", "Three"),
    ]
    assert "Three" in moderator.open(f"games/game/{game.id}/").text
    assert len(moderator.listed("accounts/operatoraction/", q=game.id, subject="game")) == 3


def test_handing_over_and_removing(moderator, duet):
    game = duet()
    moderator.do(f"games/game/{game.id}/hand-over", player=game.side_b.id)
    assert game.view()["host"] == game.side_b.id
    moderator.do(f"games/game/{game.id}/remove", player=game.side_a.id)
    with refused("forbidden", "removed"):
        game.side_a.sit("side_a")
    assert [action for _, action, _ in record()] == ["hand_over", "remove"]


def test_only_a_member_can_be_chosen(moderator, duet, api):
    response = moderator.do(f"games/game/{duet().id}/hand-over", player=api.guest().id)
    assert response.status_code == 400


@pytest.mark.parametrize("reason", ["", "  ", "\u200b", "a\0b", "a\u202eb", "x" * 501])
def test_an_action_needs_a_reason(moderator, duet, reason):
    game = duet()
    assert moderator.do(f"games/game/{game.id}/end", reason).status_code == 400
    assert game.view()["status"] == "playing"


def test_what_the_rules_refuse_is_explained_and_not_recorded(moderator, duet):
    response = moderator.do(f"games/game/{duet().id}/resume")
    assert response.status_code == 409
    assert "The game is not paused." in response.text
    assert record() == []


def test_an_action_that_cannot_be_recorded_does_not_happen(moderator, duet, monkeypatch):
    game = duet()
    monkeypatch.setattr(audit, "record", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        moderator.do(f"games/game/{game.id}/end")
    assert game.view()["status"] == "playing"


@pytest.mark.parametrize("use_case", [moderation.end, moderation.reveal])
def test_the_use_cases_check_permission_themselves(watcher, duet, use_case):
    game = Game.objects.get(id=duet().id)
    with pytest.raises(Refusal, match="Your role"):
        use_case(Player.objects.get(id=watcher.id), game, "Why")
