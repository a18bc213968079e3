"""Schemathesis, against the real service: no 5xx, and no answer that departs from the schema."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import applications, tables
from tests.support.service import Service

pytestmark = [pytest.mark.slow, pytest.mark.long]

EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "12")
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
# Streams never end; the others would end the fuzzer's own token or the things that it aims at.
LEFT_OUT = [
    "streamGame", "streamMe", "deleteMe", "deleteApplication", "deleteCampaign", "deletePack",
    "deleteWebhook", "abandonGame",
]  # fmt: skip


@pytest.fixture
def lone_web_server(tmp_path):
    """With no worker, so that no generated webhook URL is ever called."""
    server = Service(tmp_path, ("web",), FIELDOFFICE_WORKERS="1")
    assert server.manage("migrate").returncode == 0
    with server:
        yield server


def test_generated_requests_get_documented_answers(lone_web_server, tmp_path):
    api = lone_web_server.api
    app = applications.register(api)
    ada = app.owner
    things = {
        "game": tables.duet(api, people=[ada, api.guest()], spoken_clues=True).id,
        "campaign": ada.post("campaigns")["id"],
        "pack": ada.post("packs", name="Ours", language="en", words=tables.WORDS)["id"],
        "application": app.id,
        "webhook": app.add_webhook("https://receiver.invalid/")["id"],
    }
    real = "[parameters]\n" + "".join(f'"path.{name}" = "{id}"\n' for name, id in things.items())
    left_out = [f"--exclude-operation-id={name}" for name in LEFT_OUT]
    for config, phases in ((real, "examples,coverage,fuzzing"), ("", "fuzzing")):
        (tmp_path / "schemathesis.toml").write_text(config)
        done = subprocess.run(
            [
                Path(sys.executable).with_name("schemathesis"),
                "run",
                f"{lone_web_server.url}/api/v1/openapi.json",
                f"--header=Authorization: Bearer {ada.token}",
                f"--checks={','.join(CHECKS)}",
                f"--phases={phases}",
                f"--max-examples={EXAMPLES}",
                "--generation-deterministic",
                "--suppress-health-check=all",
                "--no-color",
                *(
                    left_out
                    if config
                    else ["--exclude-operation-id=deleteMe", "--exclude-operation-id=streamMe"]
                ),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        print(done.stdout[-1500:])
        assert done.returncode == 0, done.stdout[-8000:]
    assert ada.get("me")["id"] == ada.id, "the fuzzer stayed signed in throughout"
    assert '"level":"ERROR"' not in lone_web_server.log
