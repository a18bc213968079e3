"""Children that do not outlive the launcher, even when it is killed outright."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path

_MARK = "_FIELDOFFICE_LIFELINE"
_GRACE_SECONDS = 3


def command(*arguments: str, module: str = "config.cli") -> list[str]:
    # Not `-m config`, which would run any config.py that lies in the current folder.
    root = str(Path(__file__).parents[2])
    start = f"import sys; sys.path.insert(0, {root!r}); from {module} import main; main()"
    return [sys.executable, "-P", "-c", start, *arguments]


def spawn(arguments: tuple[str, ...], variables: Mapping[str, str]) -> subprocess.Popen[bytes]:
    """The child's standard input is a pipe that only the launcher's death closes."""
    return subprocess.Popen(
        command(*arguments),
        env={**os.environ, **variables, _MARK: "1"},
        stdin=subprocess.PIPE,
        start_new_session=True,
    )


def hold() -> None:
    if os.environ.pop(_MARK, None):
        threading.Thread(target=_stop_with_launcher, daemon=True).start()


def _stop_with_launcher() -> None:
    os.read(0, 1)
    os.killpg(0, signal.SIGTERM)
    time.sleep(_GRACE_SECONDS)
    os.killpg(0, signal.SIGKILL)
