"""Whether the admin slows down as history grows: `python -m tests.bench.admin_scale`."""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import httpx

from tests.bench.seeding import COMMON_NAME, add_finished_games
from tests.support import tables
from tests.support.client import PASSWORD
from tests.support.service import Service

SIZES = (10_000, 100_000)
GAMES_IN_PLAY = 20
WARM_UP, ROUNDS = 3, 21
LIMIT = 2.0
GAMES = "/admin/games/game/"

_ONE_OLD_GAME = """
    SELECT g.code, p.name, p.id FROM games_game g
    JOIN games_membership m ON m.game_id = g.id JOIN accounts_player p ON p.id = m.player_id
    WHERE p.name <> %s ORDER BY g.created_at OFFSET 1000 LIMIT 1
"""


def measure() -> dict:
    """For `dashboard`, `list` and `search`, the ratio of the worst page; `pages` has them all."""
    with ExitStack() as stack:
        sites = [_prepare(stack, size) for size in SIZES]
        pages = {name: _time(name, sites) for name in sites[0][1]}
    worst = {
        kind: max(page["ratio"] for name, page in pages.items() if name.startswith(kind))
        for kind in ("dashboard", "list", "search")
    }
    return worst | {"pages": pages}


def _prepare(stack, size):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fieldoffice-bench-")))
    service = stack.enter_context(Service(folder, FIELDOFFICE_WORKERS="1"))
    service.add_operator("bench", PASSWORD)
    add_finished_games(service, size)
    for _ in range(GAMES_IN_PLAY):
        tables.dealt_duet(service.api).side_a.clue("qqq")
    service.sql("CHECKPOINT")  # or the seeding would be written out during the measurement
    http = stack.enter_context(httpx.Client(base_url=service.url, trust_env=False, timeout=60))
    token = http.get("/admin/login/").cookies["csrftoken"]
    form = {"username": "bench", "password": PASSWORD, "csrfmiddlewaretoken": token}
    assert http.post("/admin/login/", data=form).status_code == 302
    ((code, name, player),) = service.sql(_ONE_OLD_GAME, [COMMON_NAME])
    # Each page, and something that it must show.
    return http, {
        "dashboard": ("/admin/", "Games in play"),
        "list": (GAMES, "Older"),
        "list, page 20": (f"{GAMES}?p=20", "Older"),
        "list of finished games": (f"{GAMES}?status=finished", "Older"),
        "list of an unplayed edition": (f"{GAMES}?edition=pictures", "Nothing matches"),
        "list of stuck games": (f"{GAMES}?stuck=yes", "Nothing matches"),
        "search by code": (f"{GAMES}?q={code}", name),
        "search by player id": (f"{GAMES}?q={player}", code),
        "search by a rare name": (f"{GAMES}?q={name}", code),
        "search by two letters": (f"{GAMES}?q={name[:2]}", "result_list"),
        "search by a name in every game": (f"{GAMES}?q={COMMON_NAME}", "Older"),
        "search that finds nothing": (f"{GAMES}?q=zzzz", "Nothing matches"),
    }


def _time(name, sites):
    """The two services take turns, so that whatever else the machine does slows both alike."""
    seconds = [[] for _ in sites]
    for _ in range(WARM_UP + ROUNDS):
        for (http, pages), taken in zip(sites, seconds, strict=True):
            url, expected = pages[name]
            began = time.perf_counter()
            response = http.get(url)
            taken.append(time.perf_counter() - began)
            assert response.status_code == 200, url
            assert expected in response.text, url
    small, large = (1000 * median(taken[WARM_UP:]) for taken in seconds)
    return {"small_ms": small, "large_ms": large, "ratio": large / small}


if __name__ == "__main__":
    pages = measure()["pages"]
    print(f"{'median ms':32}{SIZES[0]:>9,}{SIZES[1]:>9,}    ratio")
    for name, page in pages.items():
        print(f"{name:32}{page['small_ms']:9.1f}{page['large_ms']:9.1f}{page['ratio']:9.2f}")
    sys.exit(any(page["ratio"] > LIMIT for page in pages.values()))
