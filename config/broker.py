from typing import Any, cast

from kombu.transport import pgmq
from pgmq import PGMQueue
from psycopg_pool import ConnectionPool


class Transport(pgmq.Transport):
    """Kombu's PostgreSQL transport, connected with our URL as it is.

    Left to itself it rebuilds the URL, which loses sslmode and breaks on a space in a password.
    """

    def _create_pgmq_client(self) -> PGMQueue:
        options = cast(Any, self.client).transport_options
        pool = ConnectionPool(
            options["conn_string"],
            min_size=1,
            max_size=4,
            timeout=2,
            reconnect_timeout=1,
            check=ConnectionPool.check_connection,
            open=True,
        )
        client = PGMQueue(pool=pool, vt=options["visibility_timeout"], init_extension=False)
        client._own_pool = True  # so that it is closed with the connection
        return client
