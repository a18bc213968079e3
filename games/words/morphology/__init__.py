"""How words are built, in the languages that the strict referee knows."""
