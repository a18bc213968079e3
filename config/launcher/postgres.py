"""The private PostgreSQL. It has no TCP port, only a socket that its owner alone can reach."""

import fcntl
import os
import pwd
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from config.environment import Environment, StartupError
from config.launcher import binaries, connections, data_folder

START_SECONDS = 120  # recovery after a crash can take a while


class PrivatePostgres:
    def __init__(self, env: Environment) -> None:
        self.env = env
        self.data = env.data_dir / "postgres"
        self.log = env.data_dir / "postgres.log"
        self._child: subprocess.Popen[bytes] | None = None

    @contextmanager
    def in_use(self) -> Iterator["PrivatePostgres"]:
        """The first process that needs it starts it, and the last to leave stops it."""
        with data_folder.lock(self.env, "postgres-users", fcntl.LOCK_SH) as users:
            try:
                self.start()
                yield self
            finally:
                with data_folder.lock(self.env, "postgres"), suppress(BlockingIOError):
                    fcntl.flock(users, fcntl.LOCK_UN)
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    self._stop()

    def programs(self) -> Path:
        version = self.data / "PG_VERSION"
        major = int(version.read_text()) if version.exists() else None
        return binaries.find(self.env.postgres_bin, major)

    def process(self) -> psutil.Process | None:
        if self._child:
            self._child.poll()  # so that a dead one does not linger as a zombie
        with suppress(OSError, ValueError, IndexError, psutil.Error):
            pid = (self.data / "postmaster.pid").read_text().splitlines()[0]
            found = psutil.Process(int(pid))
            # After a reboot the number may be another program's, even another PostgreSQL's.
            is_ours = found.name() == "postgres" and str(self.env.socket_dir) in found.cmdline()
            if is_ours and found.status() != psutil.STATUS_ZOMBIE:
                return found
        return None

    def start(self) -> None:
        with data_folder.lock(self.env, "postgres"):
            deadline, launches = time.monotonic() + START_SECONDS, 0
            while not self._answers():
                launching = self._child is not None and self._child.poll() is None
                if not (launching or self.process()):
                    # Children of a killed server take a moment to notice, and block a new one.
                    if (launches := launches + 1) > 8:
                        raise self._failure("PostgreSQL would not start")
                    time.sleep(0.25 * (launches - 1))
                    self._launch()
                if time.monotonic() > deadline:
                    raise self._failure("PostgreSQL is taking too long to start")
                time.sleep(0.05)

    def _answers(self) -> bool:
        if not self.process():
            return False
        url = self.env.private_database_url
        try:
            with psycopg.connect(url, dbname="postgres", autocommit=True) as connection:
                exists = "SELECT FROM pg_database WHERE datname = 'fieldoffice'"
                if not connection.execute(exists).rowcount:
                    connection.execute("CREATE DATABASE fieldoffice")
        except psycopg.OperationalError:
            return False
        return True

    def _launch(self) -> None:
        programs = self.programs()
        if not self.data.exists():
            self._create(programs)
        sockets = self.env.socket_dir
        sockets.mkdir(mode=0o700, exist_ok=True)
        if sockets.is_symlink() or sockets.stat().st_uid not in (
            os.geteuid(),
            self._owner().pw_uid,
        ):
            raise StartupError(f"{sockets} belongs to another user. Remove it.")
        sockets.chmod(0o700)
        os.chown(sockets, self._owner().pw_uid, -1)
        # No server is running, but PostgreSQL would take a zombie with the old number for one.
        for stale in (self.data / "postmaster.pid", sockets / ".s.PGSQL.5432.lock"):
            stale.unlink(missing_ok=True)
        settings = {
            "listen_addresses": "",
            "port": "5432",
            "max_connections": str(60 + connections.needed(self.env)),
            "timezone": "UTC",
            "jit": "off",
            "log_min_error_statement": "panic",  # statements and their details can hold keys
            "log_error_verbosity": "terse",
            "log_checkpoints": "off",
        }
        options = [part for name, value in settings.items() for part in ("-c", f"{name}={value}")]
        self._child = self._spawn(programs / "postgres", self.data, "-k", str(sockets), *options)

    def _create(self, programs: Path) -> None:
        """Under another name until it is whole, so an interrupted first start does no harm."""
        draft = self.data.with_suffix(".new")
        for locale in ("C.UTF-8", "C"):
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(mode=0o700)
            os.chown(draft, self._owner().pw_uid, -1)
            options = ["-U", "fieldoffice", "-E", "UTF8", f"--locale={locale}", "--data-checksums"]
            options += ["--auth-local=trust", "--auth-host=reject"]
            if self._spawn(programs / "initdb", draft, *options).wait() == 0:
                draft.rename(self.data)
                return
        raise self._failure("the database could not be created")

    def _owner(self) -> pwd.struct_passwd:
        if os.geteuid() != 0:
            return pwd.struct_passwd(("", "", os.geteuid(), os.getegid(), "", "", ""))
        with suppress(KeyError):
            return pwd.getpwnam("postgres")
        return pwd.getpwnam("nobody")

    def _spawn(self, program: Path, folder: Path, *options: str) -> subprocess.Popen[bytes]:
        """PostgreSQL refuses root. Its unprivileged owner cannot walk through root's folders to
        the data, so it is handed the folder already open."""
        owner, as_root = self._owner(), os.geteuid() == 0
        if as_root and folder.stat().st_uid != owner.pw_uid:  # copied, or brought from elsewhere
            for path in (folder, *folder.rglob("*")):
                os.chown(path, owner.pw_uid, owner.pw_gid, follow_symlinks=False)
        handle = os.open(folder, os.O_RDONLY)
        try:
            with self.log.open("ab") as log:
                return subprocess.Popen(
                    [program, "-D", f"/proc/self/fd/{handle}" if as_root else folder, *options],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd="/",
                    env={"PATH": os.defpath, "LC_ALL": "C"},
                    pass_fds=[handle],
                    start_new_session=True,
                    user=owner.pw_uid if as_root else None,
                    group=owner.pw_gid if as_root else None,
                    extra_groups=[] if as_root else None,
                )
        finally:
            os.close(handle)

    def _stop(self) -> None:
        if process := self.process():
            process.send_signal(signal.SIGINT)  # a fast, clean shutdown
            deadline = time.monotonic() + START_SECONDS
            while self.process() and time.monotonic() < deadline:
                time.sleep(0.02)
        if self._child:
            self._child.send_signal(signal.SIGINT)  # it may not have written its number yet
            self._child.wait()
        with suppress(OSError):
            self.env.socket_dir.rmdir()

    def _failure(self, what: str) -> StartupError:
        return StartupError(f"{what}. {self.log} says why.")
