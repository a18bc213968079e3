"""Timers, idle streams and a crowded game."""

import resource
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime

from tests.bench import load
from tests.support import tables
from tests.support.client import Person
from tests.support.service import eventually


def timer_lateness(service, count=1000, limit=10):
    """Deadlines of ten seconds, set evenly over ten seconds, with no request made afterwards."""
    people = [service.api.guest(), service.api.guest()]
    with ThreadPoolExecutor(4) as pool:
        games = list(
            pool.map(
                lambda _: tables.duet(service.api, people=people, guess_seconds=limit), range(count)
            )
        )
        began = time.monotonic()

        def give_clue(number):
            time.sleep(max(began + limit * number / count - time.monotonic(), 0))
            return datetime.fromisoformat(games[number].side_a.clue()["turn"]["deadline"])

        deadlines = dict(
            zip((game.id for game in games), pool.map(give_clue, range(count)), strict=True)
        )
    time.sleep(limit + 1)
    expiries = """
        SELECT game_id::text, at FROM games_event
        WHERE game_id = ANY(%s::uuid[]) AND type = 'timeout'
    """
    eventually(lambda: len(service.sql(expiries, [list(deadlines)])) == count)
    late = sorted(
        (at - deadlines[id]).total_seconds() for id, at in service.sql(expiries, [list(deadlines)])
    )
    return {"p50_ms": late[count // 2] * 1000, "p99_ms": late[count * 99 // 100] * 1000}


def idle_streams(service, count=5000):
    def connections():
        time.sleep(2)
        ours = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'fieldoffice web'"
        return service.sql(ours)[0][0]

    games = [tables.dealt_duet(service.api) for _ in range(count // 10)]
    seats = [seated for game in games for seated in game.seats.values()] * 5
    with ExitStack() as streams:
        _open(streams, service, seats[0])
        few, before = connections(), sum(load.web_megabytes(service))
        for seated in seats[1:]:
            _open(streams, service, seated)
        many, after = connections(), sum(load.web_megabytes(service))
    each = (after - before) * 1000 / (count - 1)
    return {"kb_each": each, "connections_for_one": few, "connections_for_all": many}


def crowded_game(service, watchers=1000, moves=40):
    def reads():
        text = Person(service.api.http, "bench").request("GET", "/metrics").text
        return float(text.partition("\nfieldoffice_stream_reads_total ")[2].split()[0])

    game = tables.duet(service.api)
    strangers = [tables.Seated(service.api.guest(), game.id) for _ in range(watchers)]
    with ExitStack() as streams:
        sockets = [_open(streams, service, seated) for seated in strangers]
        time.sleep(2)
        before = reads()
        for number in range(moves):
            version = game.host.move("resume" if number % 2 else "pause")["version"]
            for stream in sockets:
                _read_until(stream, f"id: {version}\n".encode())
        return (reads() - before) / moves / len(service.web_processes())


def _open(streams, service, seated):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    stream = streams.enter_context(socket.create_connection(("127.0.0.1", service.port), 30))
    stream.sendall(
        f"GET /api/v1/{seated.path}/stream HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {seated.person.token}\r\n\r\n".encode()
    )
    _read_until(stream, b"server_time")
    return stream


def _read_until(stream, marker):
    received = b""
    while marker not in received:
        chunk = stream.recv(65536)
        assert chunk, received
        received += chunk
