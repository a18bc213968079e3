"""What the clean-ups delete, and what they must leave."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import cleanup as accounts_cleanup
from accounts import sweeping
from accounts.models import Player, Token
from games.models import Event, Game, Tally, WordList
from games.usecases import cleanup
from tests.support import applications
from tests.support.campaigns import Pair
from tests.support.races import overlap
from tests.support.tables import WORDS, dealt_duet


@pytest.fixture
def wait(monkeypatch):
    def advance(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return advance


def ids(model):
    return {str(id) for id in model.objects.values_list("id", flat=True)}


def finished(api, **body):
    game = dealt_duet(api, **body)
    game.lose_duet()
    return game


def test_only_guests_with_no_token_and_nothing_else_go(api):
    empty, with_game, with_pack, with_campaign = (api.guest() for _ in range(4))
    with_game.post("games", edition="duet")
    with_pack.post("packs", name="A", language="en", words=WORDS)
    with_campaign.post("campaigns")
    Game.objects.filter(id=finished(api).id).delete()  # which leaves two players their records
    applications.register(api).player("own")
    Token.objects.update(expires_at=timezone.now())
    api.guest()
    before = ids(Player)
    accounts_cleanup.clean_up()
    assert before - ids(Player) == {empty.id}


def test_games_are_kept_until_a_retention_is_set_and_records_outlast_them(api, settings, wait):
    old = finished(api, words=WORDS)
    kept = old.host.person.get("me/record"), list(Tally.objects.values())
    wait(10)
    recent = dealt_duet(api)
    recent.host.person.post(f"{recent.path}/abandon")
    cleanup.clean_up()
    assert ids(Game) == {old.id, recent.id}
    settings.RETENTION_DAYS = 7
    cleanup.clean_up()
    assert ids(Game) == {recent.id}
    assert not Event.objects.filter(game=old.id).exists()
    assert not WordList.objects.exists()
    assert (old.host.person.get("me/record"), list(Tally.objects.values())) == kept


def test_retention_counts_from_when_the_clean_up_abandoned_a_game(duet, settings, wait):
    settings.RETENTION_DAYS, game = 7, duet()
    wait(31)
    cleanup.clean_up()
    assert game.view()["status"] == "abandoned"


def test_a_rematch_stays_as_long_as_the_game_that_links_to_it(api, settings, wait):
    settings.RETENTION_DAYS, old = 7, finished(api)
    new = old.host.person.post(f"{old.path}/rematch")["id"]
    old.host.person.post(f"games/{new}/abandon")
    wait(5)
    old.join()
    wait(5)
    cleanup.clean_up()
    assert ids(Game) == {old.id, new}
    wait(5)
    cleanup.clean_up()
    assert not ids(Game)


def test_an_attempt_stays_as_long_as_its_campaign(api, settings, wait):
    settings.RETENTION_DAYS, pair = 7, Pair(api)
    pair.attempt("prague").win_duet()
    before = pair.view(), pair.ada.get(f"{pair.path}/attempts")
    wait(10)
    cleanup.clean_up()
    assert (pair.view(), pair.ada.get(f"{pair.path}/attempts")) == before
    pair.ada.delete(pair.path)
    cleanup.clean_up()
    assert not ids(Game)


@pytest.mark.django_db(transaction=True)
def test_a_run_is_bounded_and_passes_locked_and_unreadable_games(api, settings, wait, monkeypatch):
    monkeypatch.setattr(sweeping, "BATCH", 2)
    monkeypatch.setattr(sweeping, "MAX_CLEARED", 2)
    locked, half_locked, broken, _, _, last = (finished(api).id for _ in range(6))
    Game.objects.filter(id=broken).update(state="{")
    settings.RETENTION_DAYS = 7
    wait(10)

    def hold():
        Game.objects.filter(id=locked).update(code=None)
        Event.objects.filter(game=half_locked).update(actor=None)

    overlap(hold, cleanup.clean_up, until_done=True)
    assert ids(Game) == {locked, half_locked, broken, last}
