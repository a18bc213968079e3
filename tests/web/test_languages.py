from playwright.sync_api import expect

from tests.web.visitors import PHONE


def test_the_interface_follows_the_browser_until_the_player_chooses(visit):
    uwe = visit("/", device=PHONE | {"locale": "de-AT"})
    uwe.fill("Dein Name", "Uwe")
    uwe.press("Weiter")
    expect(uwe.page.locator("html")).to_have_attribute("lang", "de")
    uwe.press("Mit Bot spielen")
    expect(uwe.page.get_by_role("heading", level=1)).to_have_text("Prag")
    word = uwe.page.evaluate(FIRST_WORD)
    uwe.fill("Hinweis", word)
    uwe.sees(f"{word} liegt noch auf dem Tisch")

    uwe.page.get_by_role("contentinfo").get_by_role("combobox").select_option(label="Español")
    expect(uwe.page.get_by_role("heading", level=1)).to_have_text("Praga")
    expect(uwe.page.locator("html")).to_have_attribute("lang", "es")


FIRST_WORD = """fetch(`/api/v1/games/${location.pathname.split("/")[2]}`, {
  headers: {Authorization: `Bearer ${JSON.parse(localStorage["fieldoffice.player"]).token}`},
}).then((answer) => answer.json()).then((game) => game.cards[0].word)"""
