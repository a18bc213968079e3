from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_admin_indexes"),
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["edition", "created_at"], name="game_by_edition"),
        ),
    ]
