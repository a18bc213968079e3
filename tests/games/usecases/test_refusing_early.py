"""A request that will be refused reads no deck and hashes no password."""

import pytest

from games.cards import decks
from games.usecases import rooms
from tests.support.campaigns import Pair
from tests.support.client import refused


@pytest.fixture
def forbid_work(monkeypatch):
    def forbid():
        for module, names in (
            (decks, ("deal", "load", "load_unread", "save")),
            (rooms, ("make_password", "check_password")),
        ):
            for name in names:
                monkeypatch.setattr(module, name, lambda *args: pytest.fail("worked first"))

    return forbid


def test_a_start(api, duet, forbid_work):
    waiting, playing, host = duet(start=False), duet(), api.guest()
    empty = host.post("games", edition="duet")["id"]
    forbid_work()
    for person, path, reason in (
        (api.guest(), waiting.path, "host_only_start"),
        (playing.host.person, playing.path, "already_dealt"),
        (host, f"games/{empty}", "seats_missing"),
    ):
        assert person.request("POST", f"{path}/start").json()["reason"] == reason


def test_a_rematch(api, duet, forbid_work):
    waiting, pair = duet(start=False), Pair(api)
    attempt = pair.attempt("prague")
    attempt.lose_duet()
    pair.grace.delete(f"{pair.path}/members/me")
    forbid_work()
    with refused("forbidden"):
        api.guest().post(f"games/{waiting.code}/rematch")
    with refused("not_found"):
        pair.grace.post(f"{attempt.path}/rematch")


def test_opening_and_joining_with_a_password(api, forbid_work):
    host, removed = api.guest(), api.guest()
    path = f"games/{host.post('games', edition='duet', password='sesame')['id']}"
    removed.post(f"{path}/seats", password="sesame")
    host.delete(f"{path}/players/{removed.id}")
    forbid_work()
    with refused("forbidden"):
        removed.post(f"{path}/seats", password="sesame")
    with refused("invalid_request"):
        host.post("games", edition="duet", seat="red_spymaster", password="sesame")
