"""The three kinds of process. Each imports only what it runs."""

import os
import warnings

from config.environment import Environment, StartupError
from config.launcher import database

_THREADS = {"timers": 2, "background": 16}


def web(env: Environment) -> None:
    from config.launcher.web import serve

    with database.available(env):
        serve(env)


def worker(env: Environment, queue: str | None = None) -> None:
    if queue is not None and queue not in _THREADS:
        raise StartupError(f"the queues are {' and '.join(_THREADS)}.")
    queues = [queue] if queue else list(_THREADS)
    _celery(
        env,
        "worker",
        f"--queues={','.join(queues)}",
        "--pool=threads",
        f"--concurrency={sum(_THREADS[name] for name in queues)}",
        "--without-gossip",
        "--without-mingle",
        "--without-heartbeat",
    )


def beat(env: Environment) -> None:
    _celery(env, "beat")


def _celery(env: Environment, *arguments: str) -> None:
    from config.celery import app

    os.environ["CELERY_SKIP_CHECKS"] = "1"  # they would import every view
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    with database.available(env):
        app.start(["--quiet", *arguments])
