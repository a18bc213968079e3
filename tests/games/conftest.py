from contextlib import contextmanager

import pytest
from django.db import connection


@pytest.fixture
def round_trips(tmp_path):
    """Counts on the wire: the server ends each exchange with one ReadyForQuery."""

    @contextmanager
    def count():
        counted, wire = [], connection.connection.pgconn
        with (tmp_path / "trace").open("w+") as trace:
            wire.trace(trace.fileno())
            yield counted
            wire.untrace()
            trace.seek(0)
            counted += [line for line in trace if "ReadyForQuery" in line]

    return count
