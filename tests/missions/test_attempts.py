from concurrent.futures import ThreadPoolExecutor
from copy import copy
from uuid import uuid4

import psycopg
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from missions.models import Attempt
from tests.support.campaigns import Pair
from tests.support.client import refused
from tests.support.service import eventually
from tests.support.tables import DUET_KEYS, WORDS, Table


def test_from_a_loss_in_prague_to_all_twenty_six_cities(service):
    pair = Pair(service.api)
    assert pair.open_cities() == {"prague": (9, 9)}
    pair.attempt("prague").lose_duet()
    assert pair.open_cities() == {"prague": (9, 9)}
    pair.attempt("prague").win_duet()
    assert pair.open_cities() == {"berlin": (11, 2), "cairo": (9, 5), "moscow": (8, 8)}
    assert pair.view()["last_unlocked"] == ["berlin", "cairo", "moscow"]
    prague = pair.city("prague")
    assert (prague["attempts"], prague["wins"], prague["best_score"]) == (2, 1, 23)
    while cities := pair.open_cities():
        for city, bank in cities.items():
            game = pair.attempt(city)
            assert game.bank == bank
            game.win_duet()
    assert (pair.view()["cities_completed"], pair.view()["cities_total"]) == (26, 26)


def test_a_city_is_locked_until_a_neighbour_is_won_unless_travel_is_free(api, pair):
    with refused("city_locked", "Berlin"):
        pair.attempt("berlin")
    assert Pair(api, free_travel=True).attempt("vatican").bank == (8, 0)


@pytest.mark.parametrize(
    ("body", "naming"),
    [
        ({"city": "Atlantis"}, "city"),
        ({"options": {"turns": 11}}, "9-9"),
        ({"options": {"mistakes": 0}}, "9-9"),
        ({"options": {"open_seats": True}}, "open seats"),
        ({"board": {"words": WORDS, "keys": DUET_KEYS}}, "prearranged"),
    ],
)
def test_an_attempt_cannot_be_made_easier(pair, body, naming):
    with refused("invalid_request", naming):
        pair.ada.post(f"{pair.path}/attempts", **{"city": "prague"} | body)


def test_the_partner_finds_the_attempt_from_the_campaign(pair):
    view = pair.ada.post(f"{pair.path}/attempts", city="prague", pack="nl")
    series = {"kind": "campaign", "id": pair.campaign["id"], "stage": "prague", "title": "Prague"}
    assert pair.grace.get(pair.view()["open_attempts"][0]["game_url"])["series"] == series
    assert (view["options"]["language"], pair.city("prague")["attempts"]) == ("nl", 0)


def test_only_members_take_sides(pair):
    game = pair.attempt("prague", start=False)
    watcher = game.join()
    with refused("forbidden", "members"):
        watcher.sit("side_b")
    with refused("forbidden", "members"):
        game.host.sit("side_b", player=watcher.id)
    pair.grace.delete(f"{pair.path}/members/me")
    with refused("forbidden", "members"):
        game.start()


def test_a_rematch_is_the_next_attempt_and_a_worse_win_keeps_the_best(api, pair):
    first = pair.attempt("prague")
    first.win_duet()
    completed_at = pair.city("prague")["completed_at"]
    second = Table(
        api, pair.grace.post(f"{first.path}/rematch"), {"side_a": pair.ada, "side_b": pair.grace}
    )
    second.side_b.clue("qqq")
    second.side_a.guess(second.card(side_b="bystander", side_a="bystander"))
    assert second.win_duet()["result"]["score"] == 20
    city = pair.city("prague")
    assert (city["wins"], city["best_score"], city["completed_at"]) == (2, 23, completed_at)
    history = pair.ada.get(f"{pair.path}/attempts")["results"]
    assert [(a["game_id"], len(a["unlocked"])) for a in history] == [(second.id, 0), (first.id, 3)]


def test_win_rates_are_over_all_campaigns(api, pair):
    pair.attempt("prague").win_duet()
    for _ in range(3):
        Pair(api).attempt("prague").lose_duet()
    prague, berlin = api.get("missions")["results"][:2]
    assert (prague["played"], prague["win_rate"], berlin["win_rate"]) == (4, 0.25, None)
    assert (prague["campaigns_reached"], prague["campaigns_completed"]) == (4, 1)


def test_two_attempts_that_finish_at_once_both_count_and_unlock_once(service):
    for _ in range(4):
        pair = Pair(service.api)
        games = [pair.attempt("prague"), pair.attempt("prague")]
        cards = [game.win_duet(but_last=True) for game in games]
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda game, card: game.side_a.guess(card), games, cards))
        history = pair.ada.get(f"{pair.path}/attempts")["results"]
        assert sorted(len(attempt["unlocked"]) for attempt in history) == [0, 3]
        assert (pair.city("prague")["wins"], len(pair.open_cities())) == (2, 3)


def test_a_crash_between_the_winning_move_and_the_unlock_undoes_both(service):
    pair = Pair(service.api)
    game = pair.attempt("prague")
    last = game.win_duet(but_last=True)
    waiting = "SELECT pid FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"
    with psycopg.connect(service.database_url) as holder, ThreadPoolExecutor() as pool:
        # The move is written, and then waits here for the campaign.
        holder.execute(
            "SELECT FROM missions_campaign WHERE id = %s FOR UPDATE", [pair.campaign["id"]]
        )
        move = pool.submit(game.side_a.guess, last, key="winning")
        [(pid,)] = eventually(lambda: service.sql(waiting, [holder.info.backend_pid]))
        service.sql("SELECT pg_terminate_backend(%s)", [pid])
        with refused("unavailable"):
            move.result()
    assert (game.view()["status"], list(pair.open_cities())) == ("playing", ["prague"])
    game.side_a.guess(last, key="winning")
    assert (pair.city("prague")["wins"], len(pair.open_cities())) == (1, 3)


def test_reading_a_campaign_takes_as_many_queries_after_a_thousand_attempts(pair):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            pair.view()
            pair.ada.get(f"{pair.path}/attempts")
        return len(captured)

    pair.attempt("prague").lose_duet()
    after_one = queries()
    first = Attempt.objects.get()
    copies = [copy(first.game) for _ in range(999)]
    for game in copies:
        game.id, game.code = uuid4(), None
    Game.objects.bulk_create(copies)
    Attempt.objects.bulk_create(
        Attempt(game=game, campaign=first.campaign, city="prague", won=False) for game in copies
    )
    assert queries() == after_one
