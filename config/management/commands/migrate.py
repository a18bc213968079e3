from typing import Any

import psycopg
from django.core.management.commands import migrate

from runtime.database import direct_url


class Command(migrate.Command):
    """Takes turns with any other machine that is migrating the same database."""

    def handle(self, *args: Any, **options: Any) -> None:
        with psycopg.connect(direct_url(), autocommit=True) as turn:
            turn.execute("SELECT pg_advisory_lock(hashtext('fieldoffice migrate'))")
            super().handle(*args, **options)
