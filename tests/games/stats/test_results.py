"""A result belongs to the seat in which a player made or faced the moves."""

from games.models import Standing
from tests.support import tables


def record(seated):
    totals = seated.person.get("me/record")
    return totals["played"], totals["won"]


def dealt_classic(api):
    """With `ours` and `theirs` as the team on turn and the other, and a clue given."""
    game = tables.Table.open(api, tables.CLASSIC_SEATS, edition="classic")
    ours = game.view()["turn"]["giver"]
    game.seats[f"{ours}_spymaster"].clue("qqq", 0)
    return game, ours, {"red": "blue", "blue": "red"}[ours]


def test_leaving_before_a_loss_is_still_a_loss(api):
    game = tables.dealt_duet(api)
    assassin = game.card(side_a="assassin")
    game.side_a.clue("qqq")
    game.side_a.leave()
    game.side_b.guess(assassin)
    assert record(game.side_a) == record(game.side_b) == (1, 0)


def test_changing_teams_or_sitting_down_for_the_last_guess_wins_nothing(api):
    game, ours, theirs = dealt_classic(api)
    guesser, turncoat = game.seats[f"{ours}_operative"], game.seats[f"{theirs}_operative"]
    *most, last = game.cards(teams=ours)
    guesser.guess(*most)
    turncoat.sit(f"{ours}_operative")
    latecomer = game.join(f"{ours}_operative")
    guesser.sit("spectator")
    assert latecomer.guess(last)["result"]["winner"] == ours
    assert [record(each) for each in (guesser, turncoat, latecomer)] == [(1, 1), (1, 0), (0, 0)]
    (result,) = turncoat.person.get("me/export")["results"]
    assert (result["game_id"], result["seat"]) == (game.id, f"{theirs}_operative")


def test_crossing_over_to_touch_the_assassin_is_a_loss(api):
    game, ours, theirs = dealt_classic(api)
    saboteur = game.seats[f"{theirs}_operative"]
    saboteur.sit(f"{ours}_operative")
    saboteur.guess(game.card(teams="assassin"))
    assert [record(each) for each in (saboteur, game.seats[f"{theirs}_spymaster"])] == [
        (1, 0),
        (1, 1),
    ]


def test_at_the_table_losing_for_the_opponents_is_a_loss_and_winning_for_ones_team_a_win(api):
    game, _, theirs = dealt_classic(api)
    saboteur = game.seats[f"{theirs}_operative"]
    saboteur.sit("table")
    saboteur.guess(game.card(teams="assassin"))
    game, ours, _ = dealt_classic(api)
    helper = game.seats[f"{ours}_operative"]
    helper.sit("table")
    helper.guess(*game.cards(teams=ours))
    assert (record(saboteur), record(helper)) == ((1, 0), (1, 1))


def test_resigning_is_a_loss_whether_the_team_wins_or_the_game_is_abandoned(api):
    for is_won in (True, False):
        game, ours, _ = dealt_classic(api)
        quitter = game.join(f"{ours}_operative")
        *most, last = game.cards(teams=ours)
        quitter.guess(*most)
        quitter.do("resign")
        game.seats[f"{ours}_operative"].guess(last) if is_won else game.host.do("abandon")
        assert record(quitter) == (1, 0)


def test_a_record_from_release_1_0_is_kept_and_added_to(api):
    game = tables.dealt_duet(api)
    Standing.objects.create(player_id=game.host.id, edition="duet", played=5, won=2, best_score=30)
    game.win_duet()
    totals = game.host.person.get("me/record")
    assert (totals["played"], totals["won"], totals["best_duet_score"]) == (6, 3, 30)
