"""The web server: a supervisor, and processes that share its socket."""

import os
import resource
import socket
import tempfile
from contextlib import suppress

import uvicorn
from uvicorn.supervisors import Multiprocess

from config.environment import Environment
from config.launcher.ports import listen_on
from contract.inputs import MAX_BODY_BYTES

STALLED_CLIENT_MS = 30_000


def serve(env: Environment) -> None:
    listener = listen_on(env.host, env.port)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # The kernel then drops a client that has stopped reading, on any kind of connection.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_CLIENT_MS)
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
    with tempfile.TemporaryDirectory(prefix="fieldoffice-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        Multiprocess(config, sockets=[listener]).run()


def _allow_many_connections() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
