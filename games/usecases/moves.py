"""Use cases: making a move, pointing at a card, and trying a clue out."""

from django.db import IntegrityError
from django.utils import timezone

from accounts import idempotency, limits
from accounts.callers import Caller, Scope
from accounts.tokens import Credentials
from contract.problems import Refusal
from contract.refusals import unavailable
from games.projection import view_for
from games.rules import clock, moves
from games.rules.actions import Action, Expire, Point
from games.rules.actors import SYSTEM
from games.schemas.game import GameView, VerdictView
from games.schemas.inputs import MoveInput, PointerInput
from games.storage import store
from games.usecases import access, commit, reading
from games.words import referee

# Each lost race means that another change was saved, so this is reached only under a flood.
MAX_RACES = 30


def make_move(credentials: Credentials, game: str, move: MoveInput) -> GameView:
    return _play(credentials, game, move.as_move())


def point(credentials: Credentials, game: str, body: PointerInput) -> GameView:
    return _play(credentials, game, Point(body.card))


def check_clue(caller: Caller, game: str, word: str) -> VerdictView:
    """Leaves no trace, and depends on the visible words alone."""
    caller.require(Scope.PLAY)
    record = reading.watched(caller, game)
    moves.require_playing(record.game)
    try:
        moves.check_clue(record.game, word, referee.judge)
    except Refusal as refusal:
        return {"legal": False, "reason": refusal.detail}
    return {"legal": True, "reason": None}


def _play(credentials: Credentials, game: str, action: Action) -> GameView:
    """One read and one write. The loser of a race reads again, and is judged again."""
    claim = idempotency.claim_of(credentials, (game.upper(), action))
    for race in range(MAX_RACES):
        caller, record, earlier = store.load_for_move(credentials, game, claim)
        if race == 0:
            caller.require(Scope.PLAY)
            limits.MOVES.spend(caller)
        record = access.found(record, game, caller)
        if claim and earlier:
            claim.check_repeat(earlier)
            access.require_watcher(record, caller)
            return view_for(record, caller)

        now = timezone.now()
        if clock.is_overdue(record.game, now):
            commit.attempt(record, SYSTEM, Expire(), now)
            continue
        receipt = (claim.stored_key(caller), claim.fingerprint) if claim else None
        try:
            after = commit.attempt(record, caller.player, action, now, receipt)
        except IntegrityError:
            if not claim:
                raise
            continue  # the same key was just used elsewhere; the next read finds its receipt
        if after:
            return view_for(after, caller)
    raise unavailable()
