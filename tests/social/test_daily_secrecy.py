"""Until midnight, nobody else can tell how a daily mission went on which card, by any route."""

import json

import pytest
from django.test import Client
from django.utils import timezone

from accounts.applications.webhooks.outbox import WebhookEvent
from accounts.models import Delivery, Player
from accounts.tokens import Credentials
from contract.problems import Refusal
from games.live import subscribe
from social.daily import calendar
from tests.support import applications
from tests.support.client import refused
from tests.support.daily import Attempt
from tests.support.selections import everything
from tests.support.streams import Stream, Subscription


def gives_away(told, words):
    """Any of the board's words, the bot's clue, or any card's identity.

    Letter case tells a card from the field of the same name, such as DATE.
    """
    text = told if isinstance(told, str) else json.dumps(told)
    telling = [f'"{each}"' for each in (*words, "zzz", "agent", "bystander", "assassin")]
    return any(each in text.replace('"reason": "assassin"', "") for each in telling)


def words_of(attempt):
    return [card["word"] for card in attempt.view()["cards"]]


def doors(attempt):
    """Each way of asking for a game, as a method, a path and a body."""
    for game in (attempt.game, attempt.code):
        for route in ("", "?at=4", "/events", "/review", "/board.png", "/presence", "/packs"):
            yield "GET", f"games/{game}{route}", None
        for route in ("stream-ticket", "board-link", "seats", "rematch", "nudge", "start"):
            yield "POST", f"games/{game}/{route}", {}
        yield "POST", f"games/{game}/clue-check", {"word": "zzz"}
        yield "POST", f"games/{game}/moves", {"type": "guess", "card": 0}
        yield "POST", f"games/{game}/pointer", {"card": 0}
        yield "POST", f"games/{game}/reactions", {"reaction": "hello"}
        yield "POST", "invitations", {"player": attempt.id, "game": game}
        yield "POST", "reports", {"player": attempt.id, "game": game, "reason": "clue"}


def queries(attempt):
    yield f'{{ game(id: "{attempt.game}"){everything("Game")} }}'
    yield f'{{ game(id: "{attempt.game}", at: 4) {{ cards {{ word covered }} }} }}'
    yield f'{{ replay(gameId: "{attempt.game}", at: 4) {{ cards {{ word covered }} }} }}'
    yield f'{{ events(gameId: "{attempt.game}") {{ results {{ data {{ word outcome }} }} }} }}'
    yield f'{{ review(gameId: "{attempt.game}") {{ results {{ clue meant }} }} }}'


@pytest.fixture
def app(api):
    app = applications.register(api)
    app.add_webhook("https://receiver.invalid/", events=[each.value for each in WebhookEvent])
    return app


@pytest.fixture
def attempt(api, app, later):
    later(seconds=(calendar.end_of(calendar.today()) - timezone.now()).total_seconds() + 3600)
    return Attempt(app.player("one"))


def last_second(later):
    later(seconds=(calendar.end_of(calendar.today()) - timezone.now()).total_seconds() - 1)


@pytest.mark.parametrize("play", [Attempt.find, Attempt.lose])
def test_every_door_is_shut_until_midnight(api, app, attempt, later, play):
    play(attempt, 2)
    words, stranger, rival = words_of(attempt), api.guest(), Attempt(api.guest()).person
    others = [stranger, rival, app.server, app.player("one", scopes=["watch"])]
    link = attempt.do("board-link")["url"]
    last_second(later)
    for person in others:
        for method, path, body in doors(attempt):
            answer = person.request(method, path, json=body)
            assert answer.status_code in (401, 403, 409), path
            assert not gives_away(answer.text, words)
        for query in queries(attempt):
            answer = person.graphql(query)
            assert answer["errors"][0]["extensions"]["code"] in ("forbidden", "insufficient_scope")
    assert api.request("GET", link).status_code == 403
    assert "og:image" not in api.request("GET", f"/g/{attempt.game}").text
    assert not gives_away([others[-1].get(path) for path in ("games", "daily")], words)
    by_an_edge = others[-1].graphql("{ games { results { game { cards { word covered } } } } }")
    assert by_an_edge["data"] == {"games": {"results": [{"game": None}]}}

    later(seconds=1)
    assert gives_away(stranger.get(attempt.path), words)
    assert gives_away(stranger.get(f"{attempt.path}/events"), words)
    assert "og:image" in api.request("GET", f"/g/{attempt.game}").text
    assert Attempt(stranger).view()["cards"] != attempt.view()["cards"]


