from playwright.sync_api import expect

from tests.support import tables

NAME = "<img src=x onerror=alert(1)>"
WORD = "<b>bold</b>"
CLUE = "<script>alert(2)</script>"
CAMPAIGN = "</text><image href='x'/>"
INJECTED = "main img[src=x], main script, main image, main b:text-is('bold')"


def test_names_words_and_clues_made_of_html_show_as_text(service, seated):
    people = [service.api.guest(NAME), service.api.guest("Ben")]
    board = {"words": [WORD, *tables.WORDS[1:]], "keys": tables.DUET_KEYS}
    game = tables.dealt_duet(service.api, people, board=board, options={"clue_check": "off"})
    ada, ben = seated(game, "side_a"), seated(game, "side_b")
    ben.sees("Clues")
    expect(ben.region("Players").get_by_role("listitem").last).not_to_contain_text("away")
    ada.clue(CLUE)
    ben.guess(0)
    for text in (NAME, WORD, CLUE):
        expect(ben.region("Clues")).to_contain_text(text)
        expect(ben.page.get_by_role("log")).to_contain_text(text)
    expect(ben.card(0).locator(".word")).to_have_text(WORD)
    expect(ben.page.locator(INJECTED)).to_have_count(0)


def test_a_campaigns_name_made_of_svg_shows_as_text(service, visit):
    person = service.api.guest(NAME)
    campaign = person.post("campaigns", name=CAMPAIGN)
    ada = visit("/", person)
    ada.sees(f"Hello, {NAME}")
    ada.follow(campaign["name"])
    expect(ada.page.locator(".map > svg > title")).to_contain_text(CAMPAIGN)
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(CAMPAIGN)
    expect(ada.page.locator(INJECTED)).to_have_count(0)
