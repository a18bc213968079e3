from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.usecases import timers


class Command(BaseCommand):
    help = "Fail unless beat and a timer worker have swept in the last few seconds."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if not timers.worker_is_alive():
            raise CommandError("The timer worker is not running.")
