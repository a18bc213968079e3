"""A line of text as placed glyphs.

resvg can set text too, but cannot measure it, and falls back badly in a line of mixed scripts.
"""

from dataclasses import dataclass
from functools import cache
from itertools import groupby

import regex
import uharfbuzz as hb

from games.board_picture import direction
from games.board_picture.fonts import font_for


@dataclass(frozen=True, slots=True)
class Glyph:
    font: hb.Font
    id: int  # 0 is the box of a character that no font has
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Line:
    """In thousandths of the font's size."""

    glyphs: list[Glyph]
    width: int


def graphemes(text: str) -> list[str]:
    found: list[str] = regex.findall(r"\X", text)
    return found


@cache
def shape(text: str, language: str, right_to_left: bool) -> Line:
    glyphs, x = [], 0
    for level, (font, run) in direction.left_to_right(_runs(text, language, right_to_left)):
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.direction, buffer.language = "rtl" if level % 2 else "ltr", language
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(font, info.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
    return Line(glyphs, x)


def _runs(text: str, language: str, right_to_left: bool) -> list[tuple[int, tuple[hb.Font, str]]]:
    """Stretches of one direction and one font."""
    parts, font, marked = graphemes(text), None, []
    for part, level in zip(parts, direction.levels(parts, right_to_left), strict=True):
        font = font_for(part, language, font)
        marked.append((level, font, part))
    return [
        (level, (font, "".join(part for *_, part in run)))
        for (level, font), run in groupby(marked, lambda each: each[:2])
    ]
