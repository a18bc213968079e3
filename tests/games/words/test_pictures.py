import re
from xml.etree import ElementTree

import pytest

from games.words.pictures import CREDIT, describe, picture_ids, render

SHAPES = {"svg", "g", "path", "line", "circle", "ellipse", "rect", "polygon", "polyline"}


def test_there_are_280_cards_each_with_its_own_image_and_description():
    assert len(picture_ids()) >= 280
    assert len({describe(card) for card in picture_ids()}) == len(picture_ids())
    drawings = {render(card).partition(b"<g ")[2] for card in picture_ids()}
    assert len(drawings) == len(picture_ids())


def test_ids_are_safe_in_a_url():
    assert [card for card in picture_ids() if not re.fullmatch("[a-z-]+", card)] == []


def test_a_description_names_everything_on_the_card():
    assert describe("winged-robot-wearing-top-hat") == "A robot with wings, wearing a top hat"
    assert describe("elephant-in-teacup") == "An elephant in a teacup"


def test_each_card_is_a_square_of_plain_shapes_that_carries_its_credit():
    for card in picture_ids():
        svg = ElementTree.fromstring(render(card))
        *_, width, height = svg.attrib["viewBox"].split()
        assert width == height
        assert svg.findtext("{*}title") == describe(card)
        assert svg.findtext("{*}metadata") == CREDIT
        assert len(svg.findall("{*}g")) >= 2
        assert {each.tag.partition("}")[2] for each in svg.iter()} <= {*SHAPES, "title", "metadata"}
        assert not re.search(rb"href|url\(| on\w+=", render(card))


@pytest.mark.parametrize("card", ["", "../LICENSE", "elephant", "elephant-in-boot"])
def test_an_unknown_id_is_a_key_error(card):
    with pytest.raises(KeyError):
        render(card)
    with pytest.raises(KeyError):
        describe(card)
