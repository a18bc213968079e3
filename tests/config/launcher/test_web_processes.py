"""Web processes that die, hang or cannot start."""

import json
import re
from pathlib import Path

import httpx
import pytest

from tests.support.service import Service, eventually, is_alive

pytestmark = pytest.mark.slow

# Python runs this as it starts. While the file `broken` exists, a web process cannot load Django.
BREAKER = """
import pathlib, sys
if "--web-process" in sys.orig_argv and pathlib.Path(__file__).with_name("broken").exists():
    sys.modules["config.asgi"] = None
"""


def breakable(folder, role, service):
    (folder / "sitecustomize.py").write_text(BREAKER)
    return Service(
        folder,
        role,
        PYTHONPATH=str(folder),
        DATABASE_URL=service.database_url,
        FIELDOFFICE_WORKERS="2",
        FIELDOFFICE_METRICS_TOKEN="token",
    )


@pytest.fixture(scope="module")
def web(service, tmp_path_factory):
    with breakable(tmp_path_factory.mktemp("web"), ("web",), service) as running:
        yield running


def get(web, path):
    """On a new connection, which any of the processes may take."""
    headers = {"Authorization": "Bearer token"}
    return httpx.get(web.url + path, headers=headers, timeout=60, trust_env=False)


def wait_until_all_serve(web):
    eventually(lambda: len(web.web_processes()) == 2)
    assert {get(web, "/api/v1/me").status_code for _ in range(20)} == {401}


def said_of(web, process):
    lines = [json.loads(line) for line in web.log.splitlines() if line.startswith("{")]
    return "".join(line["message"] for line in lines if f" {process.pid} " in line["message"])


def test_each_has_a_listener_of_its_own(web):
    listeners = [
        Path(f"/proc/{each.pid}/fd/{connection.fd}").readlink()
        for each in web.web_processes()
        for connection in each.net_connections()
        if connection.status == "LISTEN"
    ]
    assert len(set(listeners)) == len(listeners) == 2


def test_a_dead_one_is_replaced_and_its_counts_are_kept_in_no_more_files(web):
    def counted():
        pattern = r'^fieldoffice_request_seconds_count\{.*status="401"\} (\S+)'
        return sum(map(float, re.findall(pattern, get(web, "/metrics").text, re.M)))

    wait_until_all_serve(web)
    folder = Path(web.web_processes()[0].environ()["PROMETHEUS_MULTIPROC_DIR"])
    before, files = counted(), set(folder.iterdir())
    victim = web.web_processes()[0]
    victim.suspend()
    victim.kill()
    assert "signal 9" in eventually(lambda: said_of(web, victim), 8)
    wait_until_all_serve(web)
    assert counted() == before + 20
    assert set(folder.iterdir()) == files


@pytest.mark.long
def test_a_hung_one_is_replaced_and_a_replacement_that_fails_is_tried_again(web):
    wait_until_all_serve(web)
    victim, other = web.web_processes()
    (web.folder / "broken").touch()
    victim.suspend()
    assert "did not respond" in eventually(lambda: said_of(web, victim), 40)
    assert not is_alive(victim)
    eventually(lambda: "could not start" in web.log)
    (web.folder / "broken").unlink()
    assert get(web, "/healthz").status_code == 200
    wait_until_all_serve(web)
    assert other in web.web_processes()


def test_they_stop_when_their_supervisor_is_killed(web):
    processes = web.web_processes()
    assert processes
    web.process.kill()
    eventually(lambda: not any(map(is_alive, processes)))


def test_when_none_can_start_the_service_exits_and_says_why(service, tmp_path):
    (tmp_path / "broken").touch()
    done = breakable(tmp_path, ("run",), service).manage("run")
    assert done.returncode == 1
    assert "import of config.asgi halted" in done.stderr
    assert "a web process could not start" in done.stderr
