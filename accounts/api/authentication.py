from typing import cast

from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.addresses import client_address
from accounts.callers import Caller
from accounts.refusals import AccountRefusal
from accounts.tokens import Credentials


class BearerAuthentication(BaseAuthentication):
    """`request.user` is a `Caller`, or None without a token."""

    def authenticate(self, request: Request) -> tuple[Caller, Credentials] | None:
        credentials = credentials_of(request)
        if credentials.token is None:
            return None
        operation = getattr((request.parser_context or {}).get("view"), "operation", None)
        or_server = bool(operation and operation.admits_servers)
        return credentials.caller(or_server=or_server), credentials


def caller_of(request: Request) -> Caller | None:
    return cast(Caller | None, request.user)


def credentials_of(request: HttpRequest) -> Credentials:
    meta = request.META
    key = meta.get("HTTP_IDEMPOTENCY_KEY") if request.method == "POST" else None
    return Credentials(bearer_token(meta.get("HTTP_AUTHORIZATION")), client_address(request), key)


def bearer_token(header: str | None) -> str | None:
    if not header:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise AccountRefusal.BEARER_SCHEME_NEEDED()
    return token.strip()
