"""Django's middleware, arranged so that API requests pay only for what they use."""

from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponseBase
from django.middleware.clickjacking import XFrameOptionsMiddleware
from django.middleware.csrf import CsrfViewMiddleware
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin
from whitenoise.middleware import WhiteNoiseMiddleware

from contract.problems import Refusal
from contract.responses import as_refusal, problem_response
from contract.sse import EventStream

API_PATHS = ("/api/", "/graphql")


class BrowserOnly:
    get_response: Any

    def __call__(self, request: HttpRequest) -> Any:
        if request.path.startswith(API_PATHS):
            return self.get_response(request)
        return super().__call__(request)  # type: ignore[misc]


class StaticFiles(BrowserOnly, WhiteNoiseMiddleware):  # type: ignore[misc]
    pass


class Sessions(BrowserOnly, SessionMiddleware):
    pass


class Csrf(BrowserOnly, CsrfViewMiddleware):
    pass


class Authentication(BrowserOnly, AuthenticationMiddleware):
    pass


class Messages(BrowserOnly, MessageMiddleware):
    pass


class FrameOptions(BrowserOnly, XFrameOptionsMiddleware):
    pass


class Compression(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # Compressing a stream would hold its messages back.
        if isinstance(response, EventStream):
            return response
        return super().process_response(request, response)


class Failures(MiddlewareMixin):
    """Outside the API too, a refusal or a database that is away is not a server error."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        if isinstance(error, Refusal | OperationalError | InterfaceError):
            return problem_response(as_refusal(error))
        return None
