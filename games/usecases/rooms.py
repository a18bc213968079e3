"""Use cases: opening a room, its seats and its host, the start, and the rematch."""

from typing import Any

from django.contrib.auth.hashers import check_password, make_password
from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts import limits
from accounts.callers import Caller, Scope
from accounts.models import Player
from accounts.refusals import AccountRefusal
from contract.inputs import as_uuid
from contract.join_codes import new_code
from games import models, signals
from games.cards import decks
from games.projection import view_for
from games.refusals import GameRefusal
from games.rules import actions, engine, room
from games.rules.actions import Action
from games.rules.options import Options
from games.rules.seats import Seat
from games.rules.state import Member, Status
from games.schemas.game import GameView, SeriesView
from games.schemas.inputs import GameInput, SeatInput
from games.schemas.updates import UpdateType
from games.storage import store
from games.storage.record import Record
from games.usecases import access, commit, notices

CODE_LENGTH = 6


def create(caller: Caller, body: GameInput, series: SeriesView | None = None) -> GameView:
    caller.require(Scope.PLAY)
    chosen = body.options.model_dump(exclude_none=True) if body.options else {}
    options = Options(**chosen)
    deck, language = decks.choose(body, options, caller.player)
    if language and "language" not in chosen:
        options = options.but(language=language)
    founder = Member(caller.player, body.seat or Seat.SPECTATOR)
    action = actions.Create(body.edition, options, caller.player, (founder,), bool(body.board))
    password = make_password(body.password) if body.password else ""
    with transaction.atomic():
        record = _open(
            caller,
            action,
            deck,
            code=body.code and body.code.upper(),
            password=password,
            series=series,
            application_id=caller.application,
        )
    return view_for(record, caller)


def take_seat(caller: Caller, game: str, body: SeatInput) -> GameView:
    caller.require(Scope.PLAY)
    player = body.player or caller.player
    record = access.found(store.load(game), game, caller)
    if player == caller.player:
        _check_password(caller, record, body.password)  # slow, so before the lock
    with commit.locked(record.id) as record:
        seat = body.seat or record.game.seat_of(player) or Seat.SPECTATOR
        if player in record.game.removed and not Player.objects.filter(id=player).exists():
            raise AccountRefusal.PLAYER_DELETED()
        record = commit.make(record, caller.player, actions.Sit(player, seat))
        if seat is not Seat.SPECTATOR:
            if models.KeyReveal.objects.filter(game__id=record.id, operator__id=player).exists():
                raise GameRefusal.OPERATOR_SAW_KEYS()
            signals.seat_taken.send(Record, record=record, player=player, seat=seat)
    return view_for(record, caller)


def remove(caller: Caller, game: str, player: str) -> None:
    """Leave, or as the host remove someone else."""
    leaving = player in ("me", caller.player)
    _change(caller, game, actions.Leave(caller.player) if leaving else actions.Remove(player))


def hand_over(caller: Caller, game: str, player: str) -> GameView:
    return view_for(_change(caller, game, actions.HandOver(player)), caller)


def abandon(caller: Caller, game: str) -> GameView:
    return view_for(_change(caller, game, actions.Abandon()), caller)


def start(caller: Caller, game: str) -> GameView:
    caller.require(Scope.PLAY)
    with commit.locked(game, caller) as record:
        board = decks.deal(decks.load(record.id), record.game)
        return view_for(commit.make(record, caller.player, actions.Start(board)), caller)


def rematch(caller: Caller, game: str) -> GameView:
    """Everyone who asks gets the same new game."""
    caller.require(Scope.PLAY)
    # Found first, since the code may move to the new game while we wait for the lock.
    found = access.found(store.load(game), game, caller)
    if not as_uuid(game) and _is_waiting_rematch(found) and found.game.seat_of(caller.player):
        return view_for(found, caller)
    with commit.locked(found.id) as old:
        room.check_rematch(old.game, caller.player)
        new = store.load(old.game.rematch) if old.game.rematch else None
        if new is None:
            new = _open_rematch(caller, old)
        access.require_watcher(new, caller)
        return view_for(new, caller)


def leave_all(player: str, **kwargs: Any) -> None:
    """A departing player leaves unfinished games; finished ones keep a nameless seat."""
    unfinished = models.Membership.objects.filter(
        player__id=player, game__status__in=models.UNFINISHED
    )
    for game in unfinished.order_by("game").values_list("game", flat=True):
        with commit.locked(str(game)) as record:
            if record.game.seat_of(player):
                commit.make(record, player, actions.Leave(player))


def _change(caller: Caller, game: str, action: Action) -> Record:
    caller.require(Scope.PLAY)
    with commit.locked(game, caller) as record:
        access.require_watcher(record, caller)
        return commit.make(record, caller.player, action)


def _check_password(caller: Caller, record: Record, password: str | None) -> None:
    if not record.has_password or record.game.seat_of(caller.player):
        return
    if not password:
        raise GameRefusal.PASSWORD_NEEDED_TO_JOIN()
    limits.WRONG_CODES.check(caller)
    stored = models.Game.objects.values_list("password", flat=True).get(id=record.id)
    if not check_password(password, stored):
        limits.WRONG_CODES.spend(caller)
        raise GameRefusal.WRONG_ROOM_PASSWORD()


def _is_waiting_rematch(record: Record) -> bool:
    return record.game.status is Status.LOBBY and decks.load(record.id).is_rematch


def _open_rematch(caller: Caller, old: Record) -> Record:
    game, row = old.game, models.Game.objects.filter(id=old.id)
    members = tuple(member for member in game.members if member.player in old.names)
    host = game.host if game.host in old.names else caller.player
    password = row.values_list("password", flat=True).get()
    row.update(code=None)
    new = _open(
        caller,
        actions.Create(game.edition, game.options, host, members, removed=game.removed),
        decks.for_rematch(decks.load(old.id), game, caller.player),
        code=old.code,
        password=password,
        series=old.series,
        application_id=old.application,
    )
    commit.make(old, caller.player, actions.Rematch(new.id))
    signals.rematch_created.send(Record, record=new, caller=caller)
    notices.tell(new.names, UpdateType.REMATCH, new.id, new.series)
    return new


def _open(
    caller: Caller, action: actions.Create, deck: decks.Deck, code: str | None, **columns: Any
) -> Record:
    game, event = engine.create(action, caller.player, timezone.now())
    row = None
    while row is None:
        try:
            with transaction.atomic():
                row = store.insert(game, event, code=code or new_code(CODE_LENGTH), **columns)
        except IntegrityError:
            if code:
                raise GameRefusal.CODE_TAKEN("code") from None
    id = str(row.id)
    decks.save(id, deck)
    commit.add_members(id, row.created_at, {member.player for member in game.members})
    return access.found(store.load(id), id, None)
