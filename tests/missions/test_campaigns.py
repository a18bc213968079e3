from xml.etree import ElementTree

from tests.support.campaigns import Pair
from tests.support.client import refused


def test_only_members_see_a_campaign_and_its_id_does_not_let_anyone_in(api, pair):
    assert [member["name"] for member in pair.view()["members"]] == ["Ada", "Grace"]
    stranger = api.guest()
    for route in ("", "/attempts", "/map.svg"):
        with refused("not_found"):
            stranger.get(pair.path + route)
    with refused("not_found"):
        stranger.post(f"{pair.path}/members")


def test_a_player_has_separate_progress_with_each_partner(api, pair):
    other = Pair(api)
    pair.ada.post(f"campaigns/{other.campaign['code']}/members")
    pair.attempt("prague").win_duet()
    assert [c["cities_completed"] for c in pair.ada.get("campaigns")["results"]] == [0, 1]


def test_any_member_renames_but_only_the_owner_manages(pair):
    assert pair.grace.patch(pair.path, name="Sundays")["name"] == "Sundays"
    for method, route in (("POST", "/code"), ("DELETE", ""), ("DELETE", f"/members/{pair.ada.id}")):
        with refused("forbidden"):
            pair.grace.call(method, pair.path + route)
    assert pair.ada.post(f"{pair.path}/code")["code"] != pair.campaign["code"]


def test_a_removed_member_cannot_return_with_the_old_code(pair):
    pair.ada.delete(f"{pair.path}/members/{pair.grace.id}")
    with refused("not_found"):
        pair.grace.post(f"campaigns/{pair.campaign['code']}/members")


def test_ownership_passes_on_when_the_owner_leaves(pair):
    pair.ada.delete(f"{pair.path}/members/me")
    assert pair.view()["owner"] == pair.grace.id


def test_a_game_outlives_its_deleted_campaign(pair):
    game = pair.attempt("prague")
    pair.ada.delete(pair.path)
    assert game.win_duet()["result"]["winner"] == "players"
    with refused("not_found"):
        pair.ada.post(f"{game.path}/rematch")


def test_the_map_shows_every_city_and_road_and_keeps_a_name_as_text(api):
    pair = Pair(api, name='<script>&"')
    pair.attempt("prague").win_duet()
    svg = ElementTree.fromstring(pair.ada.request("GET", f"{pair.path}/map.svg").content)
    drawn = {g.get("data-city"): g.get("data-state") for g in svg.iter() if g.get("data-city")}
    assert drawn == {city["city"]: city["state"] for city in pair.view()["cities"]}
    roads = sum(len(city["unlocks"]) for city in api.get("missions")["results"])
    assert sum("marker-end" in element.attrib for element in svg.iter()) == roads
    assert '<script>&"' in [element.text for element in svg.iter()]