def test_its_player_sees_it_all_along(attempt):
    attempt.lose(after=2)
    words = words_of(attempt)
    assert attempt.view()["keys"]["side_b"]
    assert gives_away(attempt.person.get(attempt.path, at=4)["cards"], words)


def test_webhooks_tell_of_it_without_its_cards_until_midnight(attempt, later):
    words = words_of(attempt)
    attempt.find(2)
    last_second(later)
    attempt.guess(attempt.cards("side_b", "agent")[0])
    before = list(Delivery.objects.values_list("type", "body"))
    assert {kind for kind, _ in before} == {"game.started", "game.move", "game.your_turn"}
    assert not any(gives_away(body, words) for _, body in before)
    later(seconds=1)
    attempt.do("resign")
    assert gives_away(Delivery.objects.get(type="game.finished").body, words)


def test_an_operator_sees_no_more_than_anyone(api, attempt, later):
    attempt.lose(after=2)
    found = next(card["word"] for card in attempt.view()["cards"] if card["covered"])
    operator, admin = api.account("operator"), Client()
    Player.objects.filter(id=operator.id).update(is_staff=True, is_superuser=True)
    running = Attempt(api.guest())
    running.find(2)

    def shown():
        admin.force_login(Player.objects.get(id=operator.id))
        paths = [
            f"{game}/change/{q}" for game in (attempt.game, running.game) for q in ("", "?at=4")
        ]
        pages = [admin.get(f"/admin/games/game/{path}") for path in ("", *paths)]
        assert {page.status_code for page in pages[:4]} == {200}
        return [f">{found}<" in page.text or "zzz" in page.text for page in pages]

    assert not any(shown())
    later(days=1)
    assert all(shown()[1:4])


def test_streams_carry_nothing_of_it_to_anyone_else(service):
    app = applications.register(service.api)
    player, stranger = app.player("one"), service.api.guest()
    onlooker = app.player("one", scopes=["watch"])
    with Stream(service, onlooker, "me/stream") as own:
        own.next()
        view = player.post("daily/attempts")
        path, words = f"games/{view['id']}", [card["word"] for card in view["cards"]]
        for person in (stranger, onlooker, app.server):
            with refused("forbidden", "hidden"):
                Stream(service, person, f"{path}/stream")
        query = f'subscription {{ gameUpdates(id: "{view["id"]}") {{ serverTime }} }}'
        with (
            Subscription(service, stranger.token, query) as updates,
            pytest.raises(Exception, match="hidden"),
        ):
            updates.next()
        heard = [own.next()]
        with Stream(service, player, f"{path}/stream") as theirs:
            player.post(f"{path}/moves", type="clue", word="zzz", count=1)
            guessed = theirs.until(lambda m: any(e["type"] == "guess" for e in m["events"]))
        assert gives_away(guessed, words)
        player.request("POST", f"{path}/resign")  # unless the bot has met the assassin
        heard += own.until(lambda message: message["game"]["status"] == "finished")
    assert not gives_away(heard, words)


def test_a_stream_opens_at_midnight(api, attempt, later):
    attempt.lose(after=2)
    caller = Credentials(api.guest().token, "").caller()
    last_second(later)
    with pytest.raises(Refusal, match="hidden"):
        subscribe.watch_game(caller, attempt.game, 0, with_presence=False)
    later(seconds=1)
    watcher = subscribe.watch_game(caller, attempt.game, 0, with_presence=False)
    assert watcher.seen == {attempt.game: attempt.view()["version"]}
