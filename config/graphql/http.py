"""GraphQL over HTTP. A browser's GET is the explorer."""

from typing import Any

import orjson
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from strawberry.types.graphql import OperationType

from accounts.api.authentication import credentials_of
from config.graphql.execution import Body, as_json, execute
from config.graphql.schema import extensions_of
from contract.inputs import parse_json, parse_values
from contract.problems import Refusal
from contract.refusals import RequestRefusal
from contract.responses import as_refusal, json_response, with_advice

_ALLOWED = {
    "GET": (OperationType.QUERY,),
    "POST": (OperationType.QUERY, OperationType.MUTATION),
}


@csrf_exempt  # no cookie counts here
def graphql(request: HttpRequest) -> HttpResponse:
    if request.method == "GET" and "query" not in request.GET:
        page = render(request, "explorer.html")
        page["Content-Security-Policy"] = (
            # GraphiQL's dialogs add a <style> element.
            "default-src 'self'; style-src-elem 'self' 'unsafe-inline'; frame-ancestors 'none'"
        )
        return page
    try:
        return json_response(_execute(request))
    except Exception as error:
        return refused(as_refusal(error))


def refused(refusal: Refusal) -> HttpResponse:
    errors = [{"message": refusal.detail, "extensions": extensions_of(refusal)}]
    return with_advice(json_response({"errors": errors}, refusal.code.status), refusal)


def _execute(request: HttpRequest) -> dict[str, Any]:
    if request.method not in _ALLOWED:
        raise RequestRefusal.GRAPHQL_METHOD()
    body = parse_json(Body, request.body) if request.method == "POST" else _from_url(request)
    return as_json(execute(body, credentials_of(request), _ALLOWED[request.method]))


def _from_url(request: HttpRequest) -> Body:
    try:
        variables = orjson.loads(request.GET.get("variables") or "null")
    except orjson.JSONDecodeError:
        raise RequestRefusal.NOT_JSON("variables") from None
    return parse_values(Body, request.GET.dict() | {"variables": variables})
