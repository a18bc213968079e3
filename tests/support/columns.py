"""Where the database names a player."""

import re

from django.apps import apps
from django.db import connection, models

A_PLAYER = re.compile("player|actor|owner|operator|user|sender|recipient|reporter|guest|bot")


def naming_a_player(model):
    for field in model._meta.concrete_fields:
        if field.is_relation:
            if field.related_model._meta.label == "accounts.Player":
                yield field
        elif isinstance(field, models.UUIDField) and A_PLAYER.search(field.name):
            yield field


def tables_that_hold(text):
    with connection.cursor() as cursor:
        found = set()
        for model in apps.get_models(include_auto_created=True):
            table = model._meta.db_table
            cursor.execute(f"SELECT FROM {table} t WHERE t::text LIKE %s", [f"%{text}%"])
            found |= {table} if cursor.rowcount else set()
        return found
