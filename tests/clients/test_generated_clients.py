import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.service import ROOT

HERE, SCHEMA = Path(__file__).parent, ROOT / "schema" / "openapi.json"


def run(folder, *command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_generated_python_client_plays_a_game(service, tmp_path):
    generate = ["generate", f"--path={SCHEMA}", "--meta=none", "--output-path=fieldoffice_client"]
    run(tmp_path, "openapi-python-client", *generate)
    shutil.copy(HERE / "play.py", tmp_path)
    assert run(tmp_path, sys.executable, "play.py", service.url) == "players 23\n"


def test_a_generated_typescript_client_plays_a_game(service, node_modules, tmp_path):
    tools = tmp_path / "node_modules"
    tools.symlink_to(ROOT / "node_modules")
    run(tmp_path, tools / ".bin" / "openapi-typescript", SCHEMA, "--output", "schema.d.ts")
    shutil.copy(HERE / "play.ts", tmp_path / "play.mts")
    run(
        tmp_path,
        tools / ".bin" / "tsc",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "play.mts",
    )
    assert run(tmp_path, "node", "play.mjs", service.url) == "players 23\n"
