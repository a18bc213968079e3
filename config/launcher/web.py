"""`fieldoffice web`: what the web processes need before they start."""

import os
import resource
import shutil
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from config.environment import Environment
from config.launcher.ports import listen_on
from config.launcher.web_supervisor import supervise

STALLED_CLIENT_MS = 30_000
_MEMORY = Path("/dev/shm")


def serve(env: Environment) -> None:
    _allow_many_connections()
    with _listeners(env) as new_listener, _shared_metrics(env):
        supervise(env.workers, new_listener)


@contextmanager
def _listeners(env: Environment) -> Iterator[Callable[[], socket.socket]]:
    """Linux spreads connections evenly over listeners that share a port.

    On one shared listener the idlest process takes most of them, and keeps them when they get busy.
    """
    with listen_on(env.host, env.port) as shared:  # without SO_REUSEPORT, to find a port in use
        if sys.platform == "linux":
            shared.close()
            yield partial(_own_listener, env)
        else:
            yield shared.dup


def _own_listener(env: Environment) -> socket.socket:
    listener = listen_on(env.host, env.port, reuse_port=True)
    # The kernel then drops a client that has stopped reading, on any kind of connection.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_CLIENT_MS)
    return listener


@contextmanager
def _shared_metrics(env: Environment) -> Iterator[None]:
    """The processes add their figures up in mapped files, which a full disk would make fatal."""
    folder = env.data_dir / f"metrics-{env.port}"
    shutil.rmtree(folder, ignore_errors=True)
    if os.access(_MEMORY, os.W_OK):
        folder = _MEMORY / f"{env.socket_dir.name}-{folder.name}"
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
    try:
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _allow_many_connections() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
