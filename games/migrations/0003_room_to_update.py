from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0002_admin_indexes")]

    # A move rewrites its game's row: leave it room on its page, and do not compress it each time.
    operations = [
        migrations.RunSQL(
            "ALTER TABLE games_game SET (fillfactor = 70, toast_tuple_target = 4080)",
            "ALTER TABLE games_game RESET (fillfactor, toast_tuple_target)",
        )
    ]
