"""All that a picture shows. It is the cache's key, and all that the drawing process is told."""

from typing import TypedDict

WIDTH = 1200


class Card(TypedDict):
    text: str
    language: str
    picture: str | None
    covered: str | None
    marks: list[str]


class Scene(TypedDict):
    title: str
    standing: str
    clue: str
    clue_count: str
    tally: str
    language: str
    columns: int
    right_to_left: bool
    cards: list[Card]
    is_duet: bool


def has_art(scene: Scene) -> bool:
    return any(card["picture"] for card in scene["cards"])


def height(scene: Scene) -> int:
    """Link previews are 1200 by 630, but art would be too small at that."""
    return 1080 if has_art(scene) else 630
