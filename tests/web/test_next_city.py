import pytest
from playwright.sync_api import expect

from tests.support import tables
from tests.web.visitors import PHONE


@pytest.fixture
def prague(service):
    """An attempt that Ada and Ben have won."""
    ada, ben = service.api.guest("Ada"), service.api.guest("Ben")
    campaign = ada.post("campaigns")
    ben.post(f"campaigns/{campaign['code']}/members")
    game = tables.attempt(service.api, campaign, ada, ben, "prague")
    game.win_duet()
    return game


def test_both_partners_tap_the_next_city_and_are_dealt_one_game(prague, seated, violations):
    ada, ben = (seated(prague, seat, device=PHONE) for seat in tables.DUET_SEATS)
    ada.double_tap("Play Berlin")
    ada.sees("The cards are dealt when everyone has sat down.")
    ben.sees("Ada is waiting in Berlin.")
    expect(ben.page.locator(".banner")).to_contain_text("Ada is waiting in Berlin.")
    expect(ben.button("Play Berlin")).to_be_in_viewport(ratio=1)
    assert violations(ben.page) == []
    ben.press("Play Berlin")
    for player in (ada, ben):
        player.sees("Either side may give the clue")
    assert ada.page.url == ben.page.url


def test_partners_who_chose_different_cities_find_each_other(prague, seated):
    ada, ben = (seated(prague, seat, device=PHONE) for seat in tables.DUET_SEATS)
    ada.press("Play Berlin")
    ben.press("Play Cairo")
    ada.sees("Ben is waiting in Cairo.")
    ben.sees("Side B is empty")
    ben.press("Join in Berlin")
    ada.sees("Either side may give the clue")
    campaign = prague.host.person.get(f"campaigns/{prague.view()['series']['id']}")
    assert [attempt["city"] for attempt in campaign["open_attempts"]] == ["berlin"]


def test_a_campaign_keeps_its_pace_and_cards_and_home_calls_the_partner(service, visit):
    people = service.api.guest("Ada"), service.api.guest("Ben")
    ada = visit("/", people[0], PHONE)
    ada.pick("Pace", "By correspondence, over days")
    ada.pick("Time for a clue", "3 days")
    ada.press("New campaign")
    ada.unfold("Cards and timers")
    (campaign,) = people[0].get("campaigns")["results"]
    people[1].post(f"campaigns/{campaign['code']}/members")
    ben = visit("/", people[1], PHONE)
    ada.page.get_by_role("combobox", name="Cards").select_option("de")
    ada.press("Play Prague")
    ada.sees("Played over days. 3 days for a clue.")
    ben.sees("Ada is waiting in Prague.")
    ben.press("Join in Prague")
    ben.unfold("Seats and room")
    ben.press_and_confirm("Resign")
    ben.press("Try Prague again")
    ada.press("Join in Prague")
    expect(ada.page.get_by_role("timer")).to_contain_text("days")
    again = people[0].get(f"games/{ada.page.url.rpartition('/')[2]}")
    assert (again["status"], again["options"]["language"]) == ("playing", "de")
