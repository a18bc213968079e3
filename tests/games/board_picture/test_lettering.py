from pathlib import Path
from xml.etree import ElementTree

import pytest
from resvg_py import svg_to_bytes

from games import words
from games.board_picture import drawing
from games.board_picture.direction import is_right_to_left
from games.board_picture.fonts import EM
from games.board_picture.lettering import Box, fit, write
from games.board_picture.shaping import shape
from games.rules.keys import Identity

CARD = Box(0, 0, 165, 85)
SCRIPTS = [
    "STRAẞE ŁÓDŹ VIỆT", "ΘΆΛΑΣΣΑ", "ЁЖИК ҐАНОК ҚАЗАҚ", "שָׁלוֹם", "مستشفى", "می‌خواهم ۱۲۳", "ٹھنڈا",
    "图书馆", "圖書館", "ひらがなカタカナ漢字", "도서관", "น้ำแข็ง", "क्षत्रिय", "বাংলা", "தமிழ்",
    "ქართული", "ՀԱՅԱՍՏԱՆ", "ኢትዮጵያ", "👩‍👩‍👧🇫🇷👍🏽❤️1️⃣", "A中ב🙂(ع)",
]  # fmt: skip


def glyphs(text, language="en"):
    line = shape(text, language, is_right_to_left(text))
    return [(glyph.font, glyph.id) for glyph in line.glyphs]


def has_boxes(text):
    return any(id == 0 for _, id in glyphs(text))


def pixels(content):
    page = f'<svg xmlns="http://www.w3.org/2000/svg" width="165" height="85">{content}</svg>'
    return svg_to_bytes(svg_string=page, skip_system_fonts=True)


@pytest.mark.parametrize("word", SCRIPTS)
def test_no_script_comes_out_as_boxes_or_blank(word):
    assert not has_boxes(word)
    assert pixels(write(word, CARD, 32, "#000")) != pixels("")


def test_a_character_that_no_font_has_is_noticed():
    assert has_boxes("\U00013000")


def test_every_letter_of_the_built_in_packs_has_a_glyph():
    packs = [path for path in (Path(words.__file__).parent / "packs").rglob("*") if path.is_file()]
    letters = {c for path in packs for c in path.read_text().upper() if c.isprintable()}
    assert len(letters) > 26
    assert [letter for letter in letters if has_boxes(letter)] == []


def test_arabic_letters_join():
    assert not set(glyphs("ععع")) & set(glyphs("ع"))


@pytest.mark.parametrize(
    ("text", "seen"),
    [("אבג", "גבא"), ("אב12ג", "ג12בא"), ("אXYב", "בXYא"), ("XאבY", "XבאY"), ("א(ב)", "(ב)א")],
)
def test_a_line_stands_in_reading_order(text, seen):
    assert glyphs(text) == [glyph for character in seen for glyph in glyphs(character)]


def test_han_characters_take_the_form_of_the_games_language():
    assert glyphs("直", "ja")[0][1] != glyphs("直", "zh")[0][1]


@pytest.mark.parametrize("word", ["W" * 40, "館" * 40, "THE LORD OF THE RINGS", "مستشفى " * 5, ""])
def test_long_words_shrink_or_wrap_and_lose_nothing(word):
    setting = fit(word, CARD, 32, "en")
    assert 11 < setting.size <= 32
    assert all(line.width * setting.size / EM <= CARD.width + 0.01 for line in setting.lines)
    assert sum(len(line.glyphs) for line in setting.lines) >= len(word.replace(" ", ""))


def test_markup_in_a_word_is_only_lettering():
    drawn = ElementTree.fromstring("<g>" + write('"/><image x="1"/>&\0', CARD, 32, "#000") + "</g>")
    assert {element.tag for element in drawn.iter()} == {"g", "path"}


def test_every_cover_and_mark_differs_in_shape():
    def outlines(covered=None, marks=()):
        card = {"text": "X", "language": "en", "picture": None, "covered": covered, "marks": marks}
        drawn = ElementTree.fromstring(f"<g>{''.join(drawing._card(card, CARD))}</g>")
        return tuple(path.get("d") for path in drawn.iter("path"))

    cards = [*map(outlines, Identity), *(outlines(marks=marks) for marks in ("", "A", "B", "AB"))]
    assert len(set(cards)) == len(cards)
