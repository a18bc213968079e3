from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("social", "0002_tickets_blocks_and_reports"),
    ]

    operations = [
        migrations.AddField(
            model_name="pushsubscription",
            name="language",
            field=models.CharField(db_default="en", default="en", max_length=8),
        ),
    ]
