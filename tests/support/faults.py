"""Faults that leave a server running: a frozen PostgreSQL, and a full disk."""

import os
import subprocess
from contextlib import contextmanager, suppress

import psutil

CANNOT_MOUNT = "filling a disk takes the right to mount a small one"


class Freezer:
    """SIGSTOP for a server and all its children."""

    def __init__(self, find_server):
        self._find_server, self._frozen = find_server, []

    def freeze(self):
        server = self._find_server()
        server.suspend()  # first, so that it starts no more
        self._frozen = [server, *server.children()]
        self._signal(psutil.Process.suspend)

    def thaw(self):
        self._signal(psutil.Process.resume)

    def _signal(self, send):
        for process in self._frozen:
            with suppress(psutil.NoSuchProcess):
                send(process)


class Disk:
    def __init__(self, folder):
        self._filler = folder / "filler"

    def fill(self):
        with self._filler.open("ab", buffering=0) as file:
            for size in (2**20, 512):
                with suppress(OSError):
                    while file.write(bytes(size)):
                        pass

    def free(self):
        self._filler.unlink()


@contextmanager
def small_disk(folder, megabytes=400):
    """Mounted on the folder. None for a user who may not do that."""
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=755", "none", folder]
    if os.geteuid() != 0 or subprocess.run(mount, capture_output=True).returncode:
        yield None
        return
    try:
        yield Disk(folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
