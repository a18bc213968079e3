"""`fieldoffice run`: everything on one machine, restarted if it dies, stopped together."""

import fcntl
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException

from config.environment import Environment, StartupError
from config.launcher import connections, data_folder, database, lifeline
from config.launcher.ports import listen_on
from config.launcher.postgres import PrivatePostgres
from config.launcher.reserve import Reserve
from runtime.disk import say

WEB = ("web",)
PARTS = (WEB, ("worker", "timers"), ("worker", "background"), ("worker", "bots"), ("beat",))
START_SECONDS = 90
STOP_SECONDS = 8
_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

Children = dict[tuple[str, ...], subprocess.Popen[bytes]]


def run(env: Environment) -> None:
    for number in _SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _interrupt)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        _claim_port(env)
        _check_redis(env)
        try:
            stack.enter_context(data_folder.lock(env, "service", fcntl.LOCK_EX | fcntl.LOCK_NB))
        except BlockingIOError:
            raise StartupError(
                f"another fieldoffice is using {env.data_dir}. Set FIELDOFFICE_DATA_DIR."
            ) from None
        private = stack.enter_context(database.available(env))
        reserve = Reserve(env) if private else None
        if reserve:
            reserve.check()
        connections.check(env)
        database.migrate()
        _supervise(env, stack.enter_context(_children(env)), private, reserve)


def _interrupt(number: int, frame: object) -> None:
    for other in _SIGNALS:  # a second Ctrl-C must not cut the clean-up short
        signal.signal(other, signal.SIG_IGN)
    raise KeyboardInterrupt


def _claim_port(env: Environment) -> None:
    """The children of a launcher that was just killed may hold it a moment longer."""
    for _ in range(20):
        with suppress(StartupError):
            return listen_on(env.host, env.port).close()
        time.sleep(0.1)
    listen_on(env.host, env.port).close()


def _check_redis(env: Environment) -> None:
    if not env.redis_url:
        return
    import redis  # here, or every web process would carry it

    try:
        redis.Redis.from_url(env.redis_url, socket_connect_timeout=3, socket_timeout=3).ping()
    except (redis.RedisError, ValueError) as error:
        raise StartupError(f"cannot reach Redis at REDIS_URL: {error}") from None


@contextmanager
def _children(env: Environment) -> Iterator[Children]:
    children: Children = {}
    try:
        for part in PARTS:
            children[part] = _spawn(env, part)
        yield children
    finally:
        for child in children.values():
            child.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        for child in children.values():
            with suppress(subprocess.TimeoutExpired):
                child.wait(max(deadline - time.monotonic(), 0))
            _kill_group(child)


def _supervise(
    env: Environment, children: Children, private: PrivatePostgres | None, reserve: Reserve | None
) -> None:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(env.host, env.host)
    deadline = time.monotonic() + START_SECONDS
    while not _healthy(host, env.port):
        if children[WEB].poll() is not None:
            raise StartupError("the web server stopped as it started.")
        if time.monotonic() > deadline:
            raise StartupError(f"/healthz has not answered 200 in {START_SECONDS} seconds.")
        time.sleep(0.1)
    shown = f"[{host}]" if ":" in host else host
    print(f"fieldoffice is ready at http://{shown}:{env.port}  (Ctrl-C stops it)", flush=True)
    while True:
        time.sleep(0.5)
        if reserve:
            reserve.check()
        if private and not private.process():
            say("PostgreSQL stopped; starting it again.")
            private.start()
        for part, child in children.items():
            if child.poll() is not None:
                say(f"The {' '.join(part)} stopped; starting it again.")
                _kill_group(child)
                children[part] = _spawn(env, part)


def _spawn(env: Environment, part: tuple[str, ...]) -> subprocess.Popen[bytes]:
    return lifeline.spawn(part, {"DATABASE_URL": env.database_url})


def _kill_group(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def _healthy(host: str, port: int) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(host, port, timeout=1)) as web:
        web.request("GET", "/healthz")
        return web.getresponse().status == 200
    return False
