"""Finding PostgreSQL's programs, or fetching them without root."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_cache_path

from config.environment import StartupError
from runtime.errors import first_line

OLDEST = 14  # that Django supports
FETCHED = 17
_INSTALLED = (
    "usr/lib/postgresql/*/bin",  # Debian keeps them off the PATH
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def find(setting: str, major: int | None) -> Path:
    """The folder of the programs. Data opens only under the `major` version that wrote it."""
    if setting and setting != "fetch":
        found = version_in(Path(setting))
        if found is None or major not in (None, found):
            wanted = f"PostgreSQL {major}" if major else "PostgreSQL"
            raise StartupError(f"FIELDOFFICE_POSTGRES_BIN: {setting} does not hold {wanted}.")
        return Path(setting)
    usable = [
        (version, folder)
        for folder in (() if setting else _candidates())
        if (version := version_in(folder)) and version >= OLDEST and major in (None, version)
    ]
    return max(usable)[1] if usable else _fetch(major or FETCHED)


def version_in(folder: Path) -> int | None:
    if not (folder / "initdb").exists():
        return None
    try:
        said = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True)
    except OSError:
        return None
    number = re.search(r"\) (\d+)", said.stdout)
    return int(number[1]) if number else None


def _candidates() -> Iterator[Path]:
    if on_path := shutil.which("postgres"):
        folder = Path(on_path).resolve().parent
        # As root we run them as another user, who must be able to reach them.
        if os.geteuid() != 0 or all(p.stat().st_mode & 0o001 for p in (folder, *folder.parents)):
            yield folder
    for pattern in _INSTALLED:
        yield from Path("/").glob(pattern)


def _fetch(major: int) -> Path:
    cache = Path("/var/cache/fieldoffice") if os.geteuid() == 0 else user_cache_path("fieldoffice")
    prefix = cache / f"postgresql-{major}"
    if (prefix / "complete").exists():
        return prefix / "bin"
    print(f"Fetching PostgreSQL {major} from conda-forge into {prefix} ...", file=sys.stderr)
    umask = os.umask(0o022)
    try:
        asyncio.run(_install(major, prefix, cache / "packages"))
        (prefix / "complete").touch()
    except Exception as error:
        reason = first_line(error)
        raise StartupError(
            f"could not fetch PostgreSQL {major} ({reason}). Install it, or set DATABASE_URL."
        ) from None
    finally:
        os.umask(umask)
    return prefix / "bin"


async def _install(major: int, prefix: Path, packages: Path) -> None:
    import rattler  # large, and seldom needed

    records = await rattler.solve(
        ["conda-forge"], [f"postgresql {major}.*"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, cache_dir=packages, show_progress=False)
