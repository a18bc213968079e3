"""Installed outside the checkout, the package serves everything."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support import tables
from tests.support.campaigns import Pair
from tests.support.service import ROOT, Service

UV = Path(sys.executable).with_name("uv")


def test_a_built_wheel_serves_packs_map_admin_and_web_client(tmp_path):
    def uv(*arguments):
        subprocess.run([UV, "--quiet", *arguments], cwd=tmp_path, check=True)

    uv("build", "--wheel", "--out-dir=dist", ROOT)
    uv("venv", f"--python={sys.executable}", "venv")
    locked = f"--constraints={ROOT / 'requirements' / 'run.txt'}"
    uv(
        "pip",
        "install",
        "--python=venv",
        "--compile-bytecode",
        locked,
        *tmp_path.glob("dist/*.whl"),
    )

    program = [tmp_path / "venv" / "bin" / "fieldoffice"]
    with Service(tmp_path / "elsewhere", program=program, FIELDOFFICE_WORKERS="1") as service:
        api, pair = service.api, Pair(service.api)
        pair.attempt("prague").win_duet()
        assert "Berlin" in pair.ada.request("GET", f"{pair.path}/map.svg").text
        picture = tables.Table.open(api, tables.CLASSIC_SEATS, edition="pictures").view()["cards"][
            0
        ]
        assert api.request("GET", picture["image"]).is_success
        for path in ("/", "/admin/login/", "/graphql", "/api/v1/docs", "/oauth/sign-in"):
            assets = re.findall(r'"(/static/[^"]+)"', api.request("GET", path).text)
            assert {api.request("GET", asset).status_code for asset in assets} == {200}, path
