import os
import sys
from contextlib import suppress
from typing import BinaryIO


def allocate(file: BinaryIO, size: int) -> None:
    """Take a file's blocks now, keeping what it holds. Raises `OSError` if the disk is full."""
    if sys.platform == "linux":
        os.posix_fallocate(file.fileno(), 0, size)
    else:
        file.write(bytes(max(size - file.seek(0, os.SEEK_END), 0)))
        file.flush()


def say(line: str) -> None:
    """To standard error, which may be a file on a full disk."""
    with suppress(OSError):
        print(line, file=sys.stderr, flush=True)
