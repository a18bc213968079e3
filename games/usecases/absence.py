"""Use cases: what players do about someone who is not there, and giving up themselves."""

from django.db import transaction
from django.utils import timezone

from accounts import limits
from accounts.applications.webhooks.outbox import WebhookEvent
from accounts.callers import Caller, Scope
from games.models import Game
from games.projection import view_for
from games.rules import absence, actions, bot_turns
from games.rules.options import Pace
from games.rules.refusals import RuleRefusal
from games.rules.results import Outcome
from games.schemas.game import GameView
from games.stats import records
from games.storage import presence
from games.storage.record import Record
from games.usecases import access, announcements, blocking, commit, reading, rooms
from games.usecases.announcements import News

SECONDS_BETWEEN_NUDGES = {Pace.LIVE: 60, Pace.CORRESPONDENCE: 6 * 60 * 60}


def claim_host(caller: Caller, game: str) -> GameView:
    caller.require(Scope.PLAY)
    with commit.locked(game, caller) as record:
        access.require_watcher(record, caller)
        is_connected = record.game.host in presence.connected([record.id])[record.id]
        return view_for(commit.make(record, caller.player, actions.ClaimHost(is_connected)), caller)


def end_claim(caller: Caller, game: str) -> GameView:
    return view_for(rooms.change(caller, game, actions.EndClaim()), caller)


def take_back_sand_timer(caller: Caller, game: str) -> GameView:
    return view_for(rooms.change(caller, game, actions.TakeBackSandTimer()), caller)


def resign(caller: Caller, game: str) -> GameView:
    """The loss is counted at once, so it stands however the game then ends."""
    caller.require(Scope.PLAY)
    with commit.locked(game, caller) as before:
        access.require_watcher(before, caller)
        record = commit.make(before, caller.player, actions.Resign())
        seat = before.game.seat_of(caller.player)
        if seat and not record.game.custom_board:
            records.save(record.game, record.id, [Outcome(caller.player, seat, False)])
        return view_for(record, caller)


def nudge(caller: Caller, game: str) -> GameView:
    """It is no event, so it neither keeps a game alive nor counts as the host's acting."""
    caller.require(Scope.PLAY)
    record = commit.expire_if_due(reading.watched(caller, game))
    state, member = record.game, record.game.member(caller.player)
    if member is None or not member.plays:
        raise RuleRefusal.ONLY_PLAYERS_NUDGE()
    if state.is_over:
        raise RuleRefusal.ALREADY_OVER()
    if not (awaited := absence.to_nudge(state, caller.player)):
        raise RuleRefusal.NOBODY_TO_NUDGE()
    if bot_turns.awaited(state):  # it takes this as "you go first", and cannot be pestered
        _wake_bot(record)
        return view_for(record, caller)
    # For those who are nudged, so that a large team is no louder than one partner.
    key = f"nudge:{record.id}:{state.turn.number}:{' '.join(awaited)}"
    limits.count(key, SECONDS_BETWEEN_NUDGES[state.options.pace], 1, "nudges")
    apart = blocking.apart_from(caller.player, awaited)  # silently, or it would tell of the block
    if awaited := [player for player in awaited if player not in apart]:
        with transaction.atomic():
            announcements.send(record, News(WebhookEvent.NUDGE, awaited), timezone.now())
    return view_for(record, caller)


def _wake_bot(seen: Record) -> None:
    with commit.locked(seen.id) as record:
        if record.game.moved_at == seen.game.moved_at:
            Game.objects.filter(id=record.id, bot_due_at=None).update(bot_due_at=timezone.now())
