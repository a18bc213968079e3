"""How words are built, as far as the strict referee knows."""
