from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from bots.knowledge import fetching
from bots.knowledge.languages import MODEL_OF
from bots.knowledge.library import Library
from bots.knowledge.tables import TABLES
from runtime.errors import first_line


class Command(BaseCommand):
    help = "Download the bots' language models, and encode the built-in packs with them."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("action", choices=["fetch"])
        parser.add_argument("packs", nargs="*", help=f"some of {', '.join(TABLES)}; all by default")

    def handle(self, *args: Any, packs: list[str], **options: Any) -> None:
        source = settings.BOT_MODELS
        if source == "off":
            raise CommandError("FIELDOFFICE_BOT_MODELS is off, so bots would not use a model.")
        if unknown := [name for name in packs if name not in TABLES]:
            raise CommandError(f"Bots do not know {unknown[0]}. They know {', '.join(TABLES)}.")
        library = Library(source, settings.DATA_DIR / "bots")
        for name in packs or TABLES:
            model = MODEL_OF[TABLES[name].language]
            self.stdout.write(f"Preparing {name} with {model.name}. The first time takes a minute.")
            try:
                if isinstance(source, Path) and fetching.missing(model, source):
                    fetching.download(model, source)
                library.load(name)
            except Exception as error:  # the hub's client has many kinds
                raise CommandError(f"{model.name} did not load: {first_line(error)}") from None
        self.stdout.write("Ready.")
