"""`fieldoffice web`: what the web processes need before they start."""

import os
import resource
import shutil
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from config.environment import Environment
from config.launcher.ports import listen_on
from config.launcher.web_supervisor import supervise

STALLED_CLIENT_MS = 30_000


def serve(env: Environment) -> None:
    _allow_many_connections()
    with _listeners(env) as new_listener:
        _share_metrics(env)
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


def _share_metrics(env: Environment) -> None:
    """The processes add their figures up in a folder."""
    folder = env.data_dir / f"metrics-{env.port}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)


def _allow_many_connections() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
