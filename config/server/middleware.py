"""Django's middleware, arranged so that API requests pay only for what they use."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.template.response import SimpleTemplateResponse
from django.urls import get_resolver
from django.utils.deprecation import MiddlewareMixin

from contract.problems import Refusal
from contract.responses import as_refusal, problem_response
from contract.sse import EventStream

API_PATHS = ("/api/", "/graphql")
_MAX_KEPT_PATH = 100

Handler = Callable[[HttpRequest], HttpResponseBase]


def api_shortcut(for_pages: Handler) -> Handler:
    """API requests go straight to their views. All later middleware is for pages alone."""
    resolve = get_resolver().resolve
    resolve_again = lru_cache(maxsize=256)(resolve)  # all of a game's moves go to one path

    def handle(request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith(API_PATHS):
            return for_pages(request)
        path = request.path_info
        route = resolve_again(path) if len(path) <= _MAX_KEPT_PATH else resolve(path)
        request.resolver_match = route
        response: HttpResponseBase = route.func(request, **route.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return handle


class Cors(CorsMiddleware):
    def __call__(self, request: HttpRequest) -> Any:
        if _has_no_use_for("HTTP_ORIGIN", request):
            return self.get_response(request)
        return super().__call__(request)


class Compression(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # Compressing a stream would hold its messages back.
        if isinstance(response, EventStream) or _has_no_use_for("HTTP_ACCEPT_ENCODING", request):
            return response
        return super().process_response(request, response)


class Failures(MiddlewareMixin):
    """Outside the API too, a refusal or a database that is away is not a server error."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        if isinstance(error, Refusal | OperationalError | InterfaceError):
            return problem_response(as_refusal(error))
        return None


def _has_no_use_for(header: str, request: HttpRequest) -> bool:
    """Without the header all that is left to add is Vary, and no cache keeps a POST's answer."""
    return request.method == "POST" and header not in request.META
