"""Differences of spelling that do not make a different word."""

import re
import unicodedata

import regex

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_STROKES = str.maketrans("łøđıñ", "lodin")
# The tilde of ñ stays: in Spanish it is a letter of its own.
_ACCENT = re.compile("(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]")
_LONG_VOWEL = re.compile(r"([aeou])\1|i(e)")
_INNER_VOWEL = re.compile("(?<=.)[aeiouy]")
_TOKEN = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:#|\+\+)?")


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word.translate(_LIGATURES)))
    return unicodedata.normalize("NFC", bare)


def bare(word: str) -> str:
    """The word as someone types it on a keyboard that has none of its accents."""
    return unaccented(word).translate(_STROKES)


def shortened(word: str) -> str:
    """The word as a suffix may leave its vowels: zaak in zakelijk, nieve in nevar."""
    return _LONG_VOWEL.sub(r"\1\2", word).replace("ue", "o")


def skeleton(word: str) -> str:
    """The first letter and the consonants, which song and sing share."""
    return _INNER_VOWEL.sub("", word)


def tokens(text: str) -> list[str]:
    """The runs of letters and digits between spaces, hyphens and apostrophes. C# is one."""
    found: list[str] = _TOKEN.findall(text)
    return found
