"""GraphQL over HTTP. A browser's GET is the explorer."""

from functools import partial
from typing import Any

import orjson
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from pydantic import BaseModel, Field
from strawberry.exceptions import MissingQueryError
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.types import ExecutionResult
from strawberry.types.graphql import OperationType

from accounts.api.authentication import credentials_of
from accounts.api.fields import Context
from accounts.tokens import Credentials
from config.graphql import documents
from config.graphql.schema import extensions_of, schema
from contract.inputs import parse_json, parse_values
from contract.problems import Refusal
from contract.refusals import RequestRefusal
from contract.responses import as_refusal, json_response, with_advice
from runtime.threads import in_request_thread

_ALLOWED = {
    "GET": (OperationType.QUERY,),
    "POST": (OperationType.QUERY, OperationType.MUTATION),
}


class Body(BaseModel):
    query: str = Field(min_length=1)
    variables: dict[str, Any] | None = None
    operation_name: str | None = Field(None, alias="operationName")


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


async def only_moves(content: bytes) -> Body | None:
    """A POST's body, if it is valid and all that it does is move."""
    try:
        body = parse_json(Body, content)
    except Refusal:
        return None
    key = body.query, body.operation_name
    document = documents.known(*key) or await in_request_thread(
        partial(documents.check, schema, *key)
    )
    return body if document.only_moves else None


async def execute_moves(body: Body, credentials: Credentials) -> dict[str, Any]:
    context = Context(credentials, on_loop=True)
    return _answer(
        await schema.execute(body.query, body.variables, context, None, body.operation_name)
    )


def _execute(request: HttpRequest) -> dict[str, Any]:
    if request.method not in _ALLOWED:
        raise RequestRefusal.GRAPHQL_METHOD()
    body = parse_json(Body, request.body) if request.method == "POST" else _from_url(request)
    try:
        result = schema.execute_sync(
            body.query,
            body.variables,
            Context(credentials_of(request)),
            operation_name=body.operation_name,
            allowed_operation_types=_ALLOWED[request.method],
        )
    except (CannotGetOperationTypeError, MissingQueryError):
        raise RequestRefusal.OPERATION_NOT_NAMED("operationName") from None
    except InvalidOperationTypeError:
        raise RequestRefusal.OPERATION_NOT_ALLOWED_HERE("query") from None
    return _answer(result)


def _answer(result: ExecutionResult) -> dict[str, Any]:
    if result.errors:
        return {"data": result.data, "errors": [error.formatted for error in result.errors]}
    return {"data": result.data}


def _from_url(request: HttpRequest) -> Body:
    try:
        variables = orjson.loads(request.GET.get("variables") or "null")
    except orjson.JSONDecodeError:
        raise RequestRefusal.NOT_JSON("variables") from None
    return parse_values(Body, request.GET.dict() | {"variables": variables})
