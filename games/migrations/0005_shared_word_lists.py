"""Decks are converted by the clean-up, since release 1.0 may still be reading them."""

import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_event_changes")]

    operations = [
        migrations.CreateModel(
            name="WordList",
            fields=[
                ("digest", models.TextField(primary_key=True, serialize=False)),
                ("words", models.JSONField(editable=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="deck",
            name="lists",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.TextField(), editable=False, null=True, size=None
            ),
        ),
        migrations.AddIndex(
            model_name="deck",
            index=django.contrib.postgres.indexes.GinIndex(fields=["lists"], name="decks_of_list"),
        ),
        migrations.AddIndex(
            model_name="deck",
            index=models.Index(
                condition=models.Q(("lists", None)), fields=["game"], name="deck_with_copies"
            ),
        ),
    ]
