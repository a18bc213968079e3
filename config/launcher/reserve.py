"""Keeping the private PostgreSQL alive on a full disk.

It stops when it cannot write its log, and cannot start again. So the launcher holds some space in
reserve. When the rest runs out it frees that, and makes the database read-only until there is room.
"""

import shutil
from contextlib import suppress

import psycopg

from config.environment import Environment
from runtime.disk import allocate, say

RESERVE_BYTES = 48 * 2**20  # three files of PostgreSQL's log
FULL_BYTES = 16 * 2**20


class Reserve:
    def __init__(self, env: Environment) -> None:
        self._env, self._file = env, env.data_dir / "reserve"
        self._is_read_only: bool | None = None  # an earlier run may have left it either way

    def check(self) -> None:
        """Call it every moment."""
        free, is_held = shutil.disk_usage(self._env.data_dir).free, self._file.exists()
        if is_held and free < FULL_BYTES:
            self._file.unlink()
        elif not is_held and free > RESERVE_BYTES + 2 * FULL_BYTES:
            with suppress(OSError), self._file.open("wb") as file:
                allocate(file, RESERVE_BYTES)
        with suppress(psycopg.OperationalError):  # it is down, and the next check tries again
            self._set_read_only(not self._file.exists())

    def _set_read_only(self, on: bool) -> None:
        if on is self._is_read_only:
            return
        url = self._env.private_database_url
        with psycopg.connect(url, autocommit=True, connect_timeout=2) as connection:
            connection.execute(f"ALTER SYSTEM SET default_transaction_read_only = {on}")
            connection.execute("SELECT pg_reload_conf()")
        if on or self._is_read_only:
            state = "is full, so nothing is saved" if on else "has room again"
            say(f"The disk of {self._env.data_dir} {state}.")
        self._is_read_only = on
