"""Whether a clue may be given beside the words still on the table."""

from collections.abc import Sequence
from functools import lru_cache

from games.words.lists import fold
from games.words.morphology.analysis import LANGUAGES, Analysis, analyse, is_loaded, morphology


def objection(clue: str, visible: Sequence[str], *, language: str, strict: bool) -> str | None:
    """None if the clue passes, else a sentence that names the card and the reason."""
    key = fold(clue)
    for card in visible:
        if _folded(card) == key:
            return f"{card} is still on the table. Choose another clue."
    language = _primary(language)
    if not strict or language not in LANGUAGES:
        return None

    said = analyse(clue, language)
    for card in visible:
        if reason := _reason(said, analyse(card, language)):
            return f"{card} is still on the table, and '{clue}' {reason}. Choose another clue."
    return None


def prepare(language: str) -> None:
    """Load a language now, so that its first strict clue does not wait for it."""
    if (language := _primary(language)) in LANGUAGES:
        morphology(language)


def is_prepared(language: str) -> bool:
    return (language := _primary(language)) not in LANGUAGES or is_loaded(language)


def _reason(clue: Analysis, card: Analysis) -> str | None:
    if clue.looks_like(card):
        if clue.whole == card.whole:
            return "is the same word"
        if not clue.family.isdisjoint(card.family):
            return "is a form of it"
        if clue.whole in card.parts:
            return "is part of it"
        if not clue.family.isdisjoint(card.parts):
            return "is a form of a part of it"
        if not clue.parts.isdisjoint(card.headwords):
            return "is built on it"
    return "is a form of it" if clue.is_kin_of(card) else None


def _primary(language: str) -> str:
    return language.replace("_", "-").partition("-")[0].lower()


_folded = lru_cache(maxsize=8192)(fold)
