from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_departures"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="bot_due_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("bot_due_at__isnull", False)),
                fields=["bot_due_at"],
                name="game_bot_due",
            ),
        ),
    ]
