"""Who may find and watch a game."""

from accounts import limits
from accounts.callers import Caller, Scope
from contract.inputs import as_uuid
from contract.problems import Code, Refusal
from games.store import Record


def found(record: Record | None, reference: str, caller: Caller | None) -> Record:
    """Codes are short, so looking them up is limited. Ids cannot be guessed."""
    if caller and not (record and record.game.seat_of(caller.player)) and not as_uuid(reference):
        # Past the limit a right code fails too, or the difference would give it away.
        limits.WRONG_CODES.check(caller)
        if record is None:
            limits.WRONG_CODES.spend(caller)
    if record is None:
        raise Refusal(Code.NOT_FOUND, "There is no game with that id or code.")
    return record


def require_watcher(record: Record, caller: Caller) -> None:
    caller.require(Scope.WATCH)
    if record.game.seat_of(caller.player):
        return
    if caller.player in record.game.removed:
        raise Refusal(Code.FORBIDDEN, "You were removed from this room.")
    if record.has_password:
        raise Refusal(Code.FORBIDDEN, "This room has a password. Join with it to watch.")
