"""make soak: memory through ten minutes of whole games, with streams opening and closing."""

import tempfile
import time

from tests.bench import load
from tests.bench.report import finish, show

MINUTES = 10


def main():
    with tempfile.TemporaryDirectory() as folder, load.service_in(folder) as service:
        began, moves, sizes = time.monotonic(), 0, []
        for minute in range(1, MINUTES + 1):
            while time.monotonic() < began + 60 * minute:
                moves += load.play(service.port, games=2, streams=True)["moves"]
            sizes.append(max(show(f"minute {minute}, MB", load.web_megabytes(service))))
    finish(
        {"moves": moves, "web_mb": sizes[-1], "growth_ratio_after_minute_two": sizes[-1] / sizes[1]}
    )


main()
