"""make bench-scale: a million stored games against a hundred thousand."""

import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench import load, seeding
from tests.bench.report import finish, show
from tests.support import tables

ROUNDS = 400


def requests(service):
    """A player with twenty games, and a move that can be made again and again."""
    people = [service.api.guest(), service.api.guest()]
    game = [tables.dealt_duet(service.api, people) for _ in range(20)][-1]
    return {
        "move": lambda round: game.host.move("resume" if round % 2 else "pause"),
        "view": lambda round: game.view(),
        "list": lambda round: people[0].get("games"),
    }


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        load.service_in(Path(folder) / "small") as small,
        load.service_in(Path(folder) / "large") as large,
    ):
        for service, count in ((small, 100_000), (large, 1_000_000)):
            seeding.add_finished_games(service, count)
            service.sql("CHECKPOINT")
            show("seeded", count)
        both, ratios = [requests(small), requests(large)], {}
        for name in both[0]:
            times = [[], []]
            for round in range(ROUNDS):  # in turn, so that any disturbance falls on both
                for taken, service_requests in zip(times, both, strict=True):
                    began = time.perf_counter()
                    service_requests[name](round)
                    taken.append((time.perf_counter() - began) * 1000)
            few, many = show(f"{name}, median ms", [median(taken) for taken in times])
            ratios[f"{name}_ratio"] = many / few
    finish(ratios)


main()
