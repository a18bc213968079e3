"""Gives older entries the names that their subjects have now."""

from django.db import migrations

NAMING = """
    UPDATE accounts_operatoraction SET player = subject_id::uuid WHERE subject_type = 'player';

    UPDATE accounts_operatoraction SET player = right(detail, 36)::uuid
    WHERE subject_type = 'game' AND detail ~ '^Player [0-9a-f-]{36}$';

    UPDATE accounts_operatoraction e SET subject_name = g.code FROM games_game g
    WHERE g.id = e.subject_id::uuid AND g.code IS NOT NULL;

    UPDATE accounts_operatoraction SET subject_name = detail
    WHERE subject_type = 'pack' AND action = 'delete';

    UPDATE accounts_operatoraction e SET subject_name = p.name, player = p.owner_id
    FROM games_pack p WHERE p.id = e.subject_id::uuid;

    UPDATE accounts_operatoraction e SET subject_name = c.name, player = a.owner_id
    FROM accounts_application a JOIN oauth2_provider_application c ON c.id = a.client_id
    WHERE a.id = e.subject_id::uuid;

    UPDATE accounts_operatoraction e SET player_name = p.name
    FROM accounts_player p WHERE p.id = e.player;
"""


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_admin_search"), ("games", "0001_initial")]

    operations = [migrations.RunSQL(NAMING, migrations.RunSQL.noop)]
