"""Checking a GraphQL document by a dry run on a thread, to learn how it may be executed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import strawberry
from graphql import DocumentNode, ExecutionResult, FieldNode, OperationType, get_operation_ast
from strawberry.extensions import SchemaExtension
from strawberry.schema.exceptions import CannotGetOperationTypeError

from config.graphql import edges
from games.storage.cache import Recent


@dataclass(slots=True)
class Document:
    node: DocumentNode | None = None  # None unless it is valid
    kind: OperationType | None = None
    lone_field: FieldNode | None = None  # if that is all that it selects, with no directive
    has_edges: bool = False
    is_constant: bool = False  # it only introspects, and has no variable
    answer: bytes | None = None  # to such a one


class DryRun(SchemaExtension):
    """With a `Document` as the context, nothing is executed."""

    def on_execute(self) -> Iterator[None]:
        context = self.execution_context
        if isinstance(context.context, Document):
            context.context.node, context.result = context.graphql_document, ExecutionResult({})
        yield


# Fewer than Strawberry's caches hold, so that a known document needs no parsing or validation.
_recent: Recent[Document] = Recent(64)


def known(text: str, operation: str | None) -> Document | None:
    return _recent.get((text, operation))


def check(schema: strawberry.Schema, text: str, operation: str | None) -> Document:
    document = Document()
    with suppress(CannotGetOperationTypeError):
        schema.execute_sync(text, context_value=document, operation_name=operation)
    if not (document.node and (chosen := get_operation_ast(document.node, operation))):
        return Document()
    selections = chosen.selection_set.selections
    fields = [item for item in selections if isinstance(item, FieldNode) and not item.directives]
    document.kind = chosen.operation
    document.has_edges = edges.any_in(schema._schema, document.node)
    if len(fields) == len(selections):
        document.lone_field = fields[0] if len(fields) == 1 else None
        introspects = all(field.name.value.startswith("__") for field in fields)
        document.is_constant = introspects and not chosen.variable_definitions
    return _recent.put((text, operation), document)
