"""Which of the packaged Noto fonts draws a character. The system's fonts are never read."""

from functools import cache
from importlib.resources import files

import regex
import uharfbuzz as hb

EM = 1000
_WEIGHT = 600
_LATIN, _EMOJI = "NotoSans[wght].ttf", "NotoEmoji[wght].ttf"
# Places in the CJK collection, whose faces differ in the forms of Han characters.
_JAPANESE, _KOREAN, _SIMPLIFIED, _TRADITIONAL = range(4)
_IS_EMOJI = regex.compile(r"[\p{Emoji_Presentation}\uFE0F\u20E3]")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def font_for(grapheme: str, language: str, previous: hb.Font | None) -> hb.Font:
    """The first font that has all of it. Spaces and digits stay in their neighbour's if it can."""
    fonts = [_font(_LATIN), *_other_scripts(), _cjk(language), _font(_EMOJI)]
    if _IS_EMOJI.search(grapheme):
        fonts.insert(0, _font(_EMOJI))
    elif previous and previous is not _font(_EMOJI) and not grapheme[0].isalpha():
        fonts.insert(0, previous)
    needed = [ord(character) for character in _UNSEEN.sub("", grapheme)]
    for wanted in (needed, needed[:1]):
        for font in fonts:
            if all(map(font.get_nominal_glyph, wanted)):
                return font
    return _font(_LATIN)


@cache
def _other_scripts() -> list[hb.Font]:
    names = sorted(file.name for file in files("manimgx_fonts").iterdir())
    return [_font(name) for name in names if regex.fullmatch(r"NotoSans\w+\[wght\]\.ttf", name)]


@cache
def _cjk(language: str) -> hb.Font:
    first, *rest = language.lower().split("-")
    chinese = _TRADITIONAL if {"hant", "tw", "hk", "mo"} & set(rest) else _SIMPLIFIED
    face = {"ja": _JAPANESE, "ko": _KOREAN}.get(first, chinese)
    return _font("NotoSansCJK-VF.otf.ttc", "manimgx_fonts_cjk", face)


@cache
def _font(name: str, package: str = "manimgx_fonts", face: int = 0) -> hb.Font:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(files(package) / name)), face))
    font.scale = (EM, EM)
    font.set_variations({"wght": _WEIGHT})
    return font
