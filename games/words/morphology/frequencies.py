"""How common a language's words are, from wordfreq's lists."""

import gzip
from array import array
from bisect import bisect_left
from importlib.metadata import distribution
from pathlib import Path

import msgpack

from games.words.morphology.spelling import unaccented

# Frequencies are on the Zipf scale: 6 is once in a thousand words, 3 once in a million.
# The lists end at 3, so everything rarer is given this one value.
RARE = 2.5


def list_file(language: str) -> Path:
    """Read without importing wordfreq, whose tokenizers would cost every process 7 MB."""
    name = f"wordfreq/data/small_{language}.msgpack.gz"
    return Path(str(distribution("wordfreq").locate_file(name)))


def bands(language: str) -> list[list[str]]:
    """One list of words for each centibel, the commonest first."""
    found: list[list[str]]
    _header, *found = msgpack.unpackb(gzip.decompress(list_file(language).read_bytes()))
    return found


class Frequencies:
    """Words are kept as sorted hashes, in a tenth of the memory that a dict would take."""

    def __init__(self, language: str) -> None:
        listed = bands(language)
        ranked = sorted((hash(word), band) for band, words in enumerate(listed) for word in words)
        self._hashes = array("q", (hashed for hashed, _ in ranked))
        self._centibels = array("H", (band for _, band in ranked))
        self.accented: dict[str, str] = {}  # the commonest word with accents, by its bare spelling
        for word in (word for words in listed for word in words if not word.isascii()):
            self.accented.setdefault(unaccented(word), word)

    def of(self, word: str) -> float:
        place = bisect_left(self._hashes, hash(word))
        if place < len(self._hashes) and self._hashes[place] == hash(word):
            return 9 - self._centibels[place] / 100
        return RARE
