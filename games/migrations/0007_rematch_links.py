"""Not built concurrently, which would wait for ever on a `migrate` that waits for its turn."""

import django.db.models.fields.json
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_pack_digests")]

    operations = [
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                django.db.models.fields.json.KeyTextTransform("game", "data"),
                condition=models.Q(("type", "rematch")),
                name="event_rematch",
            ),
        ),
    ]
