from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("config", "0001_message_queue")]
    operations = [migrations.RunSQL("SELECT pgmq.create_unlogged('bots')", migrations.RunSQL.noop)]
