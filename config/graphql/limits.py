"""The limits on a GraphQL document, as Strawberry extensions.

Strawberry's own limiters count no fields and pass over introspection, so one walk of ours
measures a document's shape.
"""

from collections.abc import Callable, Iterator
from functools import partial

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
    ValidationContext,
    ValidationRule,
)
from strawberry.extensions import AddValidationRules, MaxTokensLimiter, SchemaExtension

from contract.refusals import RequestRefusal

MAX_LENGTH = 20_000
MAX_TOKENS = 2_000
MAX_DEPTH = 16  # the standard introspection query needs 15
MAX_ALIASES = 20
MAX_FIELDS = 1_000


class _Length(SchemaExtension):
    def on_operation(self) -> Iterator[None]:
        if len(self.execution_context.query or "") > MAX_LENGTH:
            raise RequestRefusal.QUERY_TOO_LONG(limit=MAX_LENGTH)
        yield


class _Shape(ValidationRule):
    def __init__(self, context: ValidationContext) -> None:
        super().__init__(context)
        _check_size(context.document)  # now, before any other rule walks the document


EXTENSIONS: list[Callable[[], SchemaExtension]] = [
    _Length,
    partial(MaxTokensLimiter, MAX_TOKENS),
    partial(AddValidationRules, [_Shape]),
]


def _check_size(node: DocumentNode) -> None:
    """Counts with fragments spread out, and stops at the first limit that is passed."""
    fragments = {d.name.value: d for d in node.definitions if isinstance(d, FragmentDefinitionNode)}
    fields = aliases = 0

    def walk(selections: SelectionSetNode | None, depth: int, inside: frozenset[str]) -> None:
        nonlocal fields, aliases
        for item in selections.selections if selections else ():
            if (fields := fields + 1) > MAX_FIELDS:
                raise RequestRefusal.QUERY_TOO_WIDE(limit=MAX_FIELDS)
            if isinstance(item, FieldNode):
                if depth > MAX_DEPTH:
                    raise RequestRefusal.QUERY_TOO_DEEP(limit=MAX_DEPTH)
                if (aliases := aliases + bool(item.alias)) > MAX_ALIASES:
                    raise RequestRefusal.QUERY_HAS_TOO_MANY_ALIASES(limit=MAX_ALIASES)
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
