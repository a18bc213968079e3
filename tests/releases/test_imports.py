"""What a program imported from a release, it can still import and call."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

from contract import moved

HERE = Path(__file__).parent


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("release", sorted(HERE.glob("imports/*.json")), ids=lambda path: path.stem)
def test_every_name_is_there_and_takes_the_same_arguments(release):
    for module, names in json.loads(release.read_text()).items():
        for name, parameters in names.items():
            found = getattr(import_module(module), name)
            if parameters is not None and not hasattr(found, "delay"):
                now = inspect.signature(found).parameters.values()
                named = [p for p in now if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)]
                then = parameters.split()
                assert [p.name for p in named[: len(then)]] == then, f"{module}.{name}"
                assert all(p.default is not p.empty for p in named[len(then) :]), name


@pytest.mark.parametrize("module", moved.NAMES)
def test_a_module_that_lost_names_warns_for_them_and_invents_none(module):
    for name in moved.NAMES[module]:
        with pytest.warns(DeprecationWarning, match=f"{name} is now"):
            getattr(import_module(module), name)
    assert not hasattr(import_module(module), "no_such_name")


def test_a_program_written_for_the_first_release_plays_whole_games(service):
    program = (HERE / "imports" / "program_1_0.py").read_text()
    done = service.manage("shell", "--no-imports", "-c", program, PYTHONWARNINGS="always")
    assert done.stdout.splitlines() == [
        "forbidden Not at our table. {'seat': ['Taken.']}",
        "invalid_clue",
        "players 23 on the server, and players in the log",
        "out_of_time on the rules alone",
    ], done.stderr
    assert "games.playing is now games.usecases.moves" in done.stderr
