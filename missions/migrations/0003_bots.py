from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("missions", "0002_campaign_defaults"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="with_bot",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="progress",
            name="wins_with_bot",
            field=models.IntegerField(db_default=0, default=0),
        ),
    ]
