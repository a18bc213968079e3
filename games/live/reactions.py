"""A reaction's way to a game's streams. It is stored nowhere, so one that is missed is gone."""

from collections.abc import Collection

import orjson

from games.schemas.updates import ReactionType, ReactionView
from runtime import pubsub


def send(game: str, player: str, reaction: ReactionType, muted: Collection[str]) -> None:
    pubsub.send_news({pubsub.reaction_topic(game): orjson.dumps([player, reaction, [*muted]])})


def decode(news: str) -> tuple[ReactionView, list[str]]:
    """With those who must not get it. Raises a `ValueError` for a newer release's reaction."""
    player, reaction, muted = orjson.loads(news)
    return {"player": player, "reaction": ReactionType(reaction)}, muted
