from importlib import import_module

from django.contrib.admin.apps import SimpleAdminConfig
from django.db.models.signals import post_migrate

# Their panels appear on a player's page in this order.
PAGES = [
    "accounts.admin.players",
    "accounts.admin.audit",
    "games.admin.games",
    "games.admin.players",
    "games.admin.packs",
    "missions.admin",
    "accounts.admin.applications",
    "social.admin.players",
    "social.admin.reports",
]


class OperatorsConfig(SimpleAdminConfig):
    """Discovers nothing, since libraries would register pages of tokens and secrets."""

    default_site = "config.admin.site.OperatorSite"

    def ready(self) -> None:
        from config.admin import groups

        super().ready()
        for module in PAGES:
            import_module(module)
        post_migrate.connect(groups.provide, sender=self)
