from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import orjson
from django.core.management.base import BaseCommand
from drf_spectacular.generators import SchemaGenerator

from config.graphql.schema import schema


def current_schemas() -> dict[str, str]:
    openapi = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return {
        "openapi.json": orjson.dumps(openapi, option=orjson.OPT_INDENT_2).decode() + "\n",
        "schema.graphql": schema.as_str() + "\n",
    }


class Command(BaseCommand):
    help = "Write the OpenAPI and GraphQL schemas into a folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in current_schemas().items():
            (folder / name).write_text(text)
