"""Finding listed words in a short text, however they are disguised, and not inside others."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans("асеіјкмнорѕтухαεικνορτυυս", "aceijkmhopstyxaeikvoptuuu")
_STAND_INS = [str.maketrans("0134578@$!|", f"o{one}eastbasi{one}") for one in "il"]
_CAPITAL_WITHIN = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LETTERS = re.compile(r"[^\W\d_]+")
_SPELT_OUT = re.compile(r"(?<=\b\w) (?=\w\b)")
_ENTRY = re.compile(r"!?\*?[^\W\d_]+(?: [^\W\d_]+)*\*?")


class Filter:
    """An entry is a word or a phrase. `*` at either end stands for any letters, and `!` before it
    makes it an exception."""

    def __init__(self, entries: Iterable[str]) -> None:
        folded = [_folded(entry) for entry in entries]
        self._listed = _any_of(_stretchable(e) for e in folded if not e.startswith("!"))
        self._excepted = _any_of(e[1:] for e in folded if e.startswith("!"))

    def objects_to(self, text: str) -> bool:
        return any(self._listed.search(self._excepted.sub("", each)) for each in _readings(text))


def is_entry(line: str) -> bool:
    return bool(_ENTRY.fullmatch(_folded(line)))


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    either = "|".join(patterns).replace("*", r"\w*").replace(" ", " ?")
    return re.compile(rf"\b(?:{either})\b" if either else "(?!)")


def _stretchable(entry: str) -> str:
    """A letter may be repeated, but a doubled one not halved: Niger is a country."""
    runs = ((char, len(list(run))) for char, run in groupby(entry))
    return "".join(f"{char}{{{count},}}" if char.isalpha() else char for char, count in runs)


def _readings(text: str) -> Iterator[str]:
    """Lower-case words, with single spaces between them."""
    spellings = {_folded(text), _folded(_CAPITAL_WITHIN.sub(" ", text))}
    spellings |= {_bare(each) for each in spellings}
    spellings |= {_spelt(each, table) for each in spellings for table in _STAND_INS}
    for spelling in spellings:
        words = " ".join(_LETTERS.findall(spelling))
        yield from {words, _SPELT_OUT.sub("", words)}


def _folded(text: str) -> str:
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", visible).casefold()


def _bare(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return "".join(letters).translate(_LOOKALIKES)


def _spelt(text: str, stand_ins: dict[int, int]) -> str:
    """A number by itself is only a number."""
    return " ".join(w.translate(stand_ins) if _LETTERS.search(w) else w for w in text.split())
