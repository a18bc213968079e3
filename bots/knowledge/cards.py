"""What a card says, or shows."""

import re
from functools import cache

from games.schemas.game import CardView
from games.words import pictures
from games.words.artwork.catalogue import Thing, scenes, things

Card = tuple[str, ...]  # its word, or the names of the things in its picture

_ARTICLE_AND_MEASURE = re.compile(r"^(an? |the )?(\w+ of )?")


def card_of(card: CardView) -> Card:
    if card["word"] is not None:
        return (card["word"].lower(),)
    return _shown()[card["image_alt"] or ""]


def pictured() -> list[str]:
    return [_name(thing) for thing in things().values()]


@cache
def _shown() -> dict[str, Card]:
    """By each picture's description, which is what a view holds."""
    return {
        pictures.describe(id): (
            _name(scene.subject),
            *(_name(prop.thing) for prop in scene.props),
            *(["wing"] if scene.winged else []),
        )
        for id, scene in scenes().items()
    }


def _name(thing: Thing) -> str:
    return _ARTICLE_AND_MEASURE.sub("", thing.phrase).lower()
