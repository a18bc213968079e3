"""The model-written table of associations, as a graph of words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from games.words.morphology.analysis import analyse
from games.words.morphology.spelling import unaccented

Numbers = NDArray[np.int64]

NEIGHBOURS = 64
_HALF_STRENGTH_AT = 20  # a word's associations are listed strongest first
_BACKWARDS = 0.7


class Associations:
    """Words are numbered. The last number stands for any word that the table lacks."""

    def __init__(self, language: str, names: Sequence[str]) -> None:
        self._language = language
        lines = [line for name in names for line in _read(name)]
        spellings = Counter(word for _, listed in lines for word in listed)
        # Heads come last, since the packs' capitals have lost the ß.
        by_key: dict[str, str] = {}
        for word in (*(word for word, _ in spellings.most_common()), *(head for head, _ in lines)):
            by_key.setdefault(word.casefold(), word)
        self.words = sorted(by_key.values())
        self.unknown = len(self.words)
        self._numbers = {word.casefold(): number for number, word in enumerate(self.words)}
        self._unaccented = {unaccented(key): number for key, number in self._numbers.items()}

        self._listed_for: dict[int, dict[int, float]] = defaultdict(dict)
        self.times_listed: NDArray[np.float32] = np.zeros(self.unknown + 1, np.float32)
        for head, listed in lines:
            strengths = self._listed_for[self._numbers[head.casefold()]]
            for rank, number in enumerate(self._numbers[word.casefold()] for word in listed):
                strengths[number] = max(
                    strengths.get(number, 0), 1 / (1 + rank / _HALF_STRENGTH_AT)
                )
                self.times_listed[number] += 1
        self._link_both_ways()

    def number(self, word: str) -> int:
        """Of the word, or else of what it is a form or a lazy spelling of."""
        key = word.casefold()
        if key in self._numbers:
            return self._numbers[key]
        forms = (key, *sorted(analyse(word, self._language).headwords))
        numbers = (self._unaccented.get(unaccented(form)) for form in forms)
        return next((number for number in numbers if number is not None), self.unknown)

    def listed(self, heads: Numbers, words: Numbers) -> NDArray[np.float32]:
        """How early each word is listed for each head: from 1 down, and 0 if it is not."""
        lines, columns = [self._listed_for.get(head, {}) for head in heads], words.tolist()
        return np.array([[line.get(word, 0) for word in columns] for line in lines], np.float32)

    def has_line(self, word: int) -> bool:
        return word in self._listed_for

    def _link_both_ways(self) -> None:
        """Each word's strongest links, padded with the unknown word at no strength."""
        links: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for head, strengths in self._listed_for.items():
            for word, strength in strengths.items():
                links[head][word] += strength
                links[word][head] += strength * _BACKWARDS
        self.neighbours = np.full((self.unknown + 1, NEIGHBOURS), self.unknown, np.int32)
        self.strengths: NDArray[np.float32] = np.zeros((self.unknown + 1, NEIGHBOURS), np.float32)
        for word, linked in links.items():
            linked.pop(word, None)
            best = sorted(linked, key=lambda other: (-linked[other], other))[:NEIGHBOURS]
            self.neighbours[word, : len(best)] = best
            self.strengths[word, : len(best)] = [linked[other] for other in best]


def _read(name: str) -> Iterator[tuple[str, list[str]]]:
    text = (files("bots.knowledge") / "tables" / f"{name}.txt").read_text(encoding="utf-8")
    for line in text.splitlines():
        head, _, listed = line.partition(": ")
        yield head, listed.split()
