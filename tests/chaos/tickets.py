"""make ticket-race: 500 tickets at once over two web processes, and again with one killed."""

import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from threading import Barrier
from uuid import uuid4

import httpx

from tests.bench.report import finish, show
from tests.support.client import Api
from tests.support.service import Service, eventually

PLAYERS = 500
PATIENCE = 300
MATCHED = "SELECT count(*) FROM social_ticket WHERE status = 'matched' AND player_id = ANY(%s)"
SEATS = """
    SELECT game_id::text, player_id::text FROM games_membership WHERE player_id = ANY(%s)
"""


def post_ticket(person, retries):
    """As a client would: again, with the same key, until there is an answer."""
    key, give_up_at = str(uuid4()), time.monotonic() + PATIENCE
    while time.monotonic() < give_up_at:
        try:
            answer = person.request("POST", "matchmaking/tickets", headers={"Idempotency-Key": key})
            if answer.status_code != 503:
                return answer.raise_for_status().json()
        except httpx.TransportError:
            pass
        retries.append(person.id)
        time.sleep(random.uniform(0.1, 1))
    raise TimeoutError


def seek(person, start, retries):
    start.wait()
    ticket, give_up_at = post_ticket(person, retries), time.monotonic() + PATIENCE
    while ticket["status"] == "waiting" and time.monotonic() < give_up_at:
        time.sleep(2)
        try:
            answer = person.request("GET", f"matchmaking/tickets/{ticket['id']}")
            ticket = answer.json() if answer.is_success else ticket
        except httpx.TransportError:
            retries.append(person.id)
    return ticket["game"]


def race(service, http, kill):
    people = [Api(http).guest() for _ in range(PLAYERS)]
    ids = [person.id for person in people]
    # Between neighbours, who are likely to meet. Those who start last have none, since two with a
    # block who were left over would rightly get no game.
    blocked = {frozenset(pair) for pair in pairwise(people[: PLAYERS * 4 // 5])}
    for one, other in blocked:
        one.put(f"me/blocks/{other.id}")
    start, retries, began = Barrier(PLAYERS + 1), [], time.monotonic()
    with ThreadPoolExecutor(PLAYERS) as pool:
        seeking = [pool.submit(seek, person, start, retries) for person in people]
        start.wait()
        if kill:
            eventually(lambda: service.sql(MATCHED, [ids])[0][0] >= PLAYERS // 5, PATIENCE)
            service.web_processes()[0].kill()
            matched_then = service.sql(MATCHED, [ids])[0][0]
            assert matched_then < PLAYERS, "the kill came too late to test anything"
        told = dict(zip(ids, (each.result() for each in seeking), strict=True))

    seats = service.sql(SEATS, [ids])
    pairs = {game: frozenset(p for g, p in seats if g == game) for game, _ in seats}
    figures = {
        "games": len(pairs),
        "players_with_one_game": sum(n == 1 for n in Counter(p for _, p in seats).values()),
        "told_of_their_game": sum(told[player] == game for game, player in seats),
        "blocks": len(blocked),
        "blocked_pairs_matched": len(
            {frozenset(person.id for person in pair) for pair in blocked} & set(pairs.values())
        ),
        "retries": len(retries),
        "seconds": time.monotonic() - began,
    }
    show("with a web process killed" if kill else "undisturbed", figures)
    assert figures["games"] * 2 == figures["players_with_one_game"] == PLAYERS
    assert (figures["told_of_their_game"], figures["blocked_pairs_matched"]) == (PLAYERS, 0)
    return figures


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(folder, FIELDOFFICE_WORKERS="2", FIELDOFFICE_LOG_LEVEL="WARNING") as service,
        httpx.Client(
            base_url=service.url,
            timeout=60,
            trust_env=False,
            limits=httpx.Limits(max_connections=PLAYERS, max_keepalive_connections=0),
        ) as http,
    ):
        figures = {"undisturbed": race(service, http, False), "killed": race(service, http, True)}
        undealt = "SELECT count(*) FROM games_game WHERE status <> 'playing'"
        assert service.sql(undealt) == [(0,)]
        assert service.sql("SELECT count(*) FROM games_game") == [(PLAYERS,)]
    finish(figures)


if __name__ == "__main__":
    main()
