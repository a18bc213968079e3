"""A player's word list, once its entries are separate."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from contract.problems import InvalidValue
from games.words.refusals import WordRefusal

MAX_WORD_LENGTH = 40
MAX_WORDS = 5000

# Soft hyphens, byte order marks, zero-width spaces and direction marks come along with a paste.
_INVISIBLE = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Persian, Indic scripts and emoji are spelt with joiners, so these go only from a word's ends.
_JOINERS = "\u200c\u200d"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_EXAMPLES_IN_A_NOTE = 5


class ListError(InvalidValue):
    """A list cannot be used; the message tells the player why."""


class ListTooLarge(ListError):
    """A list is past one of the size limits."""


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    notes: tuple[str, ...]


def tidy(entries: Iterable[str]) -> WordList:
    """Keep the first spelling of each usable entry, in order, and note what was dropped."""
    words: dict[str, str] = {}
    blanks = 0
    duplicates: list[str] = []
    too_long: list[str] = []
    unprintable: list[str] = []
    for entry in entries:
        word = trim(entry)
        if not word:
            blanks += 1
        elif _UNPRINTABLE.search(word):
            unprintable.append(word)
        elif len(word) > MAX_WORD_LENGTH:
            too_long.append(word)
        elif (key := fold(word)) in words:
            duplicates.append(word)
        elif len(words) == MAX_WORDS:
            raise ListTooLarge(WordRefusal.TOO_MANY_WORDS, limit=MAX_WORDS)
        else:
            words[key] = word

    notes = [f"Dropped {_entries(blanks)} left blank."] if blanks else []
    for dropped, reason in (
        (duplicates, "already in the list"),
        (too_long, f"longer than {MAX_WORD_LENGTH} characters"),
        (unprintable, "with control or unreadable characters"),
    ):
        if dropped:
            notes.append(f"Dropped {_entries(len(dropped))} {reason}: {examples(dropped)}.")
    return WordList(tuple(words.values()), tuple(notes))


def trim(entry: str) -> str:
    """The entry in composed form, without invisible characters or stray spaces."""
    spaced = " ".join(_INVISIBLE.sub("", entry).split())
    return _normal("NFC", spaced.strip(_JOINERS + " "))


def fold(word: str) -> str:
    """The key under which two spellings are one word. Accents count: ANO is not AÑO."""
    if word.isascii():
        return " ".join(word.lower().split())
    plain = _normal("NFKC", trim(word)).replace("’", "'")
    # Turkish İ folds to an i and a dot, and dotless ı has the same capital as i.
    return _normal("NFC", plain.upper().casefold().replace("i\u0307", "i"))


def examples(entries: Sequence[str]) -> str:
    """The first few entries, quoted and made safe to store and show."""
    shown = [
        _UNPRINTABLE.sub("?", entry[:MAX_WORD_LENGTH]) + "…" * (len(entry) > MAX_WORD_LENGTH)
        for entry in entries[:_EXAMPLES_IN_A_NOTE]
    ]
    rest = len(entries) - len(shown)
    return ", ".join(f"'{entry}'" for entry in shown) + (f" and {rest} more" if rest else "")


def _normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    # Sorting a run of accents takes quadratic time, and text this long is no word anyway.
    return text if len(text) > 10 * MAX_WORD_LENGTH else unicodedata.normalize(form, text)


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count} entries"
