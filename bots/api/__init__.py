"""The bots' REST routes and GraphQL fields."""
