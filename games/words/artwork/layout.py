"""Where each drawing of a scene goes."""

from dataclasses import dataclass, replace

from games.words.artwork.catalogue import Prop, Relation, Scene, Thing, things

_SUBJECT_SIZE = 50
_WING_SIZE = 30
_MARGIN = 1.12
_LIP = 3


@dataclass(frozen=True)
class Placed:
    """A drawing whose grid has its origin at (x, y). The subject is centred on (0, 0)."""

    thing: Thing
    x: float
    y: float
    scale: float
    mirrored: bool = False
    # Only what lies below this line of the grid is drawn.
    rim: float = 0

    def edges(self) -> tuple[float, float, float, float]:
        left = self.x + self.thing.left * self.scale
        top = self.y + self.thing.top * self.scale
        right = left + self.thing.width * self.scale
        bottom = top + self.thing.height * self.scale
        return (-right, top, -left, bottom) if self.mirrored else (left, top, right, bottom)


def arrange(scene: Scene) -> list[Placed]:
    """The drawings from back to front."""
    thing = scene.subject
    scale = _SUBJECT_SIZE / max(thing.width, thing.height)
    x, y = thing.left + thing.width / 2, thing.top + thing.height / 2
    subject = Placed(thing, -x * scale, -y * scale, scale)
    behind = _wings(subject) if scene.winged else []
    in_front: list[Placed] = []
    for prop in scene.props:
        placed = _beside(subject, prop)
        (in_front if prop.relation is Relation.WEARING else behind).append(placed)
        if prop.relation is Relation.IN:
            # A vessel's body hides the subject, but its handle or its steam must not.
            in_front.append(replace(placed, rim=prop.y - _LIP))
    return [*behind, subject, *in_front]


def frame(drawings: list[Placed]) -> tuple[float, float, float]:
    """The left, top and side of a square around the drawings."""
    lefts, tops, rights, bottoms = zip(*(each.edges() for each in drawings), strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    side = _MARGIN * max(right - left, bottom - top)
    return (left + right - side) / 2, (top + bottom - side) / 2, side


def _beside(subject: Placed, prop: Prop) -> Placed:
    _, top, _, bottom = subject.edges()
    scale = prop.width / prop.thing.width
    meeting = top + prop.depth * (bottom - top)
    return Placed(prop.thing, -prop.x * scale, meeting - prop.y * scale, scale)


def _wings(subject: Placed) -> list[Placed]:
    wing = things()["wing"]
    scale = _WING_SIZE / wing.width
    x = 0.55 * subject.edges()[2] - wing.left * scale
    y = 8 - (wing.top + wing.height) * scale
    return [Placed(wing, x, y, scale), Placed(wing, x, y, scale, mirrored=True)]
