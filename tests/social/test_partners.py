from tests.support import applications, tables


def names(person):
    return [partner["name"] for partner in person.get("me/partners")["results"]]


def test_partners_come_once_each_and_latest_first(api, duet):
    ada, grace, mary = api.guest("Ada"), api.guest("Grace"), api.guest("Mary")
    for partner in (grace, mary, grace):
        duet(people=[ada, partner])
    assert names(ada) == ["Grace", "Mary"]
    assert names(mary) == ["Ada"]


def test_lobbies_spectators_and_screens_make_no_partners(api, duet):
    ada, screen = api.guest("Ada"), api.person(api.post("screens", name="Screen"))
    duet(start=False, people=[ada, api.guest()])
    ada.post(f"{duet(start=False, people=[ada, api.guest()]).path}/abandon")
    seats = ("red_spymaster", "table", "blue_spymaster")
    people = [ada, screen, api.guest("Grace")]
    spectator = tables.Table.open(api, seats, people=people, edition="classic").join()
    assert names(ada) == ["Grace"]
    assert names(spectator.person) == []


def test_an_applications_players_are_partners_only_to_each_other(api):
    app, ada = applications.register(api), api.guest("Ada")
    one, two = app.player("one"), app.player("two")
    tables.duet(api, people=[one, ada])
    tables.duet(api, people=[one, two])
    assert names(ada) == []
    assert names(one) == ["two", "Ada"]
