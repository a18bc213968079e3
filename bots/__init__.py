"""Bots: `play` chooses a move from a view, with `knowledge`; the rest seats and runs them."""
