from django.apps import AppConfig
from django.db.models.signals import post_delete


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import applications, signals
        from accounts.oauth.validator import end_streams

        signals.player_departing.connect(applications.erase_owned)
        post_delete.connect(end_streams, sender="oauth2_provider.AccessToken")
