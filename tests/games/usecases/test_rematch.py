from games.models import Pack
from tests.support.client import refused
from tests.support.tables import WORDS, Table, dealt_duet


def rematch(game):
    view = game.side_b.person.post(f"{game.path}/rematch")
    return Table(game.api, view, {seat: seated.person for seat, seated in game.seats.items()})


def words(game):
    return {card["word"] for card in game.view()["cards"]}


def test_a_rematch_keeps_players_and_options_and_takes_the_code(duet):
    old = duet(turns=7)
    with refused("game_not_playing"):
        rematch(old)
    old.lose_duet()
    with refused("forbidden"):
        old.join().person.post(f"{old.path}/rematch")
    new = rematch(old)
    for field in ("players", "options", "host"):
        assert new.view()[field] == old.view()[field]
    assert old.host.person.get(f"games/{old.code}")["id"] == new.id == old.view()["rematch"]
    assert not new.view()["custom_board"]


def test_both_partners_get_the_same_rematch(duet):
    old = duet()
    old.lose_duet()
    assert rematch(old).id == old.side_a.person.post(f"{old.path}/rematch")["id"]


def test_words_do_not_repeat_until_the_pack_runs_out(api):
    pack = {f"word{number}" for number in range(60)}
    game, boards = dealt_duet(api, words=sorted(pack)), []
    for _ in range(4):
        boards.append(words(game))
        game.lose_duet()
        game = rematch(game)
    assert not boards[0] & boards[1]
    assert boards[0] | boards[1] | boards[2] == pack
    assert not boards[2] & boards[3]


def test_a_rematch_keeps_the_password(api):
    host = api.guest()
    old = host.post("games", edition="duet", password="sesame")
    host.post(f"games/{old['id']}/abandon")
    host.post(f"games/{old['id']}/rematch")
    with refused("wrong_password"):
        api.guest().post(f"games/{old['code']}/seats")


def test_asking_by_the_code_after_it_has_moved_gives_the_same_rematch(duet):
    old = duet()
    old.lose_duet()
    ids = {seated.person.post(f"games/{old.code}/rematch")["id"] for seated in old.seats.values()}
    assert ids == {old.view()["rematch"]}


def test_a_rematch_plays_on_with_a_deleted_pack_but_not_a_blocked_or_forbidden_one(api, settings):
    ada = api.guest()
    deleted, blocked = (ada.post("packs", name="A", language="en", words=WORDS)["id"] for _ in "ab")
    games = [dealt_duet(api, pack=pack) for pack in (deleted, blocked, "undercover")]
    for game in games:
        game.lose_duet()
    ada.delete(f"packs/{deleted}")
    Pack.objects.update(blocked=True)
    settings.ADULT_PACKS = False
    assert words(rematch(games[0])) == set(WORDS)
    for game, naming in zip(games[1:], ("blocked", "turned off"), strict=True):
        with refused("invalid_request", naming):
            rematch(game)
