"""Release 1.0 and this code, serving one database side by side."""

from itertools import cycle

import pytest

from tests.support import applications, releases, tables
from tests.support.client import PASSWORD, Person
from tests.support.compatibility import assert_still_holds
from tests.support.service import Service
from tests.support.streams import Stream


@pytest.fixture(scope="module")
def old(service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    program = releases.unpack("1.0", folder)
    if program is None:
        pytest.skip("the test data is not at hand: this copy has no git history")
    shared = {
        "DATABASE_URL": service.database_url,
        "FIELDOFFICE_SECRET_KEY": (service.data_dir / "secret_key").read_text(),
        "FIELDOFFICE_WEBHOOKS_ALLOW_PRIVATE": "on",
    }
    with Service(folder / "run", ("web",), program, FIELDOFFICE_WORKERS="1", **shared) as running:
        yield running


def at(server, person):
    return Person(server.api.http, person.token, person.id)


def test_a_request_that_1_0_carried_out_is_not_carried_out_again(service, old):
    ada, grace, keys = service.api.guest(), service.api.guest(), iter(range(99))

    def twice(person, path, **request):
        headers = {"Idempotency-Key": f"key-{next(keys)}"}
        first, again = (
            at(server, person).call("POST", path, headers=headers, **request)
            for server in (old, service)
        )
        assert_still_holds(first, again)
        other = at(service, person).request(
            "POST", "campaigns", headers=headers, json={"name": "X"}
        )
        assert other.json()["code"] == "idempotency_conflict"
        return first

    twice(ada, "accounts", json={"username": "rolling-ada", "password": PASSWORD})
    board = {"words": tables.WORDS, "keys": tables.DUET_KEYS}
    room = {"edition": "duet", "seat": "side_a", "board": board, "options": {"clue_check": "off"}}
    game = twice(ada, "games", json=room)["id"]
    twice(grace, f"games/{game}/seats", json={"seat": "side_b"})
    twice(ada, f"games/{game}/start")
    twice(ada, f"games/{game}/moves", json={"type": "clue", "word": 'it\'s "Zoë"', "count": 2})
    twice(grace, f"games/{game}/pointer", json={"card": 0})
    guess = (
        f'mutation {{ makeMove(gameId: "{game}", move: {{type: GUESS, card: 0}}) {{ version }} }}'
    )
    twice(grace, "/graphql", json={"query": guess})
    twice(ada, "/graphql", json={"query": "mutation { createGame(input: {edition: DUET}) { id } }"})
    twice(ada, f"games/{game}/host", json={"player": grace.id})
    at(old, grace).post(f"games/{game}/abandon")
    twice(ada, f"games/{game}/rematch")
    twice(ada, "/graphql", json={"query": f'mutation {{ rematch(gameId: "{game}") {{ id }} }}'})
    campaign = twice(ada, "campaigns", json={"free_travel": True})["id"]
    twice(ada, f"campaigns/{campaign}/attempts", json={"city": "cairo", "packs": ["en", "nl"]})
    pack = {"name": "Ours", "language": "en"}
    twice(ada, "packs", json=pack | {"words": tables.WORDS})
    twice(ada, "packs", data=pack, files={"file": ("a.txt", "\n".join(tables.WORDS).encode())})
    details = {"name": "Ours", "redirect_uris": [applications.REDIRECT]}
    application = twice(ada, "applications", json=details)["id"]
    hook = {"url": "http://127.0.0.1:9/", "events": ["game.started"]}
    twice(ada, f"applications/{application}/webhooks", json=hook)


def test_a_game_played_through_both_reaches_the_streams_of_both_and_replays(service, old):
    game, servers = tables.duet(service.api, guess_seconds=600), cycle((old, service, service))
    watcher, agents = game.side_a.person, game.cards(side_a="agent")
    steps = [
        (game.side_a, {"type": "clue", "word": "qqq", "count": 9}),
        *((game.side_b, {"type": "guess", "card": card}) for card in agents),
        (game.side_b, {"type": "clue", "word": "zzz", "count": 1}),
        (game.side_a, {"type": "guess", "card": game.card(side_b="assassin", side_a="assassin")}),
    ]
    with (
        Stream(old, watcher, f"{game.path}/stream") as then,
        Stream(service, watcher, f"{game.path}/stream") as now,
    ):
        views = []
        for seated, move in steps:
            version = at(next(servers), seated.person).post(f"{game.path}/moves", **move)["version"]
            views.append(game.side_a.view())
            assert now.up_to(version)[-1]["game"] == views[-1]
            assert_still_holds(then.up_to(version)[-1]["game"], views[-1])
    for view in views:
        replayed = watcher.get(game.path, at=view["version"])
        assert replayed | {"you": view["you"], "keys": view["keys"]} == view


def test_1_0_deals_nothing_from_words_that_it_cannot_read(service, old):
    ada, others = service.api.guest(), [f"word{number}" for number in range(25)]
    pack = at(old, ada).post("packs", name="A", language="en", words=others)["id"]
    for source in ({"packs": ["en", pack]}, {"words": others, "extra_words": tables.WORDS}):
        game = tables.dealt_duet(service.api, start=False, **source)
        assert at(old, game.host.person).request("POST", f"{game.path}/start").is_server_error
        assert game.start()["status"] == "playing"

    built_in = tables.dealt_duet(service.api, start=False)
    assert at(old, built_in.host.person).post(f"{built_in.path}/start")["status"] == "playing"

    at(old, ada).patch(f"packs/{pack}", words=tables.WORDS)
    for server in (old, service):
        game = tables.dealt_duet(server.api, start=False, pack=pack)
        cards = at(service, game.host.person).post(f"{game.path}/start")["cards"]
        assert {card["word"] for card in cards} == set(tables.WORDS)
