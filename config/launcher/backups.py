"""Backing up and restoring, with PostgreSQL's own pg_dump and pg_restore."""

import os
import subprocess
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from config.environment import Environment, StartupError
from config.launcher import binaries, database
from config.launcher.postgres import PrivatePostgres


def back_up(env: Environment, file: str) -> None:
    """One consistent snapshot, also while the service runs."""
    target = Path(file)
    draft = target.with_name(f"{target.name}.partial")
    with database.available(env) as private:
        try:
            draft.touch(mode=0o600)  # it holds every key and password hash
            options = ["--format=custom", "--exclude-table-data=pgmq.q_*", f"--file={draft}"]
            _run(env, private, "pg_dump", *options)
            draft.replace(target)
        except OSError as error:
            raise StartupError(f"cannot write {target}: {error.strerror}.") from None
        finally:
            draft.unlink(missing_ok=True)
    print(f"Backed up to {target}.")


def restore(env: Environment, file: str) -> None:
    """All or nothing, and never over existing data."""
    if not Path(file).is_file():
        raise StartupError(f"there is no file {file}.")
    with database.available(env) as private:
        with psycopg.connect(env.database_url) as connection:
            if connection.execute("SELECT FROM pg_tables WHERE schemaname = 'public'").rowcount:
                raise StartupError(
                    "this database is not empty. Restore into a new FIELDOFFICE_DATA_DIR, "
                    "or a new database at DATABASE_URL."
                )
        options = ["--single-transaction", "--no-owner", "--no-privileges", "--", file]
        _run(env, private, "pg_restore", *options)
        database.migrate()
    print(f"Restored from {file}.")


def _run(env: Environment, private: PrivatePostgres | None, program: str, *options: str) -> None:
    url = env.direct_database_url or env.database_url
    with psycopg.connect(url) as connection:
        major = connection.info.server_version // 10000
    folder = private.programs() if private else binaries.find(env.postgres_bin, major)
    # The password goes by the environment, where other users cannot read it.
    parts = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    secret = {"PGPASSWORD": parts.pop("password")} if "password" in parts else {}
    done = subprocess.run(
        [folder / program, f"--dbname={make_conninfo('', **parts)}", *options],
        env=os.environ | secret,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise StartupError(done.stderr.strip().partition("\n")[0])
