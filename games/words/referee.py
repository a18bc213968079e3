"""Whether a clue may be given beside the words still on the table."""

from collections.abc import Sequence

from games.words.lists import fold


def objection(clue: str, visible: Sequence[str], *, language: str, strict: bool) -> str | None:
    """None if the clue passes, else a sentence that names the card and the reason."""
    key = fold(clue)
    for card in visible:
        if fold(card) == key:
            return f"{card} is still on the table. Choose another clue."
    return None
