"""The composed GraphQL schema, and its two transports."""
