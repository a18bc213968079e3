"""The inbox of a player with 2,000 finished games, against that of one with 20."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.support import tables


def ratio(service, rounds=300):
    players = [_with_games(service.api, finished) for finished in (20, 2_000)]
    service.sql("ANALYZE")
    seconds = [[], []]
    for _ in range(rounds):
        for player, taken in zip(players, seconds, strict=True):
            began = time.perf_counter()
            assert len(player.get("games", order="attention", limit=20)["results"]) == 20
            taken.append(time.perf_counter() - began)
    return median(seconds[1]) / median(seconds[0])


def _with_games(api, finished):
    people = [api.guest(), api.guest()]
    for _ in range(5):
        tables.dealt_duet(api, people)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: tables.dealt_duet(api, people).host.do("resign"), range(finished)))
    return people[0]
