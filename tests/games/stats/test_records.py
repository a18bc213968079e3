from tests.support.tables import CLASSIC_SEATS, Table, dealt_duet, duet


def test_a_record_counts_dealt_games_across_editions(api):
    people = [api.guest() for _ in CLASSIC_SEATS]
    dealt_duet(api, people[:2]).win_duet()
    dealt_duet(api, people[:2], options={"turns": 3}).win_duet()
    dealt_duet(api, people[:2]).lose_duet()
    duet(api, people=people[:2], turns=11).win_duet()  # prearranged
    game = Table.open(api, CLASSIC_SEATS, people=people, edition="classic")
    loser = game.view()["turn"]["giver"]
    game.seats[f"{loser}_spymaster"].clue("qqq")
    game.seats[f"{loser}_operative"].guess(game.card(teams="assassin"))

    red, blue = people[0].get("me/record"), people[2].get("me/record")
    assert (red["played"], red["won"], red["best_duet_score"]) == (4, 2 + (loser == "blue"), 23)
    assert (blue["played"], blue["won"], blue["best_duet_score"]) == (1, loser == "red", None)
