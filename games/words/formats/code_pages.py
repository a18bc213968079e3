"""Reading a file that is not Unicode, in one of the encodings that its language used to have.

Most bytes mean something in every one of them, so a reading counts only if it spells words.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.words import recognising
from games.words.languages import UNKNOWN, primary
from games.words.lists import ListError
from games.words.refusals import WordRefusal

# The usual one first. Each name is both Python's and the one that people know.
_WESTERN = ("Windows-1252", "ISO-8859-15", "MacRoman", "IBM850")
_BY_LANGUAGES = {
    "pl cs sk hu sl hr bs ro sq": ("Windows-1250", "ISO-8859-2", "MacCentralEurope", "IBM852"),
    "tr az": ("Windows-1254", "MacTurkish", "IBM857"),
    "lt lv et": ("Windows-1257", "ISO-8859-4"),
    "ru uk be bg mk sr": ("Windows-1251", "KOI8-U", "IBM866", "MacCyrillic", "ISO-8859-5"),
    "el": ("Windows-1253", "ISO-8859-7", "MacGreek", "CP737"),
    "he yi": ("Windows-1255", "IBM862"),
    "ar fa ur": ("Windows-1256", "ISO-8859-6", "CP720"),
    "th": ("CP874",),
    "vi": ("Windows-1258",),
    "zh yue": ("GB18030", "CP950"),
    "ja": ("CP932", "EUC-JP"),
    "ko": ("CP949",),
}
_ENCODINGS = {code: names for codes, names in _BY_LANGUAGES.items() for code in codes.split()}
_IMPOSSIBLE = re.compile("[\x80-\x9f\ue000-\uf8ff]")
# What other alphabets, and Mac or DOS accents, look like when read as Windows-1252.
_NOT_WESTERN = re.compile(r"[\xc0-\xff]{4}|[a-z][ŽŠŸ]")
_SIGN_IN_A_WORD = re.compile(r"[^\W\d][‚ƒ„†‡ˆ‰˜¤¥¦¨¯±¶¸¹³¼½¾£¿¡§©®¬÷─-▓][^\W\d]|[¹³¼¾ˆ˜¸¯]")
_SAMPLE_CHARACTERS = 20_000


class Reading(NamedTuple):
    text: str
    encoding: str
    language: str
    known: float  # of its words that are not ASCII, the share that the language has
    spelt: float  # and the share that are in the language's letters
    words: int


def read(data: bytes, language: str, line: int) -> Reading:
    """`line` is the first that is not UTF-8."""
    language = primary(language)
    own = max(_readings(data, language), key=_merit, default=None)
    if own and own.known >= 0.5 and own.spelt >= 0.9:
        return own
    others = (reading for other in recognising.RECOGNISED for reading in _readings(data, other))
    rival = max(others, key=_merit, default=None)
    if rival and own and rival.text == own.text and rival.known:
        return own
    if rival and _is_convincing(rival) and rival.known > (own.known if own else 0):
        if language == UNKNOWN:
            return rival
        raise ListError(
            WordRefusal.FILE_IN_OTHER_LANGUAGE,
            language=language,
            encoding=rival.encoding,
            likely=rival.language,
        )
    if own and _is_credible(own):
        return own
    raise ListError(WordRefusal.FILE_ENCODING_UNKNOWN, line=line)


def _tells(word: str) -> bool:
    """Two letters, or one Chinese character, are a word in some language by chance."""
    return len(word.encode()) > 4 or len(word) > 2


def _merit(reading: Reading) -> float:
    return 2 * reading.known + reading.spelt


def _is_convincing(reading: Reading) -> bool:
    return reading.known * reading.words >= 2 and reading.known >= 0.25 and reading.spelt >= 0.9


def _is_credible(reading: Reading) -> bool:
    """Of a reading with few words that anyone knows, as a list of names or jargon has."""
    if reading.encoding == _WESTERN[0]:
        return not _NOT_WESTERN.search(reading.text)  # an English list borrows any accent
    if not recognising.is_recognised(reading.language):
        return True
    is_usual = reading.encoding == _encodings(reading.language)[0]
    return reading.spelt >= 0.9 and (reading.known >= 0.1 or (is_usual and reading.words < 10))


def _encodings(language: str) -> tuple[str, ...]:
    return _ENCODINGS.get(language, _WESTERN)


def _readings(data: bytes, language: str) -> Iterator[Reading]:
    for encoding in _encodings(language):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if _IMPOSSIBLE.search(text):
            continue
        sample = "\n".join(line for line in text.splitlines() if not line.isascii())
        if _SIGN_IN_A_WORD.search(sample := sample[:_SAMPLE_CHARACTERS]):
            continue
        words = [word for word in recognising.words_in(sample) if not word.isascii()]
        words = words[: recognising.MAX_SAMPLE]
        if not words or not recognising.is_recognised(language):
            yield Reading(text, encoding, language, 0, 1, len(words))
            return
        vocabulary = recognising.vocabulary(language)
        known = sum(_tells(word) and vocabulary.knows(word) for word in words) / len(words)
        spelt = sum(map(vocabulary.can_spell, words)) / len(words)
        yield Reading(text, encoding, language, known, spelt, len(words))
