import json
import subprocess
import sys
import threading
from base64 import urlsafe_b64decode
from uuid import uuid4

import pytest
from django.utils import timezone
from py_vapid import Vapid02

from accounts import alerts
from accounts.alerts import AlertType
from accounts.models import Alert, Player
from games.models import Connection
from games.storage import presence
from social import cleanup
from social.models import Push, PushSubscription
from social.push import sending
from tests.support import tables
from tests.support.client import refused
from tests.support.push import Browser
from tests.support.receiver import Receiver
from tests.support.service import ROOT, eventually


@pytest.fixture
def receiver(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    with Receiver() as running:
        yield running


@pytest.fixture
def game(duet):
    """It is side_b's turn."""
    table = duet()
    table.side_a.clue()
    return table


@pytest.fixture
def phone(game, receiver):
    return Browser(receiver.url).subscribe(game.side_b.person)


def work():
    for subscription in sending.queue_due():
        sending.send_due(subscription)


def alert(game):
    alerts.record(game.id, [(game.side_b.id, AlertType.YOUR_TURN)])


def wants_alerts(person):
    return Player.objects.get(id=person.id).wants_alerts


def test_a_push_is_in_the_language_in_which_its_browser_subscribed(game, receiver):
    phone, german = Browser(receiver.url), {"Accept-Language": "de"}
    person = game.side_b.person
    person.call("POST", "me/push-subscriptions", json=phone.subscription, headers=german)
    alert(game)
    work()
    assert phone.read(receiver.requests[0][1])["title"] == "Du bist dran"


def test_a_push_arrives_encrypted_and_signed(api, game, phone, receiver):
    alert(game)
    work()
    ((headers, body),) = receiver.requests
    assert phone.read(body) == {
        "type": "your_turn",
        "title": "Your turn",
        "body": "It is your move in Duet.",
        "url": f"/g/{game.id}",
        "tag": game.id,
    }
    assert (headers["TTL"], headers["Urgency"], len(headers["Topic"])) == ("86400", "high", 32)
    signed = headers["Authorization"]
    assert signed.endswith(f",k={api.get('push-key')['key']}")
    assert Vapid02.verify(signed)
    claims = json.loads(urlsafe_b64decode(signed.split(".")[1] + "=="))
    assert claims["aud"] == receiver.url.removesuffix("/hook")
    assert Alert.objects.count() == Push.objects.count() == 0


def test_the_real_worker_pushes_an_invitation_and_obeys_a_410(service):
    ada, grace = service.api.guest("Ada {0}"), service.api.guest()
    with Receiver(respond=lambda handler: handler.answer(410)) as receiver:
        phone = Browser(receiver.url).subscribe(grace)
        ada.post("invitations", player=grace.id, game=ada.post("games", edition="duet")["id"])
        message = phone.read(eventually(lambda: receiver.requests)[0][1])
        eventually(lambda: not grace.get("me/export")["push_subscriptions"])
    assert (message["body"], message["url"]) == ("Ada {0} invites you to play Duet.", "/")


def test_the_real_worker_pushes_a_turn(service):
    game = tables.duet(service.api)
    with Receiver() as receiver:
        phone = Browser(receiver.url).subscribe(game.side_b.person)
        game.side_a.clue()
        message = phone.read(eventually(receiver.requests.copy)[0][1])
    assert (message["type"], message["url"]) == ("your_turn", f"/g/{game.id}")


def test_a_receiver_that_hangs_holds_up_nobody_else(service):
    ada, grace, mary = (service.api.guest() for _ in range(3))
    game, released = ada.post("games", edition="duet")["id"], threading.Event()
    with Receiver(respond=lambda handler: released.wait(30)) as hanging, Receiver() as working:
        for person, receiver in ((grace, hanging), (mary, working)):
            Browser(receiver.url).subscribe(person)
            ada.post("invitations", player=person.id, game=game)
            eventually(receiver.requests.copy)
        hers = "SELECT id FROM social_pushsubscription WHERE player_id = %s"
        tries = f"SELECT tries FROM social_push WHERE subscription_id IN ({hers})"
        assert service.sql(tries, [grace.id]) == [(0,)]  # the first is still waiting
        grace.delete("me")
        released.set()


@pytest.mark.parametrize("status", [404, 410])
def test_a_receiver_that_is_gone_loses_its_subscription(game, phone, receiver, status):
    receiver.respond = lambda handler: handler.answer(status)
    alert(game)
    work()
    assert not PushSubscription.objects.exists()
    assert not wants_alerts(game.side_b)


def test_a_failing_browser_is_retried_a_few_times_and_alone(game, phone, receiver):
    with Receiver(respond=lambda handler: handler.answer(503)) as failing:
        Browser(failing.url).subscribe(game.side_b.person)
        alert(game)
        work()
        work()
        assert len(failing.requests) == 1
        for _ in range(8):
            PushSubscription.objects.update(busy_until=timezone.now())
            work()
    assert (len(failing.requests), len(receiver.requests)) == (5, 1)


def test_a_second_worker_leaves_a_busy_subscription_alone(game, phone, monkeypatch):
    alert(game)
    (subscription,) = sending.queue_due()
    assert sending.queue_due() == []
    posts = []

    def post(url, body, headers):
        posts.append(url)
        sending.send_due(subscription)
        return 201

    monkeypatch.setattr(sending.destinations, "post", post)
    sending.send_due(subscription)
    assert posts == [phone.endpoint]


def test_a_stale_alert_is_dropped_and_the_result_is_told(game, phone, receiver):
    alert(game)
    game.side_a.person.post(f"{game.path}/resign")
    work()
    assert [phone.read(body)["title"] for _, body in receiver.requests] == ["You lost"]


@pytest.mark.parametrize(("watching", "pushes"), [(True, 0), (False, 1)])
def test_only_the_games_own_stream_silences_a_push(game, phone, receiver, watching, pushes):
    presence.keep_alive(process := uuid4())
    Connection.objects.create(
        id=uuid4(), process=process, player=game.side_b.id, game=game.id if watching else None
    )
    alert(game)
    work()
    assert len(receiver.requests) == pushes


def test_the_address_is_judged_again_when_sending(game, phone, receiver, settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = False
    alert(game)
    work()
    assert receiver.requests == []
    with refused("invalid_request", "public https"):
        phone.subscribe(game.side_b.person)


def test_a_subscription_ends_with_its_token(api):
    at_home = api.account("ada")
    at_work = api.sign_in("ada")
    Browser("https://push.invalid/1").subscribe(at_home)
    Browser("https://push.invalid/2").subscribe(at_work)
    at_home.delete("sessions/current")
    assert wants_alerts(at_home)
    at_work.delete("sessions/current")
    assert not wants_alerts(at_home)


def test_an_endpoint_has_one_player_who_alone_can_remove_it(api):
    ada, grace = api.guest(), api.guest()
    shared = Browser("https://push.invalid/1").subscribe(ada).subscribe(grace).subscribe(grace)
    ada.call("DELETE", "me/push-subscriptions", json=shared.subscription)
    assert (wants_alerts(ada), wants_alerts(grace)) == (False, True)
    grace.call("DELETE", "me/push-subscriptions", json={"endpoint": shared.endpoint})
    assert not wants_alerts(grace)


def test_subscriptions_are_few_expire_and_go_with_their_player(api):
    ada, grace = api.guest(), api.guest()
    Browser("https://push.invalid/old").subscribe(grace, expirationTime=1_000)
    cleanup.clean_up()
    assert not wants_alerts(grace)
    for n in range(11):
        Browser(f"https://push.invalid/{n}").subscribe(ada)
    ada.call("DELETE", "me/push-subscriptions", params={"endpoint": "https://push.invalid/10"})
    kept = [each["endpoint"][-1] for each in ada.get("me/export")["push_subscriptions"]]
    assert kept == list("987654321")
    ada.delete("me")
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize("keys", [{"p256dh": "B" + "A" * 86}, {"auth": "short"}, {"auth": "é"}])
def test_keys_that_nothing_could_be_encrypted_to_are_refused(api, keys):
    phone = Browser("https://push.invalid/1")
    with refused("invalid_request", "this key"):
        phone.subscribe(api.guest(), keys=phone.subscription["keys"] | keys)


def test_a_web_process_imports_nothing_of_the_sender():
    code = "import sys, config.urls; print({'http_ece', 'py_vapid'} & sys.modules.keys())"
    command = [sys.executable, "manage.py", "shell", "--no-imports", "-c", code]
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == "set()"
