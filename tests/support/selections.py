"""Asking GraphQL for everything, and comparing its answers with REST's."""

import re

from graphql import GraphQLEnumType, GraphQLObjectType, build_schema, get_named_type

from tests.support.service import ROOT

SCHEMA = build_schema((ROOT / "schema" / "schema.graphql").read_text())


def everything(type_name, schema=SCHEMA):
    """A selection of every field of a type, at every depth."""
    kind = schema.type_map[type_name]
    if not isinstance(kind, GraphQLObjectType):
        return ""
    fields = (
        name + everything(get_named_type(f.type).name, schema) for name, f in kind.fields.items()
    )
    return " { " + " ".join(fields) + " }"


def as_rest(value, type_name):
    """The same answer in snake_case, with enums in lower case."""
    kind = SCHEMA.type_map[type_name]
    if isinstance(value, list):
        return [as_rest(item, type_name) for item in value]
    if isinstance(value, dict):
        return {
            re.sub("([A-Z])", r"_\1", name).lower(): as_rest(
                item, get_named_type(kind.fields[name].type).name
            )
            for name, item in value.items()
        }
    if value is not None and isinstance(kind, GraphQLEnumType):
        assert value in kind.values
        return value.lower()
    return value
