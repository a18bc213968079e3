"""make chaos: play while each part fails in turn, then audit. docs/performance.md has more."""

import json
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from bots.roster import BOTS
from tests.chaos import audit, tampering
from tests.chaos.cluster import Cluster
from tests.chaos.players import Notes, Persistent, play_alone, play_campaign
from tests.support.service import eventually


def run(cluster, pairs, rounds, pause):
    notes, stop, webs = Notes(), threading.Event(), cluster.webs
    partners = [
        [Persistent(order, notes, webs[0].api.guest()) for order in (webs, webs[::-1])]
        for _ in range(pairs)
    ]
    alone = [Persistent(webs, notes, webs[0].api.guest()) for _ in range(pairs) if cluster.bots]
    with ThreadPoolExecutor(2 * pairs) as pool:
        playing = [
            pool.submit(play_campaign, pair, notes, n, stop) for n, pair in enumerate(partners)
        ]
        playing += [pool.submit(play_alone, one, notes, n, stop) for n, one in enumerate(alone)]
        try:
            for round in range(rounds):
                for fault, cause, end, seconds in cluster.faults(round):
                    time.sleep(pause)
                    print(fault, flush=True)
                    cause()
                    time.sleep(max(pause, seconds))
                    end()
                    cluster.wait_until_ready()
        finally:
            stop.set()
        for pair in playing:
            pair.result()
    timed = "SELECT count(*) FROM games_game WHERE deadline IS NOT NULL"
    eventually(lambda: cluster.sql(timed) == [(0,)], 90)
    return audit.gather(cluster, notes)


def main():
    sound = True
    for with_redis in (True, False):
        with (
            tempfile.TemporaryDirectory() as folder,
            Cluster(folder, with_redis, with_bots=True).running() as cluster,
        ):
            evidence = run(cluster, pairs=12, rounds=3, pause=3)
        summary = {
            "broker": "Redis" if with_redis else "PostgreSQL",
            "games": len(evidence.games),
            "acknowledged_moves": sum(map(len, evidence.notes.acknowledged.values())),
            "games_with_a_bot": len(evidence.notes.with_bot),
            "bots_moves": sum(e.actor in BOTS for log in evidence.logs.values() for e in log),
            "expiries": sum(e.type == "timeout" for log in evidence.logs.values() for e in log),
            "retries": evidence.notes.retries,
            "findings": audit.findings(evidence),
            "tamperings_unnoticed": tampering.unnoticed(evidence),
        }
        print(json.dumps(summary), flush=True)
        sound &= not (summary["findings"] or summary["tamperings_unnoticed"])
    sys.exit(0 if sound else 1)


if __name__ == "__main__":
    main()
