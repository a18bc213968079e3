"""The one way in which anything is refused. Free of Django, so that the rules can use it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum


class Code(StrEnum):
    """Why a request was refused. Stable: clients may branch on it."""

    status: int

    def __new__(cls, value: str, status: int = 0) -> "Code":
        member = str.__new__(cls, value)
        member._value_ = value
        member.status = status
        return member

    INVALID_REQUEST = "invalid_request", 400
    UNAUTHENTICATED = "unauthenticated", 401
    FORBIDDEN = "forbidden", 403
    SEAT_LOCKED = "seat_locked", 403
    WRONG_PASSWORD = "wrong_password", 403
    INSUFFICIENT_SCOPE = "insufficient_scope", 403
    NOT_FOUND = "not_found", 404
    METHOD_NOT_ALLOWED = "method_not_allowed", 405
    NOT_YOUR_TURN = "not_your_turn", 409
    GUESS_REQUIRED = "guess_required", 409
    CARD_UNAVAILABLE = "card_unavailable", 409
    GAME_NOT_PLAYING = "game_not_playing", 409
    STALE_VERSION = "stale_version", 409
    SEAT_TAKEN = "seat_taken", 409
    SEATS_MISSING = "seats_missing", 409
    CODE_TAKEN = "code_taken", 409
    USERNAME_TAKEN = "username_taken", 409
    CITY_LOCKED = "city_locked", 409
    LIMIT_REACHED = "limit_reached", 409
    IDEMPOTENCY_CONFLICT = "idempotency_conflict", 409
    TOO_LARGE = "too_large", 413
    INVALID_CLUE = "invalid_clue", 422
    RATE_LIMITED = "rate_limited", 429
    INTERNAL_ERROR = "internal_error", 500
    UNAVAILABLE = "unavailable", 503


class Refusal(Exception):
    """A request that changes nothing, with a reason that a player could read."""

    def __init__(
        self,
        code: Code,
        detail: str,
        errors: Mapping[str, Sequence[str]] | None = None,
        retry_after: int | None = None,
    ) -> None:
        self.code = code
        self.detail = detail
        self.errors = errors or {}
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.detail


def invalid(field: str, reason: str) -> Refusal:
    return Refusal(Code.INVALID_REQUEST, f"{field}: {reason}", {field: [reason]})


def not_now(detail: str) -> Refusal:
    return Refusal(Code.NOT_YOUR_TURN, detail)


def unavailable() -> Refusal:
    return Refusal(
        Code.UNAVAILABLE, "The service is busy or restarting. Try again shortly.", retry_after=1
    )


def first_line(error: BaseException) -> str:
    """A driver's later lines can quote a row, and so a key."""
    return str(error).partition("\n")[0]
