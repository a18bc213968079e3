"""Two web servers, two workers and beat, as separate commands, on one PostgreSQL and Redis."""

import secrets
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from config import environment
from config.launcher.postgres import PrivatePostgres
from tests.support.redis_server import RedisServer
from tests.support.service import Service, eventually


class Cluster:
    def __init__(self, folder, with_redis):
        self.folder, self.redis = Path(folder), RedisServer() if with_redis else None
        env = environment.read().model_copy(update={"data_dir": self.folder, "workers": 6})
        self.postgres = PrivatePostgres(env)
        shared = {
            "DATABASE_URL": env.private_database_url,
            "FIELDOFFICE_SECRET_KEY": secrets.token_urlsafe(50),
            "FIELDOFFICE_WORKERS": "1",
            "FIELDOFFICE_RATE_LIMITS": "1000",
        }
        if self.redis:
            shared["REDIS_URL"] = self.redis.url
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
            if self.redis:
                stack.enter_context(self.redis)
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
        if self.redis:
            yield "Redis", self.redis.kill, self.redis.start
        yield "PostgreSQL", self.kill_postgres, self.postgres.start

    def kill_postgres(self):
        server = self.postgres.process()
        for process in (server, *server.children()):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        eventually(lambda: not self.postgres.process())
