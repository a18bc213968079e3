"""What REST and GraphQL do alike around a use case: identify, limit, and act once.

An operation is a function whose parameters ask by name for what it needs: `caller` (with
`| None` if it is open to all) or `credentials`. One that takes credentials alone and is not
`public` identifies its caller itself, as a move does within its single read.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from typing_extensions import get_type_hints

from accounts import idempotency, limits
from accounts.addresses import client_address
from accounts.callers import Caller
from accounts.tokens import Credentials
from contract.problems import Code, Refusal


@dataclass(frozen=True, slots=True)
class Operation:
    name: str
    hints: dict[str, Any]
    public: bool

    @classmethod
    def of(cls, function: Callable[..., Any], name: str, public: bool) -> "Operation":
        hints = get_type_hints(function, include_extras=True)
        return cls(name, hints, public or hints.get("caller") == Caller | None)

    def run(
        self,
        function: Callable[..., Any],
        credentials: Credentials,
        parse: Callable[[], dict[str, Any]],
        *,
        changes: bool,
    ) -> Any:
        supplied: dict[str, Any] = (
            {"credentials": credentials} if "credentials" in self.hints else {}
        )
        if "caller" not in self.hints:
            try:
                arguments = parse()
            except Refusal:
                if not self.public and credentials.token is None:
                    credentials.caller()  # a missing token is the first thing to hear about
                raise
            return function(**supplied, **arguments)

        caller = credentials.optional_caller() if self.public else credentials.caller()
        arguments = parse()
        if not changes:
            return function(**supplied, **arguments, caller=caller)
        if caller:
            limits.CHANGES.spend(caller)
        # With the scopes, so that a narrower token cannot collect a wider one's answer.
        request = (self.name, sorted(arguments.items()), caller and caller.scopes)
        claim = idempotency.claim_of(credentials, request)
        return idempotency.once(
            caller, claim, lambda: function(**supplied, **arguments, caller=caller)
        )


def credentials_of(request: HttpRequest) -> Credentials:
    meta, token = request.META, None
    if header := meta.get("HTTP_AUTHORIZATION"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal(Code.UNAUTHENTICATED, "Send the token as: Authorization: Bearer <token>.")
        token = token.strip()
    key = meta.get("HTTP_IDEMPOTENCY_KEY") if request.method == "POST" else None
    return Credentials(token, client_address(request), key)
