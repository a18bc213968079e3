"""Apart from its neighbours, so that an upgrade locks one table at a time."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0005_shared_word_lists")]

    operations = [
        migrations.AddField(
            model_name="pack",
            name="digest",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Func(
                    "words",
                    template="encode(sha256(replace(%(expressions)s::text, chr(92), repeat(chr(92), 2))::bytea), 'hex')",
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="pack",
            name="word_count",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Func("words", function="jsonb_array_length"),
                output_field=models.IntegerField(),
            ),
        ),
    ]
