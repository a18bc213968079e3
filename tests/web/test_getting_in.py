import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.support import tables
from tests.support.client import PASSWORD


def only_game(person):
    (summary,) = person.get("games")["results"]
    return person.get(f"games/{summary['id']}")


def test_a_room_gets_the_words_bank_and_timers_that_were_chosen(service, visit):
    ada, ben = service.api.guest("Ada"), service.api.guest("Ben")
    host = visit("/new", ada)
    host.pick("Cards", "My own words…")
    host.fill("Words, at least 25", "one, two")
    host.page.get_by_label("Turns").fill("7")
    host.page.get_by_label("Mistakes").fill("2")
    host.pick("Pace", "By correspondence, over days")
    host.pick("Time for a clue", "1 day")
    host.press("Open the room")
    host.sees("A pack needs 25 distinct words")

    words = {"name": "w.txt", "mimeType": "text/plain", "buffer": "\n".join(tables.WORDS).encode()}
    host.page.get_by_label("Or a text file").set_input_files(words)
    host.press("Open the room")
    host.sees("Side B is empty.")
    expect(host.button("Deal the cards")).to_be_disabled()
    expect(host.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    ben.post(f"games/{only_game(ada)['id']}/seats", seat="side_b")
    host.press("Deal the cards")

    expect(host.page.get_by_role("timer")).to_have_text(re.compile("23 h|1 day"))
    bank = host.page.get_by_role("img", name="Bank: 7 turns, 2 mistakes")
    expect(bank.locator("[data-identity=bystander]")).to_have_count(2)
    expect(bank.locator("[data-identity=agent]")).to_have_count(5)
    assert sorted(card["word"] for card in only_game(ada)["cards"]) == tables.WORDS


def test_people_with_real_cards_get_a_key_card_and_a_timer(service, visit):
    ada, ben = service.api.guest("Ada"), service.api.guest("Ben")
    host = visit("/new", ada)
    host.pick("Cards", "We have real cards")
    host.press("Open the room")
    host.sees("Bring your own cards.")
    ben.post(f"games/{only_game(ada)['id']}/seats", seat="side_b")
    host.press("Deal the cards")
    host.sees_card(7, r"^C2, \w+ on your key")
    host.guess(only_game(ben)["keys"]["side_b"].index("agent"))
    host.press("Sand timer")
    expect(host.page.get_by_role("timer")).to_be_visible()


def test_a_room_asks_for_its_password_and_a_reload_keeps_the_seat(service, visit):
    game = service.api.guest().post("games", edition="duet", password="swordfish")
    ben = visit()
    ben.arrive("Ben", f"/g/{game['code']}")
    ben.fill("Room password", "herring")
    ben.press("Enter")
    ben.sees("That is not this room's password.")
    ben.fill("Room password", "swordfish")
    ben.press("Enter")
    ben.press("Sit here: Side B")
    expect(ben.region("Side B")).to_contain_text("Ben you")
    ben.page.reload()
    expect(ben.region("Side B")).to_contain_text("Ben you")


def test_an_account_made_later_takes_a_guests_games_to_another_device(service, visit):
    game, username = tables.duet(service.api), f"ada-{uuid4().hex[:8]}"

    def submit(visitor, section, button):
        visitor.region(section).get_by_label("Username").fill(username)
        visitor.region(section).get_by_label("Password").fill(PASSWORD)
        visitor.press(button)

    laptop = visit("/account", game.side_a.person)
    submit(laptop, "Keep your games", "Create account")
    laptop.sees(f"Your username is {username}.")
    phone = visit("/account")
    submit(phone, "Sign in", "Sign in")
    phone.follow("Duet")
    assert len(phone.on_key("agent")) == 9


def test_a_token_that_the_server_has_forgotten_leads_back_to_the_welcome(service, visit):
    person = service.api.guest()
    visitor = visit(person=person)
    person.delete("me")
    visitor.arrive("Anew")
    visitor.sees("Hello, Anew")
    visitor.fill("Room or campaign code", "NO-SUCH-ROOM")
    visitor.press("Join")
    visitor.sees("No room or campaign has that code.")


def test_the_host_seats_a_latecomer_and_can_remove_them(service, visit, seated):
    game = tables.duet(service.api)
    host, late = seated(game, "side_a"), visit(f"/g/{game.code}", service.api.guest("Late"))
    host.page.get_by_text("Seats and room").click()
    host.pick("Player", "Late")
    host.pick("Becomes", "Side B")
    host.press("Apply")
    late.sees("Still to hint at")
    host.pick("Becomes", "Removed")
    host.press("Apply")
    late.sees("You were removed from this room.")
