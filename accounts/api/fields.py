"""The GraphQL side of an operation: a typed function becomes a field."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from types import NoneType
from typing import Any, Literal, get_args

import strawberry
from pydantic import BaseModel
from strawberry.types.field import StrawberryField

from accounts.api.operations import Operation
from accounts.tokens import Credentials
from contract.graphql_types import given, graphql_type, input_fields
from contract.inputs import checked_id, parse_values
from runtime.threads import in_request_thread

Function = Callable[..., Any]
Root = Literal["Query", "Mutation", "Subscription"]
ROOT_OF = "root"  # the key, in a field's metadata, of the type that it belongs to
QUEUED = "queued"  # and of whether it is a `queued_mutation`


@dataclass(slots=True)
class Context:
    credentials: Credentials
    on_loop: bool = False  # where no resolver may block
    mutations: int = 0
    connection_params: Any = None  # set by Strawberry, from a socket's connection_init


def query(function: Function) -> StrawberryField:
    return _field(function, changes=False)


def public_query(function: Function) -> StrawberryField:
    return _field(function, changes=False, public=True)


def mutation(function: Function) -> StrawberryField:
    return _field(function, changes=True)


def queued_mutation(
    on_loop: Callable[..., Awaitable[Any]],
) -> Callable[[Function], StrawberryField]:
    """On the event loop, `on_loop` runs in the function's place and needs no thread."""
    return partial(_field, changes=True, on_loop=on_loop)


def public_mutation(function: Function) -> StrawberryField:
    return _field(function, changes=True, public=True)


def subscription(function: Function) -> StrawberryField:
    """The function checks who may listen, on a thread, and returns the updates to send."""
    declared = Operation.of(function, function.__name__, public=False, changes=False)

    async def resolve(info: strawberry.Info[Context], **values: Any) -> AsyncIterator[Any]:
        updates = await in_request_thread(lambda: _run(declared, function, info, values))
        async with aclosing(updates):
            async for update in updates:
                yield update

    _give_signature(resolve, function, declared)
    answer = graphql_type(get_args(declared.hints["return"])[0])
    field: StrawberryField = strawberry.subscription(
        resolve,
        graphql_type=answer,
        description=inspect.getdoc(function),
        metadata={ROOT_OF: "Subscription"},
    )
    return field


def _field(
    function: Function, *, changes: bool, public: bool = False, on_loop: Function | None = None
) -> StrawberryField:
    declared = Operation.of(function, function.__name__, public=public, changes=changes)

    def resolve(info: strawberry.Info[Context], **values: Any) -> Any:
        def run() -> Any:
            result = _run(declared, function, info, values)
            return True if answer is NoneType else result

        if not info.context.on_loop:
            return run()
        return _run(declared, on_loop, info, values) if on_loop else in_request_thread(run)

    _give_signature(resolve, function, declared)
    answer = declared.hints["return"]
    field: StrawberryField = strawberry.field(
        resolve,
        graphql_type=bool if answer is NoneType else graphql_type(answer),
        description=inspect.getdoc(function),
        metadata={ROOT_OF: "Mutation" if changes else "Query", QUEUED: on_loop is not None},
    )
    return field


def _run(
    declared: Operation,
    function: Function,
    info: strawberry.Info[Context],
    values: dict[str, Any],
) -> Any:
    credentials = replace(info.context.credentials, part=info.context.mutations)
    info.context.mutations += declared.changes
    caller = declared.identify(credentials)
    declared.throttle(caller)
    with declared.parsing(credentials):
        arguments = _parse(declared, values)
    return declared.call(function, credentials, caller, arguments)


def _parse(declared: Operation, values: dict[str, Any]) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, hint in declared.hints.items():
        if name == "query":
            chosen = {key: values[key] for key in hint.model_fields if values.get(key) is not None}
            arguments[name] = parse_values(hint, chosen)
        elif name not in values:
            continue
        elif isinstance(hint, type) and issubclass(hint, BaseModel):
            arguments[name] = parse_values(hint, given(values[name]))
        elif isinstance(values[name], str):
            arguments[name] = checked_id(values[name])
        else:
            arguments[name] = values[name]
    return arguments


def _give_signature(resolve: Function, function: Function, declared: Operation) -> None:
    """Strawberry reads a field's arguments from its resolver. A `query` model's are spread out."""
    empty, keyword = inspect.Parameter.empty, inspect.Parameter.KEYWORD_ONLY
    arguments: dict[str, tuple[Any, Any]] = {"info": (strawberry.Info, empty)}
    for name, parameter in inspect.signature(function).parameters.items():
        if name == "query":
            for key, (kind, required) in input_fields(declared.hints[name]).items():
                arguments[key] = (kind, empty if required else None)
        elif name not in ("caller", "credentials"):
            arguments[name] = (graphql_type(declared.hints[name]), parameter.default)
    resolve.__name__ = function.__name__
    resolve.__annotations__ = {name: kind for name, (kind, _) in arguments.items()}
    resolve.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter(name, keyword, annotation=kind, default=default)
            for name, (kind, default) in arguments.items()
        ]
    )
