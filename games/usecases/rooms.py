"""Use cases: opening a room, its seats and its host, the start, and the rematch."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.contrib.auth.hashers import check_password, make_password
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts import limits, locks
from accounts.callers import Caller, Scope
from accounts.models import Application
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
from games.rules.refusals import RuleRefusal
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
    password = ""
    if body.password:
        room.create(action)  # hashing is slow, so the rules refuse first
        password = make_password(body.password)
    with transaction.atomic():
        locks.hold_caller(caller)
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
    with _locked_with(caller, [player], record.id) as (record, held):
        seat = body.seat or record.game.seat_of(player) or Seat.SPECTATOR
        if player in record.game.removed and player not in held:
            raise AccountRefusal.PLAYER_DELETED()
        record = commit.make(record, caller.player, actions.Sit(player, seat))
        if seat is not Seat.SPECTATOR:
            if record.game.covered and _has_seen_keys(player, record):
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
        # Whatever the rules refuse, they refuse with blank cards, before any words are read.
        room.start(record.game, caller.player, decks.blank_board(record.game))
        board = decks.deal(decks.load_unread(record.id), record.game)
        return view_for(commit.make(record, caller.player, actions.Start(board)), caller)


def rematch(caller: Caller, game: str) -> GameView:
    """Everyone who asks gets the same new game."""
    caller.require(Scope.PLAY)
    # Found first, since the code may move to the new game while we wait for the lock.
    found = access.found(store.load(game), game, caller)
    if not as_uuid(game) and found.game.seat_of(caller.player) and _is_waiting_rematch(found):
        return view_for(found, caller)
    room.check_rematch(commit.expire_if_due(found).game, caller.player)
    with _locked_with(caller, found.names, found.id) as (old, held):
        room.check_rematch(old.game, caller.player)
        new = store.load(old.game.rematch) if old.game.rematch else None
        if new is None:
            held |= locks.hold_players(old.names.keys() - held, wait=False)  # joined meanwhile
            new = _open_rematch(caller, old, held & old.names.keys())
        access.require_watcher(new, caller)
        return view_for(new, caller)


def lock_all(players: Sequence[UUID], applications: Sequence[Application], **kwargs: Any) -> None:
    """The games that erasing these will change."""
    seats = models.Membership.objects.filter(player__in=players, game__status__in=models.UNFINISHED)
    opened = models.Game.objects.filter(application__in=applications)
    games = models.Game.objects.filter(id__in=seats.values("game").union(opened.values("id")))
    list(games.select_for_update(no_key=True).order_by("id").values_list("id"))


def leave_all(player: str, **kwargs: Any) -> None:
    """A departing player leaves unfinished games; finished ones keep a nameless seat.

    A game with nobody else in it can have no rematch, so its deck goes, and in time its words.
    """
    others = models.Membership.objects.filter(game=OuterRef("game")).exclude(player__id=player)
    models.Deck.objects.filter(~Exists(others), game__memberships__player__id=player).delete()
    unfinished = models.Membership.objects.filter(
        player__id=player, game__status__in=models.UNFINISHED
    )
    for game in unfinished.order_by("game").values_list("game", flat=True):
        with commit.locked(str(game)) as record:
            if record.game.seat_of(player):
                commit.make(record, player, actions.Leave(player))


@contextmanager
def _locked_with(
    caller: Caller, players: Iterable[str], game: str
) -> Iterator[tuple[Record, set[str]]]:
    """As `commit.locked`, after holding those who may get a seat. Also gives those who are held."""
    with transaction.atomic():
        held = locks.hold_caller(caller, players)
        yield commit.expire_if_due(access.found(store.load_locked(game), game, None)), held


def _change(caller: Caller, game: str, action: Action) -> Record:
    caller.require(Scope.PLAY)
    with commit.locked(game, caller) as record:
        access.require_watcher(record, caller)
        return commit.make(record, caller.player, action)


def _check_password(caller: Caller, record: Record, password: str | None) -> None:
    if not record.has_password or record.game.seat_of(caller.player):
        return
    if caller.player in record.game.removed:
        raise RuleRefusal.REMOVED_CANNOT_SIT()
    if not password:
        raise GameRefusal.PASSWORD_NEEDED_TO_JOIN()
    limits.WRONG_CODES.check(caller)
    stored = models.Game.objects.values_list("password", flat=True).get(id=record.id)
    if not check_password(password, stored):
        limits.WRONG_CODES.spend(caller)
        raise GameRefusal.WRONG_ROOM_PASSWORD()


def _has_seen_keys(operator: str, record: Record) -> bool:
    return models.KeyReveal.objects.filter(game__id=record.id, operator__id=operator).exists()


def _is_waiting_rematch(record: Record) -> bool:
    return record.game.status is Status.LOBBY and decks.load_unread(record.id).is_rematch


def _open_rematch(caller: Caller, old: Record, players: set[str]) -> Record:
    signals.rematch_asked.send(Record, record=old, caller=caller)
    game, row = old.game, models.Game.objects.filter(id=old.id)
    members = tuple(member for member in game.members if member.player in players)
    host = game.host if game.host in players else caller.player
    password = row.values_list("password", flat=True).get()
    row.update(code=None)
    new = _open(
        caller,
        actions.Create(game.edition, game.options, host, members, removed=game.removed),
        decks.for_rematch(decks.load_unread(old.id), game, caller.player),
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
    while not (record := store.insert(game, event, code=code or new_code(CODE_LENGTH), **columns)):
        if code:
            raise GameRefusal.CODE_TAKEN("code")
    decks.save(record.id, deck)
    members = {member.player for member in game.members}
    return record.but(names=commit.add_members(record.id, record.created_at, members))
