"""Whether a clue may be given beside the words still on the table."""

from collections.abc import Sequence
from functools import lru_cache

from contract.problems import Message
from games.words.lists import fold
from games.words.morphology.analysis import LANGUAGES, Analysis, analyse, is_loaded, morphology
from games.words.refusals import WordRefusal


def objection(clue: str, visible: Sequence[str], *, language: str, strict: bool) -> str | None:
    """`judge`, in English."""
    message = judge(clue, visible, language=language, strict=strict)
    return str(message) if message else None


def judge(clue: str, visible: Sequence[str], *, language: str, strict: bool) -> Message | None:
    """None if the clue passes, else the card and the reason."""
    key = fold(clue)
    for card in visible:
        if _folded(card) == key:
            return Message(WordRefusal.CLUE_IS_VISIBLE, {"card": card})
    language = _primary(language)
    if not strict or language not in LANGUAGES:
        return None

    said = analyse(clue, language)
    for card in visible:
        if reason := _reason(said, analyse(card, language)):
            return Message(reason, {"card": card, "clue": clue})
    return None


def prepare(language: str) -> None:
    """Load a language now, so that its first strict clue does not wait for it."""
    if (language := _primary(language)) in LANGUAGES:
        morphology(language)


def is_prepared(language: str) -> bool:
    return (language := _primary(language)) not in LANGUAGES or is_loaded(language)


def _reason(clue: Analysis, card: Analysis) -> WordRefusal | None:
    if clue.looks_like(card):
        if clue.whole == card.whole:
            return WordRefusal.CLUE_IS_SAME_WORD
        if not clue.family.isdisjoint(card.family):
            return WordRefusal.CLUE_IS_FORM
        if clue.whole in card.parts:
            return WordRefusal.CLUE_IS_PART
        if not clue.family.isdisjoint(card.parts):
            return WordRefusal.CLUE_IS_FORM_OF_PART
        if not clue.parts.isdisjoint(card.headwords):
            return WordRefusal.CLUE_IS_COMPOUND
    return WordRefusal.CLUE_IS_FORM if clue.is_kin_of(card) else None


def _primary(language: str) -> str:
    return language.replace("_", "-").partition("-")[0].lower()


_folded = lru_cache(maxsize=8192)(fold)
