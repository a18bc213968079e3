from playwright.sync_api import expect

from tests.support import tables
from tests.web.visitors import PHONE


def test_giving_a_clue_moves_nothing_into_the_place_of_its_button(service, seated):
    game = tables.duet(service.api)
    ada = seated(game, "side_a", device=PHONE)
    ada.fill("Clue", "salad")
    below, card = ada.button("Hide key").bounding_box(), ada.card(24).bounding_box()
    ada.double_tap("Give clue", pause_ms=600)
    ada.sees("Side B is guessing")
    assert (ada.button("Hide key").bounding_box()["y"], ada.card(24).bounding_box()) == (
        below["y"],
        card,
    )
    expect(ada.page.get_by_role("alertdialog")).to_have_count(0)
    assert game.events()[-1]["type"] == "clue"


def test_a_tap_does_not_go_to_a_button_that_has_just_taken_anothers_place(service, seated):
    game = tables.duet(service.api)
    game.side_a.clue()
    ada = seated(game, "side_a", device=PHONE)
    box = ada.button("Sand timer").bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    # The page changes just before the tap, however slow this machine is.
    ada.page.evaluate("performance.now = () => Number.MAX_SAFE_INTEGER")
    game.side_b.move("sand_timer")
    expect(ada.button("Sand timer")).to_have_count(0)
    assert (
        ada.page.evaluate("({x, y}) => document.elementFromPoint(x, y).tagName", point) == "BUTTON"
    )
    ada.page.evaluate("addEventListener('click', () => { window.wasTapped = true })")
    ada.page.touchscreen.tap(**point)
    assert not ada.page.evaluate("window.wasTapped")
    ada.button("Hide key").tap(position={"x": 5, "y": 5})
    expect(ada.button("Show key")).to_be_visible()


def test_a_quick_second_tap_guesses_and_a_card_that_this_side_marked_is_not_offered(
    service, seated
):
    game = tables.duet(service.api)
    bystander = game.card(side_a="bystander", side_b="bystander")
    game.side_a.clue()
    ben = seated(game, "side_b", device=PHONE)
    ben.sees("Your turn to guess")
    ben.card(bystander).dblclick()
    ben.sees_card(bystander, "Side B met a bystander here")
    game.side_b.clue()
    game.side_a.guess(0)
    game.side_a.end_turn()
    game.side_a.clue("salad")
    ben.sees("salad")
    expect(ben.card(bystander)).to_be_disabled()
    expect(ben.card(1)).to_be_enabled()
