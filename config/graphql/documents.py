"""Checking a GraphQL document by a dry run, to learn where it may be executed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import strawberry
from graphql import (
    DocumentNode,
    ExecutionResult,
    FieldNode,
    OperationType,
    SelectionNode,
    get_operation_ast,
)
from strawberry.extensions import SchemaExtension
from strawberry.schema.exceptions import CannotGetOperationTypeError

from accounts.api.fields import QUEUED
from games.storage.cache import Recent


@dataclass(slots=True)
class Document:
    node: DocumentNode | None = None  # None unless it is valid
    only_moves: bool = False  # and so needs no thread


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
    """This can be slow, so it runs on a thread."""
    document = Document()
    with suppress(CannotGetOperationTypeError):
        schema.execute_sync(text, context_value=document, operation_name=operation)
    if document.node is None:
        return document
    chosen = get_operation_ast(document.node, operation)
    if chosen and chosen.operation is OperationType.MUTATION:
        document.only_moves = all(
            _is_a_move(schema, item) for item in chosen.selection_set.selections
        )
    return _recent.put((text, operation), document)


def _is_a_move(schema: strawberry.Schema, item: SelectionNode) -> bool:
    if not isinstance(item, FieldNode):
        return False
    field = schema.get_field_for_type(item.name.value, "Mutation")
    return field is None or bool(field.metadata[QUEUED])  # None is __typename
