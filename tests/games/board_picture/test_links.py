import time

from tests.support.client import refused


def link(person, game):
    return person.post(f"{game.path}/board-link")["url"]


def test_a_link_opens_its_own_games_picture_and_nothing_else(api, duet):
    game, other = duet(), duet()
    url = link(game.host.person, game)
    assert api.request("GET", url).headers["content-type"] == "image/png"
    for wrong in url.replace(game.id, other.id), url.replace(game.id, game.code), url + "é":
        with refused("unauthenticated", "link is not valid"):
            api.get(wrong)
    with refused("unauthenticated"):
        api.get(f"{game.path}/stream", ticket=url.partition("=")[2])


def test_a_link_lasts_a_day(api, duet, monkeypatch):
    game, now = duet(), time.time()

    def made(hours_ago):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: now - hours_ago * 3600)
            return link(game.host.person, game)

    assert api.request("GET", made(23.9)).status_code == 200
    with refused("unauthenticated", "expired"):
        api.get(made(24.1))


def test_a_link_ends_when_its_sharer_is_removed(api, duet):
    game = duet()
    watcher = game.join()
    url = link(watcher.person, game)
    game.host.person.delete(f"{game.path}/players/{watcher.id}")
    with refused("unauthenticated"):
        api.get(url)


def test_a_link_to_a_room_with_a_password_works_while_its_sharer_is_in_it(api):
    room = api.guest().post("games", edition="duet", password="open sesame")
    friend = api.guest()
    friend.post(f"games/{room['id']}/seats", seat="spectator", password="open sesame")
    query = "mutation($id: ID!) { createBoardLink(gameId: $id) { url } }"
    url = friend.graphql(query, id=room["code"])["data"]["createBoardLink"]["url"]
    assert api.request("GET", url).status_code == 200
    friend.delete(f"games/{room['id']}/players/me")
    with refused("unauthenticated"):
        api.get(url)
