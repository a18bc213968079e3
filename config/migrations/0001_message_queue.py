from typing import Any

from django.db import migrations
from pgmq.install import get_embedded_install_sql


def install(apps: Any, schema_editor: Any) -> None:
    """Celery's queues, as plain SQL, so that the server needs no extension."""
    with schema_editor.connection.cursor() as cursor:
        cursor.execute("SELECT to_regclass('pgmq.meta')")
        if cursor.fetchone()[0] is None:
            cursor.execute(get_embedded_install_sql())
        for queue in ("timers", "background"):
            # Unlogged: after a crash the next sweep finds all that was queued.
            cursor.execute("SELECT pgmq.create_unlogged(%s)", [queue])


class Migration(migrations.Migration):
    operations = [migrations.RunPython(install, migrations.RunPython.noop)]
