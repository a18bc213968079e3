"""Short codes that people read out to each other."""

import secrets

# No 0, 1, I, L or O, which are misread, and no other vowels, so that no code spells a word.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ"


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))
