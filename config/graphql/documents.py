"""Parsing and checking a GraphQL document, once for each text, and the limits on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLSchema,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
    parse,
    validate,
)
from strawberry.extensions import SchemaExtension

from contract import batches
from contract.problems import Code, Refusal

MAX_LENGTH = 20_000
MAX_TOKENS = 2_000
MAX_DEPTH = 16  # the standard introspection query needs 15
MAX_ALIASES = 20
MAX_FIELDS = 1_000


@dataclass(frozen=True, slots=True)
class Document:
    node: DocumentNode
    errors: list[GraphQLError]
    only_moves: bool
    # For `picking`. None if a directive could make the selection depend on variables.
    plans: dict[Any, Any] | None = field(default_factory=dict)


class Documents(SchemaExtension):
    def on_parse(self) -> Iterator[None]:
        context = self.execution_context
        self.document = checked(context.schema._schema, context.query or "")
        context.graphql_document = self.document.node
        if not self.document.only_moves:
            batches.let_others_finish()
        yield

    def on_validate(self) -> Iterator[None]:
        self.execution_context.pre_execution_errors = list(self.document.errors)
        yield


@lru_cache(maxsize=128)
def checked(schema: GraphQLSchema, text: str) -> Document:
    if len(text) > MAX_LENGTH:
        raise Refusal(Code.TOO_LARGE, f"A query can be at most {MAX_LENGTH} characters long.")
    try:
        node = parse(text, max_tokens=MAX_TOKENS)
        _check_size(node)
    except RecursionError:
        raise _past_limit(MAX_DEPTH, "levels of nesting") from None
    errors = validate(schema, node, max_errors=10)
    return Document(node, errors, _only_moves(node), None if "@" in text else {})


def _only_moves(node: DocumentNode) -> bool:
    return all(
        isinstance(item, FieldNode) and item.name.value in ("makeMove", "__typename")
        for definition in node.definitions
        if isinstance(definition, OperationDefinitionNode)
        for item in definition.selection_set.selections
    )


def _check_size(node: DocumentNode) -> None:
    """Counts with fragments spread out, and stops at the first limit that is passed."""
    fragments = {d.name.value: d for d in node.definitions if isinstance(d, FragmentDefinitionNode)}
    fields = aliases = 0

    def walk(selections: SelectionSetNode | None, depth: int, inside: frozenset[str]) -> None:
        nonlocal fields, aliases
        for item in selections.selections if selections else ():
            if (fields := fields + 1) > MAX_FIELDS:
                raise _past_limit(MAX_FIELDS, "fields")
            if isinstance(item, FieldNode):
                if depth > MAX_DEPTH:
                    raise _past_limit(MAX_DEPTH, "levels of nesting")
                if (aliases := aliases + bool(item.alias)) > MAX_ALIASES:
                    raise _past_limit(MAX_ALIASES, "aliases")
                walk(item.selection_set, depth + 1, inside)
            elif isinstance(item, InlineFragmentNode):
                walk(item.selection_set, depth, inside)
            elif isinstance(item, FragmentSpreadNode):
                name = item.name.value
                if name in fragments and name not in inside:
                    walk(fragments[name].selection_set, depth, inside | {name})

    for definition in node.definitions:
        if isinstance(definition, OperationDefinitionNode):
            walk(definition.selection_set, 1, frozenset())


def _past_limit(limit: int, what: str) -> Refusal:
    return Refusal(Code.INVALID_REQUEST, f"A query can have at most {limit} {what}.")
