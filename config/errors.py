"""What Django answers when no view did. Pages get a page; the API gets a problem."""

import sys

from django.http import HttpRequest, HttpResponse
from django.views import defaults

from config.middleware import API_PATHS
from contract.problems import Code, Refusal
from contract.responses import as_refusal, problem_response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(Refusal(Code.INVALID_REQUEST, "The request is malformed."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not request.path.startswith(API_PATHS):
        return defaults.page_not_found(request, exception)
    hint = " Routes have no trailing slash." if request.path.endswith("/") else ""
    return problem_response(Refusal(Code.NOT_FOUND, f"There is no such route.{hint}"))


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_response(as_refusal(sys.exception() or RuntimeError()))
