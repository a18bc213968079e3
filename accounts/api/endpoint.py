"""The REST side of an operation. One declaration parses, answers and documents it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from types import NoneType
from typing import Any, cast, get_origin

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import BaseModel
from rest_framework.views import APIView

from accounts.api.operations import Operation, credentials_of
from accounts.idempotency import MAX_KEY_LENGTH
from contract import openapi
from contract.inputs import checked_id, parse_json, parse_values
from contract.problems import Code, Refusal
from contract.responses import as_refusal, json_response, problem_response
from contract.shapes import Page

_ALWAYS = (Code.INVALID_REQUEST, Code.UNAUTHENTICATED, Code.RATE_LIMITED, Code.UNAVAILABLE)
_IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
    OpenApiParameter.HEADER,
    description="A repeat with the same key, within 24 hours, acts once and succeeds again.",
)

Method = Callable[..., Any]


class Endpoint(APIView):
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]

    def dispatch(self, request: HttpRequest, *args: Any, **path: Any) -> HttpResponseBase:
        """Without DRF's steps: nothing is negotiated, and the use cases decide who may do what."""
        try:
            for part in path.values():
                checked_id(part)
            verb = (request.method or "").lower()
            if verb not in self.http_method_names or not hasattr(self, verb):
                refusal = Refusal(Code.METHOD_NOT_ALLOWED, f"This route takes no {request.method}.")
                response = problem_response(refusal)
                response["Allow"] = ", ".join(self.allowed_methods)
                return response
            return cast(HttpResponseBase, getattr(self, verb)(request, **path))
        except Exception as error:
            return problem_response(as_refusal(error))


def operation(
    name: str,
    *,
    status: int = 200,
    errors: Iterable[Code] = (),
    public: bool = False,
    media_type: str | None = None,
    messages: Sequence[Any] = (),
    form: dict[str, Any] | None = None,
    headers: Iterable[OpenApiParameter] = (),
) -> Callable[[Method], Method]:
    """Declare a route. The method's `body`, `query` and return annotations give its shapes.

    A method with a `media_type` returns its own response; a stream's names its `messages`.
    One with a `form` takes multipart too, through the `from_form` of its body's model.
    """

    def declare(method: Method) -> Method:
        declared = Operation.of(method, name, public)
        hints, verb = declared.hints, method.__name__
        answer = hints["return"]
        is_page = get_origin(answer) is Page

        @wraps(method)
        def handle(view: Endpoint, request: HttpRequest, **path: str) -> HttpResponseBase:
            result = declared.run(
                partial(method, view),
                credentials_of(request),
                lambda: path | _arguments(request, hints, form is not None),
                changes=verb != "get",
            )
            if isinstance(result, HttpResponseBase):
                return result
            if result is None:
                return _no_content()
            if is_page and result["next"]:
                result["next"] = _next_url(request, result["next"])
            return json_response(result, status)

        codes = [*_ALWAYS, *errors]
        parameters = [*headers, *(openapi.parameters(hints["query"]) if "query" in hints else ())]
        bodies = {"application/json": openapi.reference(hints["body"])} if "body" in hints else {}
        if form:
            bodies["multipart/form-data"] = form
        if not declared.public:
            codes.append(Code.INSUFFICIENT_SCOPE)
        if in_path := sorted(hints.keys() - {"caller", "credentials", "body", "query", "return"}):
            parameters += [OpenApiParameter(part, str, OpenApiParameter.PATH) for part in in_path]
            codes.append(Code.NOT_FOUND)
        if verb != "get":
            codes.append(Code.TOO_LARGE)
        if verb == "post" and ("caller" in hints or not declared.public):
            codes.append(Code.IDEMPOTENCY_CONFLICT)
            parameters.append(_IDEMPOTENCY_KEY)

        success: dict[Any, Any]
        if media_type:
            schema = openapi.sse_event(messages) if messages else {"type": "string"}
            success = {(status, media_type): OpenApiResponse(schema, "OK")}
        elif answer is NoneType:
            success = {204: OpenApiResponse(description="Done")}
        else:
            success = {
                (status, "application/json"): OpenApiResponse(openapi.reference(answer), "OK")
            }
        summary, _, description = (method.__doc__ or "").partition("\n\n")
        security: list[Any] = [{"bearer": []}, {"oauth": []}, *([{}] if declared.public else [])]
        return extend_schema(
            operation_id=name,
            summary=summary.rstrip("."),
            description=" ".join(description.split()) or summary,
            parameters=parameters,
            request=bodies or None,
            responses=success | openapi.problems(codes),
            auth=security,
        )(handle)

    return declare


def _arguments(request: HttpRequest, hints: dict[str, Any], takes_form: bool) -> dict[str, Any]:
    arguments: dict[str, BaseModel] = {}
    if "query" in hints:
        # A leading underscore marks a cache-buster.
        values = {key: value for key, value in request.GET.items() if not key.startswith("_")}
        arguments["query"] = parse_values(hints["query"], values)
    if "body" not in hints:
        if request.method == "POST":
            parse_json(_Nothing, request.body)
    elif takes_form and request.content_type == "multipart/form-data":
        arguments["body"] = hints["body"].from_form(request.POST.dict(), request.FILES.dict())
    else:
        arguments["body"] = parse_json(hints["body"], request.body)
    return arguments


class _Nothing(BaseModel, extra="forbid"):
    pass


def _no_content() -> HttpResponse:
    response = HttpResponse(status=204)
    del response["Content-Type"]
    return response


def _next_url(request: HttpRequest, cursor: str) -> str:
    query = request.GET.copy()
    query["cursor"] = cursor
    return request.build_absolute_uri(f"?{query.urlencode()}")
