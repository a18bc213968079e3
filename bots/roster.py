"""The bots. They remember nothing, so the same few sit in every game, and an id gives the style."""

from typing import NamedTuple
from uuid import UUID, uuid5

from bots.style import BotStyle

# Stored games hold the ids, which follow from this and the names.
_NAMESPACE = UUID("6f1d0c52-8a3e-4b7d-9c41-2e5b7a90d3f8")
_NAMES = {
    BotStyle.CAREFUL: ("Owl", "Heron", "Badger", "Tortoise"),
    BotStyle.BOLD: ("Fox", "Hawk", "Tiger", "Wasp"),
}


class Bot(NamedTuple):
    id: str
    name: str
    style: BotStyle


_ALL = [
    Bot(str(uuid5(_NAMESPACE, name)), f"{name} bot", style)
    for style, names in _NAMES.items()
    for name in names
]
BOTS = {bot.id: bot for bot in _ALL}


def of_style(style: BotStyle) -> list[Bot]:
    return [bot for bot in _ALL if bot.style is style]
