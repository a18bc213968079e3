"""An earlier release's code, from the repository's history."""

import subprocess
import sys

from tests.support.service import ROOT

COMMITS = {"1.0": "0a48e37"}


def unpack(version, folder):
    """The `program` that runs it as a `Service`, or None in a copy that has no history."""
    archive = subprocess.run(["git", "archive", COMMITS[version]], cwd=ROOT, capture_output=True)
    if archive.returncode:
        return None
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return sys.executable, f"{folder}/manage.py"
