import re

from playwright.sync_api import expect

from tests.support import tables
from tests.web.visitors import PHONE


def test_a_new_visitor_is_in_prague_with_one_tap_and_plays_it_to_the_end(visit, violations):
    ada = visit(device=PHONE)
    ada.arrive("Ada")
    ada.double_tap("Play with a bot")
    ada.sees("Either side may give the clue")
    ada.page.goto("/")  # and coming back leads to the same game
    ada.sees("Your bot is waiting in Prague.")
    ada.press("Play with a bot")
    ada.press("Let the bot give the clue")
    ada.sees("Your turn to guess")
    assert violations(ada.page) == []

    banner = ada.page.locator(".banner")
    for number in range(60):
        expect(banner).to_contain_text(re.compile("Your turn|Sudden death|Mission"))
        if "Mission" in (before := banner.inner_text()):
            break
        if "give a clue" in before:
            ada.clue(f"qq{number}")
            expect(ada.region("Clues")).to_contain_text(f"qq{number}")
        else:
            names = ada.cards.locator(".unseen").all_text_contents()
            ada.guess(
                next(n for n, name in enumerate(names) if not re.search("covered|met a", name))
            )
    ada.sees("It meant ")
    assert len(ada.page.evaluate(CAMPAIGNS)["results"]) == 1


CAMPAIGNS = """fetch("/api/v1/campaigns", {
  headers: {Authorization: `Bearer ${JSON.parse(localStorage["fieldoffice.player"]).token}`},
}).then((answer) => answer.json())"""


def test_two_people_and_two_bots_make_a_classic_game(service, seated):
    seats = ("red_operative", "blue_operative")
    game = tables.Table.open(service.api, seats, start=False, edition="classic")
    host = seated(game, "red_operative", device=PHONE)
    host.press("Add a bot: Red spymaster")
    host.sees("Owl bot")
    host.press("Add a bot: Blue spymaster")
    host.sees("Heron bot")
    host.press("Deal the cards")
    expect(host.region("Clues")).to_contain_text(" bot")
