"""A move that passes by Django is answered just as Django would answer it."""

import re

import pytest

from tests.support import tables
from tests.support.service import eventually

CLUE = {"type": "clue", "word": "salad", "count": 1}
IDS = re.compile(r'[0-9a-f-]{36}|"code":"[A-Z0-9]{6}"')
# No cache keeps the answer to a POST, no frame shows one, and the rest differ by their nature.
APART = {"allow", "vary", "x-frame-options", "content-length", "date", "server-time"}
BROWSER = {"Origin": "https://app.invalid", "Accept-Encoding": "gzip"}
MUTATION = 'mutation { makeMove(gameId: "ID", move: {type: %s}) { version cards { word } } }'


@pytest.mark.parametrize(
    ("path", "body", "headers"),
    [
        ("moves", CLUE, {}),
        ("moves", CLUE, BROWSER),
        ("moves", CLUE | {"word": "rain"}, {"Origin": BROWSER["Origin"]}),
        ("moves", {"type": "jump"}, {}),
        ("moves", {"type": "jump"}, {"Authorization": ""}),
        ("moves", CLUE, {"Authorization": "Basic YTpi"}),
        ("moves", CLUE, {"Authorization": "Bearer wrong"}),
        ("moves", CLUE, {"Idempotency-Key": ""}),
        ("moves", CLUE, {"Host": "elsewhere.invalid"}),
        ("pointer", {"card": 1}, {}),
        ("/graphql", MUTATION % "PAUSE", BROWSER),
        ("/graphql", MUTATION % "RESUME", {}),
        ("/graphql", MUTATION % "RESUME", {"Accept": "application/graphql-response+json"}),
        ("/graphql", MUTATION % "PAUSE", {"Authorization": "Basic YTpi"}),
    ],
)
def test_both_ways_give_the_same_answer(api, service, path, body, headers):
    def answer(api):
        game = tables.duet(api)
        url, json = f"{game.path}/{path}", body
        if path == "/graphql":
            url, json = path, {"query": body.replace("ID", game.id)}
        sent = {"X-Request-Id": "same", "Accept-Encoding": "identity"} | headers
        got = game.side_a.person.request("POST", url, json=json, headers=sent)
        assert "server-time" in got.headers
        told = {name: value for name, value in got.headers.items() if name not in APART}
        return got.status_code, told, IDS.sub("", got.text)

    assert answer(service.api) == answer(api)


def test_a_move_is_logged_by_its_route(service):
    game, headers = tables.duet(service.api), {"X-Request-Id": "a-direct-move"}
    game.side_a.person.call("POST", f"{game.path}/moves", json=CLUE, headers=headers)
    (line,) = eventually(
        lambda: [line for line in service.log.splitlines() if "a-direct-move" in line]
    )
    assert '"route":"/api/v1/games/<game>/moves","status":200' in line
