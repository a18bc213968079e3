"""What the Pictures cards are made of, and how the pieces are put together."""
