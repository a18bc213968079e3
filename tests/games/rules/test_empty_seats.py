"""A partner leaves, comes back, or gives up."""

import pytest

from tests.support import tables
from tests.support.client import refused


@pytest.mark.parametrize("how", ["leaves", "deletes their account"])
def test_the_table_names_the_empty_seat_and_the_clock_stands_still(duet, later, how):
    game = duet(guess_seconds=60)
    game.side_a.clue()
    later(seconds=20)
    game.side_b.leave() if how == "leaves" else game.side_b.person.delete("me")
    later(hours=5)
    view = game.view()
    assert (view["waiting_for"], view["paused"], game.bank) == (["side_b"], False, (9, 9))
    assert (view["turn"]["deadline"], view["turn"]["seconds_left"]) == (None, 40)


def test_they_retake_their_own_seat_unaided_and_the_clock_goes_on(api, later):
    options = {"guess_seconds": 60}
    game = tables.Table.open(api, ["side_a"], False, edition="duet", password="x", options=options)
    partner = game.join("side_b", password="x")
    key = game.start() and partner.view()["keys"]
    game.host.clue("qqq")
    partner.leave()
    later(days=1)
    with refused("seat_locked"):
        partner.sit("side_a")
    view = partner.sit("side_b")
    assert (view["keys"], view["waiting_for"], view["turn"]["seconds_left"]) == (key, [], None)
    later(seconds=60)
    assert game.bank == (8, 8)


def test_a_spymaster_retakes_only_the_same_seat_and_not_after_being_removed(classic):
    game = classic()
    for spymaster in (game.blue_spymaster, game.red_spymaster):
        spymaster.sit("spectator")
    you = game.blue_spymaster.view()["you"]
    assert (you["former_seat"], "retake_seat" in you["may"]) == ("blue_spymaster", True)
    with refused("seat_locked"):
        game.blue_spymaster.sit("red_spymaster")
    game.host.undo(f"players/{game.blue_spymaster.id}")
    game.host.sit("spectator", player=game.blue_spymaster.id)
    with refused("seat_locked"):
        game.blue_spymaster.sit("blue_spymaster")


def test_a_pause_and_an_empty_seat_keep_the_same_time(duet, later):
    game = duet(clue_seconds=60)
    game.host.move("pause")
    game.side_b.leave()
    assert game.host.move("resume")["turn"]["deadline"] is None
    game.host.move("pause")
    later(hours=1)
    assert game.side_b.sit("side_b")["turn"]["seconds_left"] == 60


def test_someone_who_is_not_the_host_resigns_and_the_game_is_lost(duet):
    game = duet()
    view = game.side_b.do("resign")
    assert view["result"] == {"winner": None, "reason": "resigned", "score": None}
    assert (view["you"]["may"], game.events()[-1]["type"]) == (["rematch"], "resigned")
    with refused("game_not_playing"):
        game.side_a.do("resign")


def test_a_team_plays_on_until_its_last_person_resigns(classic):
    game = classic()
    view = game.red_spymaster.do("resign")
    assert (view["you"]["seat"], view["keys"]["teams"]) == ("spectator", None)
    assert (view["host"], view["waiting_for"]) == (game.red_operative.id, ["red_spymaster"])
    with refused("seat_locked"):
        game.red_spymaster.sit("red_spymaster")
    with refused("forbidden"):
        game.red_spymaster.do("resign")
    result = game.red_operative.do("resign")["result"]
    assert (result["winner"], result["reason"]) == ("blue", "resigned")


def test_a_host_who_resigns_passes_the_room_to_someone_who_was_dealt_in(classic):
    game = classic(seats=["red_spymaster"], start=False)
    latecomer = game.join()
    first, *_ = [game.join(seat) for seat in tables.CLASSIC_SEATS[1:]]
    game.start()
    latecomer.sit("red_operative")
    assert game.host.do("resign")["host"] == first.id


def test_there_is_no_sand_timer_by_correspondence(duet):
    game = duet(pace="correspondence", turns=1)
    assert "sand_timer" not in game.side_b.view()["you"]["can"]
    with refused("not_your_turn", "correspondence"):
        game.side_b.move("sand_timer")


def test_whoever_turned_the_sand_timer_can_take_it_back(duet, later):
    game = duet()
    game.side_a.clue()
    assert "take_back_sand_timer" in game.side_a.move("sand_timer")["you"]["may"]
    with refused("forbidden"):
        game.side_b.undo("sand-timer")
    assert game.side_a.undo("sand-timer")["turn"]["deadline"] is None
    later(hours=8)
    assert game.bank == (9, 9)


@pytest.mark.parametrize(("guess_seconds", "runs_out"), [(60, True), (None, False)])
def test_with_spoken_clues_a_turn_has_both_times_until_something_is_entered(
    classic, later, guess_seconds, runs_out
):
    games = [classic(spoken_clues=True, clue_seconds=30, guess_seconds=guess_seconds) for _ in "ab"]
    later(seconds=89)
    assert games[0].red_operative.guess(games[0].card(teams="red"))["turn"]["giver"] == "red"
    later(seconds=2)
    assert games[1].view()["turn"]["giver"] == ("blue" if runs_out else "red")
