from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from accounts.models import Receipt
from tests.support import tables
from tests.support.client import PASSWORD, refused


def eight_at_once(send):
    barrier = Barrier(8)

    def wait_and_send(_):
        barrier.wait()
        return send()

    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(wait_and_send, range(8)))


def guess_eight_times(game, headers=None):
    body = {"type": "guess", "card": game.card(side_a="agent")}
    person = game.side_b.person
    return eight_at_once(
        lambda: person.request("POST", f"{game.path}/moves", json=body, headers=headers)
    )


def test_eight_simultaneous_identical_guesses_count_once(service):
    game = tables.duet(service.api)
    game.side_a.clue()
    for count in range(1, 6):
        answers = guess_eight_times(game)
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
        assert [event["type"] for event in game.events()].count("guess") == count


def test_eight_simultaneous_retries_with_one_key_all_succeed_and_count_once(service):
    game = tables.duet(service.api)
    version = game.side_a.clue()["version"]
    for count in range(1, 6):
        answers = guess_eight_times(game, {"Idempotency-Key": f"guess-{count}"})
        assert {(a.status_code, a.json()["version"]) for a in answers} == {(200, version + count)}


def test_eight_simultaneous_creations_with_one_key_open_one_room(service):
    ada = service.api.guest()
    views = eight_at_once(lambda: ada.post("games", key="once", edition="duet"))
    assert {view["id"] for view in views} == {game["id"] for game in ada.get("games")["results"]}
    assert len(ada.get("games")["results"]) == 1


def test_eight_people_joining_at_once_all_get_in(service):
    game = tables.duet(service.api)
    joined = eight_at_once(game.join)
    assert {seated.id for seated in joined} < {player["id"] for player in game.view()["players"]}


def test_a_key_cannot_be_reused_for_another_request(duet):
    game = duet()
    game.side_a.clue("salad", key="k")
    with refused("idempotency_conflict"):
        game.side_a.clue("other", key="k")
    with refused("idempotency_conflict"):
        game.side_a.person.post("games", key="k", edition="duet")
    game.side_a.person.post("games", key="j", edition="duet")
    with refused("idempotency_conflict"):
        game.side_a.person.post("games", key="j", edition="classic")
    with refused("idempotency_conflict"):
        game.side_a.move("pause", key="j")


def test_keys_belong_to_one_player_and_a_refusal_does_not_use_one_up(duet):
    game = duet()
    with refused("not_your_turn"):
        game.side_b.guess(0, key="k")
    game.side_a.clue(key="k")
    assert game.side_b.guess(0, key="k")["remaining"]["agents"] == 14


def test_the_last_move_of_a_game_can_be_repeated(duet):
    game = duet()
    last = game.win_duet(but_last=True)
    assert game.side_a.guess(last, key="k") == game.side_a.guess(last, key="k")


def test_a_stored_answer_does_not_give_its_token_away(api):
    guest = api.guest()
    first = guest.post("accounts", key="k", username="ada", password=PASSWORD)
    assert guest.post("accounts", key="k", username="ada", password=PASSWORD) == first
    assert first["token"].encode() not in bytes(Receipt.objects.get().answer)


def test_a_move_made_on_an_old_view_is_stale(duet):
    game = duet()
    seen = game.side_a.clue()["version"]
    game.side_b.guess(0, version=seen)
    for version in (seen, seen + 5):
        with refused("stale_version"):
            game.side_b.guess(1, version=version)


def test_joining_and_pointing_make_no_move_stale(duet):
    game = duet()
    seen = game.side_a.clue()["version"]
    game.join()
    pointed = game.side_b.person.post(f"{game.path}/pointer", card=3)
    assert pointed["pointers"] == [{"player": game.side_b.id, "card": 3}]
    with refused("not_your_turn"):
        game.side_a.person.post(f"{game.path}/pointer", card=3)
    assert game.side_b.guess(3, version=seen)["pointers"] == []


def test_eight_simultaneous_deletions_delete_once(service):
    ada = service.api.guest()
    path = f"packs/{ada.post('packs', name='Ours', language='en', words=tables.WORDS)['id']}"
    assert (
        sorted(eight_at_once(lambda: ada.request("DELETE", path).status_code)) == [204] + [404] * 7
    )
