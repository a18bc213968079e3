"""What players report of other online versions."""

from concurrent.futures import ThreadPoolExecutor, wait

import psycopg

from tests.support import tables
from tests.support.client import refused


def test_nobody_can_switch_to_the_spymasters_view(classic):
    game = classic()
    game.blue_spymaster.sit("spectator")  # even when the seat is free
    for seated in (game.red_operative, game.join()):
        with refused("seat_locked"):
            seated.sit("blue_spymaster")
        assert seated.view()["keys"]["teams"] is None


def test_two_people_tapping_at_once_cost_one_turn(service):
    game = tables.duet(service.api, start=False)
    teammate = game.join("side_b")
    game.start()
    game.side_a.clue()

    def tap(seated, card):
        body = {"type": "guess", "card": card}
        return seated.person.request("POST", f"{game.path}/moves", json=body).status_code

    cards = game.cards(side_a="bystander")
    with ThreadPoolExecutor() as pool, psycopg.connect(service.database_url) as holder:
        # While the row is held neither can be saved, so both are judged on the same version.
        holder.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [game.id])
        taps = [
            pool.submit(tap, *each) for each in zip((game.side_b, teammate), cards, strict=False)
        ]
        assert not wait(taps, timeout=0.5).done
        assert all(each.running() for each in taps)
    assert sorted(each.result() for each in taps) == [200, 409]
    assert game.bank == (8, 8)


def test_a_duet_turn_takes_one_token(duet):
    game = duet()
    game.side_a.clue("salad", 2)
    game.side_b.guess(*game.cards(side_a="agent")[:2], game.card(side_a="bystander"))
    with refused("not_your_turn"):
        game.side_b.end_turn()
    assert game.bank == (8, 8)


def test_any_of_a_teams_operatives_can_guess(classic):
    game = classic()
    second = game.join("red_operative")
    game.red_spymaster.clue("salad", 3)
    game.red_operative.guess(0)
    assert second.guess(1)["remaining"]["red"] == 7


def test_a_second_spymaster_is_refused_and_the_game_goes_on(classic):
    game = classic(start=False)
    with refused("seat_taken"):
        game.join("red_spymaster")
    game.start()
    assert game.red_spymaster.clue()["turn"]["phase"] == "guess"


def test_a_seat_survives_a_reload_and_a_new_device(api):
    game = tables.duet(api, people=[api.account("ada"), api.guest()])
    assert api.sign_in("ada").get(f"games/{game.code}") == game.side_a.view()


def test_every_key_is_shown_at_the_end(duet):
    game = duet()
    game.lose_duet()
    for seated in (game.side_a, game.side_b, game.join()):
        assert seated.view()["keys"] == tables.DUET_KEYS | {"teams": None}
