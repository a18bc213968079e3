"""The web server: a supervisor, and the processes that serve."""

import os
import resource
import shutil
import socket
import sys
from contextlib import suppress
from typing import cast

import uvicorn
from uvicorn.supervisors import Multiprocess

from config.environment import Environment
from config.launcher.ports import listen_on
from contract.inputs import MAX_BODY_BYTES

STALLED_CLIENT_MS = 30_000


class _OwnListener:
    """Unpickles, in each web process, as a socket of its own on the same port.

    Linux then spreads connections evenly. On a shared socket the idlest process takes most of
    them, and keeps them when they get busy.
    """

    def __init__(self, host: str, port: int) -> None:
        self.address = host, port

    def __reduce__(self) -> tuple[object, ...]:
        return _listen, self.address


def _listen(host: str, port: int) -> socket.socket:
    listener = listen_on(host, port, reuse_port=True)
    # The kernel then drops a client that has stopped reading, on any kind of connection.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_CLIENT_MS)
    return listener


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        """With as many processes as cores, each keeps to its own, whose cache then stays warm."""
        super().keep_subprocess_alive()
        if sys.platform == "linux" and len(cores := os.sched_getaffinity(0)) == len(self.processes):
            for process, core in zip(self.processes, sorted(cores), strict=True):
                with suppress(OSError):  # it has just died, or may not be moved
                    os.sched_setaffinity(cast(int, process.pid), {core})


def serve(env: Environment) -> None:
    listener = listen_on(env.host, env.port)
    if sys.platform == "linux":
        listener.close()
        listener = cast(socket.socket, _OwnListener(env.host, env.port))
        # A woken thread then waits its turn, where it would interrupt the one that holds the GIL.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    config = uvicorn.Config(
        "config.asgi:application",
        workers=env.workers,
        loop="uvloop",
        http="httptools",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(env.trusted_proxies),
        forwarded_allow_ips=env.trusted_proxies,
        ws_max_size=MAX_BODY_BYTES,
        ws_per_message_deflate=False,  # its buffers would outweigh the rest of an idle socket
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,
    )
    _allow_many_connections()
    metrics = env.data_dir / f"metrics-{env.port}"  # where the processes add their figures up
    shutil.rmtree(metrics, ignore_errors=True)
    metrics.mkdir()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(metrics)
    _Supervisor(config, sockets=[listener]).run()


def _allow_many_connections() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
