"""The packages of web/package.json, installed when a test first needs them."""

import fcntl
import subprocess

import pytest

from tests.support.service import ROOT, program


@pytest.fixture(scope="session")
def node_modules():
    npm = program("npm")
    if npm is None:
        pytest.skip("npm is not installed")
    folder, wanted = ROOT / "web/node_modules", ROOT / "web/package-lock.json"
    installed = folder / ".package-lock.json"  # npm writes this last
    with wanted.open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # another test process may be installing too
        if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
            command = [npm, "ci", "--no-audit", "--no-fund"]
            done = subprocess.run(command, cwd=folder.parent, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
    return folder
