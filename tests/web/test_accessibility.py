import pytest
from playwright.sync_api import expect

from tests.support import tables
from tests.web.visitors import DESKTOP, PHONE


@pytest.fixture(scope="module")
def screens(service):
    """One player, and each screen that they can open with something that it must show."""
    api = service.api
    ada, *others = people = [api.guest(name) for name in ("Ada", "Ben", "Cleo", "Dev")]
    campaign = ada.post("campaigns")
    others[0].post(f"campaigns/{campaign['code']}/members")
    won = tables.attempt(api, campaign, ada, others[0], "prague")
    won.win_duet()
    duet = tables.dealt_duet(api, people[:2], options={"guess_seconds": 3600})
    duet.side_a.clue("qqq")
    duet.side_b.guess(duet.card(side_a="agent"), duet.card(side_a="bystander"))
    duet.side_b.clue("zzz")
    ada.post(f"{duet.path}/pointer", card=duet.card(side_b="agent"))

    def classic(**body):
        return tables.Table.open(api, tables.CLASSIC_SEATS, people=people, **body)

    words = classic(edition="classic", board={"keys": tables.TEAM_KEYS})
    return ada, {
        "/": "Your campaigns",
        "/new": "Open the room",
        "/rules": "How to play",
        "/account": "Keep your games",
        "/daily": "Begin the mission",
        "/blocked": "You have blocked nobody",
        "/lists": "New list",
        f"/campaigns/{campaign['id']}": "Play Berlin",
        f"/g/{classic(edition='classic', start=False).id}": "Deal the cards",
        f"/g/{duet.id}": "zzz 1",
        f"/g/{won.id}": "Move 17 of 17",
        f"/g/{words.id}": "Give clue",
        f"/g/{words.id}/screen": "Guess on this screen",
        f"/g/{classic(edition='pictures').id}": "OpenMoji",
        f"/g/{classic(edition='classic', options={'blank_cards': True}).id}": "Hide key",
    }


@pytest.mark.parametrize(
    ("device", "scheme"), [(PHONE, "light"), pytest.param(DESKTOP, "dark", marks=pytest.mark.long)]
)
def test_no_screen_has_a_serious_violation(visit, screens, violations, device, scheme):
    person, pages = screens
    visitor = visit("/", device=device | {"color_scheme": scheme})
    visitor.sees("Your name")
    assert violations(visitor.page) == []
    assert visitor.page.evaluate("document.body.scrollWidth") == device["viewport"]["width"]
    visitor.become(person)
    for path, text in pages.items():
        visitor.page.goto(path)
        visitor.sees(text)
        assert violations(visitor.page) == [], text
        assert visitor.page.evaluate("document.body.scrollWidth") == device["viewport"]["width"]


def test_large_text_breaks_no_screen(visit, screens):
    person, pages = screens
    visitor = visit(person=person, device=PHONE)
    visitor.context.new_cdp_session(visitor.page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": 28}}
    )
    broken = """() => [...document.querySelectorAll(".masthead a")].filter(link => {
        const text = new Range();
        text.selectNodeContents(link.lastChild);
        const header = link.closest("header").getBoundingClientRect();
        return text.getClientRects().length > 1
            || link.getBoundingClientRect().bottom > header.bottom;
    }).length"""
    too_wide = []
    for path, text in pages.items():
        visitor.page.goto(path)
        visitor.sees(text)
        if visitor.page.evaluate("document.body.scrollWidth") > 360:
            too_wide.append(text)
    assert too_wide == []
    expect(visitor.page.locator("html")).to_have_css("font-size", "28px")
    assert visitor.page.evaluate(broken) == 0


def test_a_turn_is_played_by_keyboard_and_read_aloud(service, seated):
    game = tables.duet(service.api)
    game.side_a.clue("salad", 2)
    ben = seated(game, "side_b")
    expect(ben.region("Clues")).to_contain_text("salad")

    def type_keys(*keys):
        for key in keys:
            ben.page.keyboard.press(key)

    ben.page.get_by_role("main").focus()
    type_keys("Tab", "Enter", "Escape", "Enter", "ArrowDown", "ArrowRight", "Enter", "Enter")
    spoken = ben.page.get_by_role("log")
    expect(spoken).to_have_text("side_b guessed GARLIC: agent. Your turn to guess.")
    expect(ben.button("End turn")).to_be_enabled()
    type_keys("Tab", "Enter")
    expect(spoken).to_contain_text("side_b ended the turn. Your turn to give a clue.")
    expect(ben.card(6)).to_be_focused()
    type_keys("Tab", *"zzz", "Enter")
    expect(spoken).to_contain_text("side_b gave a clue: zzz, 1. Side A is guessing.")


def test_the_choice_of_light_or_dark_is_kept(visit):
    visitor = visit("/rules")
    visitor.sees("How to play")
    visitor.press("Switch between light and dark")
    visitor.page.reload()
    expect(visitor.page.locator("html")).to_have_css("color-scheme", "dark")
