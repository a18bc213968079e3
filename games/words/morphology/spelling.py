"""Differences of spelling that do not make a different word."""

import re
import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
# The tilde of ñ stays: in Spanish it is a letter of its own.
_ACCENT = re.compile("(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]")
_LONG_VOWEL = re.compile(r"([aeou])\1|i(e)")
_INNER_VOWEL = re.compile("(?<=.)[aeiouy]")
_TOKEN = re.compile(r"[^\W_]+")


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word.translate(_LIGATURES)))
    return unicodedata.normalize("NFC", bare)


def shortened(word: str) -> str:
    """The word as a suffix may leave its vowels: zaak in zakelijk, nieve in nevar."""
    return _LONG_VOWEL.sub(r"\1\2", word).replace("ue", "o")


def skeleton(word: str) -> str:
    """The first letter and the consonants, which song and sing share."""
    return _INNER_VOWEL.sub("", word)


def tokens(text: str) -> list[str]:
    """The runs of letters and digits between spaces, hyphens and apostrophes."""
    return _TOKEN.findall(text)
