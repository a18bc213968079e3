from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import player_departing
        from games.usecases import rooms

        player_departing.connect(rooms.leave_all)
