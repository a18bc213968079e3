"""Two web servers, two workers and beat, as separate commands, on one PostgreSQL and Redis."""

import secrets
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import redis

from config import environment
from config.launcher.postgres import PrivatePostgres
from tests.support.service import Service, eventually, free_port, program

REDIS_PROGRAMS = ("redis-server", "valkey-server")


class Cluster:
    def __init__(self, folder, with_redis):
        self.folder, self._redis_port, self._redis = Path(folder), free_port(), None
        env = environment.read().model_copy(update={"data_dir": self.folder, "workers": 6})
        self.postgres = PrivatePostgres(env)
        shared = {
            "DATABASE_URL": env.private_database_url,
            "FIELDOFFICE_SECRET_KEY": secrets.token_urlsafe(50),
            "FIELDOFFICE_WORKERS": "1",
            "FIELDOFFICE_RATE_LIMITS": "1000",
        }
        self.with_redis = with_redis
        if with_redis:
            shared["REDIS_URL"] = f"redis://127.0.0.1:{self._redis_port}"
        # A folder each, as on separate machines.
        self.webs = [Service(self.folder / f"web-{n}", ("web",), **shared) for n in (1, 2)]
        self.workers = [Service(self.folder / f"worker-{n}", ("worker",), **shared) for n in (1, 2)]
        self.beat = Service(self.folder / "beat", ("beat",), **shared)
        self.sql = self.beat.sql

    @contextmanager
    def running(self):
        with ExitStack() as stack:
            stack.enter_context(self.postgres.in_use())
            self.beat.manage("migrate").check_returncode()
            if self.with_redis:
                self._start_redis()
                stack.callback(self._kill_redis)
            parts = (*self.webs, *self.workers, self.beat)
            for part in parts:
                part.start(wait=False)
                stack.callback(part.kill)
            self.wait_until_ready()
            yield self

    def wait_until_ready(self):
        eventually(lambda: all(web.answers("/readyz") for web in self.webs), 180)

    def faults(self, round):
        """Each is a SIGKILL, and what starts the victim again."""
        web, worker = self.webs[round % 2], self.workers[round % 2]
        yield "a web server", web.kill, web.start
        yield "a worker", worker.kill, worker.start
        if self.with_redis:
            yield "Redis", self._kill_redis, self._start_redis
        yield "PostgreSQL", self.kill_postgres, self.postgres.start

    def kill_postgres(self):
        server = self.postgres.process()
        for process in (server, *server.children()):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        eventually(lambda: not self.postgres.process())

    def _start_redis(self):
        options = ["--bind", "127.0.0.1", "--port", str(self._redis_port), "--save", ""]
        self._redis = subprocess.Popen(
            [program(*REDIS_PROGRAMS), *options], cwd=self.folder, stdout=subprocess.DEVNULL
        )

        def answers():
            with suppress(redis.ConnectionError):
                return redis.Redis("127.0.0.1", self._redis_port).ping()

        eventually(answers)

    def _kill_redis(self):
        self._redis.kill()
        self._redis.wait()
