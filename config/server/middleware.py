"""What Django's own middleware does not do for us."""

from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

from contract.problems import Refusal
from contract.responses import as_refusal, problem_response
from contract.sse import EventStream
from runtime.database import cannot_write

API_PATHS = ("/api/", "/graphql")

Handler = Callable[[HttpRequest], HttpResponseBase]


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
        if isinstance(error, Refusal | OperationalError | InterfaceError) or cannot_write(error):
            return problem_response(as_refusal(error))
        return None
