from django.apps import AppConfig
from django.db.models.signals import post_delete


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import signals
        from accounts.applications import registration
        from accounts.applications.oauth.validator import end_streams
        from accounts.wordfilter import judging

        judging.filters()  # a wrong list stops the start, and not some later request
        signals.player_departing.connect(registration.erase_owned)
        post_delete.connect(end_streams, sender="oauth2_provider.AccessToken")
