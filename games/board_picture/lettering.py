"""Text fitted to a box, as SVG outlines. No character of it reaches the SVG, so none is markup."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

import regex
import uharfbuzz as hb

from games.board_picture.direction import is_right_to_left
from games.board_picture.fonts import EM
from games.board_picture.shaping import Glyph, Line, graphemes, shape

LEFT, CENTRE, RIGHT = 0, 0.5, 1
_LEADING, _BASELINE = 1.2, 0.96
_SMALLEST_UNBROKEN = 17  # below this size a word is easier to read in pieces

_PEN = hb.DrawFuncs()
_PEN.set_move_to_func(lambda x, y, path: path.append(f"M{x:.0f} {y:.0f}"))
_PEN.set_line_to_func(lambda x, y, path: path.append(f"L{x:.0f} {y:.0f}"))
_PEN.set_quadratic_to_func(lambda *to: to[-1].append("Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*to)))
_PEN.set_cubic_to_func(lambda *to: to[-1].append(("C" + "{:.0f} " * 6).format(*to)))
_PEN.set_close_path_func(lambda path: path.append("Z"))


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Setting:
    lines: list[Line]
    size: float


def write(
    text: str, box: Box, size: float, colour: str, align: float = CENTRE, language: str = "en"
) -> str:
    setting = fit(text, box, size, language)
    size, scale = setting.size, setting.size / EM
    top = box.y + (box.height - len(setting.lines) * size * _LEADING) / 2
    lines = []
    for number, line in enumerate(setting.lines):
        x = box.x + (box.width - line.width * scale) * align
        y = top + size * (number * _LEADING + _BASELINE)
        place = f"translate({x:.1f} {y:.0f}) scale({scale:.5f} {-scale:.5f})"
        outlines = "".join(map(_outline, line.glyphs))
        lines.append(f'<g fill="{colour}" transform="{place}">{outlines}</g>')
    return "".join(lines)


def fit(text: str, box: Box, largest: float, language: str) -> Setting:
    """As large as it can be on up to three lines, broken between words if that is legible."""
    text = " ".join(regex.sub(r"\p{Cc}", " ", text).split())

    def best(pieces: list[str]) -> Setting:
        settings = []
        for count in (1, 2, 3):
            lines = [shape(s, language, is_right_to_left(text)) for s in _split(pieces, count)]
            widest = max(1, *(line.width for line in lines))
            size = min(largest, box.width * EM / widest, box.height / len(lines) / _LEADING)
            settings.append(Setting(lines, size))
            if size == largest:
                break
        return max(settings, key=lambda setting: setting.size)

    whole = best(regex.split(r"(?<=[ -])", text))
    if whole.size >= min(largest, _SMALLEST_UNBROKEN):
        return whole
    return max(whole, best(graphemes(text) or [""]), key=lambda setting: setting.size)


def _split(pieces: list[str], count: int) -> list[str]:
    """Into at most `count` lines of about the same length."""
    ends = [0, *accumulate(map(len, pieces))]
    cuts = {
        min((abs(end - ends[-1] * n / count), end) for end in ends)[1] for n in range(count + 1)
    }
    text = "".join(pieces)
    return [text[start:end].strip() for start, end in pairwise(sorted(cuts))] or [""]


def _outline(glyph: Glyph) -> str:
    path: list[str] = []
    glyph.font.draw_glyph(glyph.id, _PEN, path)
    return f'<path transform="translate({glyph.x} {glyph.y})" d="{"".join(path)}"/>' if path else ""
