"""Words and their senses as vectors. The table's words are encoded once, and kept in a file."""

import os
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from bots.knowledge.dictionary import Dictionary
from bots.knowledge.encoder import Encoder, Floats


class Meanings:
    """`words` has a row for each of the table's numbers, and a last one of zeros."""

    def __init__(
        self,
        encoder: Encoder,
        dictionary: Dictionary | None,
        words: Sequence[str],
        cards: Sequence[str],
        folder: Path,
    ) -> None:
        self._encoder, self._dictionary = encoder, dictionary
        senses = {card: self._sense_texts(card) for card in cards}
        vectors = self._kept(
            [*words, *(text for texts in senses.values() for text in texts)], folder
        )
        self.words: Floats = np.concatenate([vectors[: len(words)], np.zeros_like(vectors[:1])])
        self.middle: Floats = self.words.mean(axis=0)
        ends = np.cumsum([len(texts) for texts in senses.values()])
        of_senses = vectors[len(words) :].copy()  # or it would keep all of `vectors` in memory
        self._senses = dict(zip(senses, np.split(of_senses, ends), strict=False))
        # Players' own words, which come again with every move of their game.
        self.of_word = lru_cache(maxsize=4096)(self._encode_word)
        self._senses_of_own = lru_cache(maxsize=1024)(self._encode_senses)

    def senses(self, card: str) -> Floats:
        return self._senses[card] if card in self._senses else self._senses_of_own(card)

    def _encode_word(self, word: str) -> Floats:
        vector: Floats = self._encoder.encode([word])[0]
        return vector

    def _encode_senses(self, card: str) -> Floats:
        return self._encoder.encode(self._sense_texts(card))

    def _sense_texts(self, card: str) -> list[str]:
        return self._dictionary.senses(card) if self._dictionary else []

    def _kept(self, texts: list[str], folder: Path) -> Floats:
        """The file is named for its texts, so a changed table is encoded anew."""
        file = folder / f"{sha256(chr(10).join(texts).encode()).hexdigest()[:20]}.npy"
        try:
            vectors: Floats = np.load(file)
        except (OSError, ValueError, EOFError):
            vectors = self._encoder.encode(texts)
            folder.mkdir(parents=True, exist_ok=True)
            partial = file.with_suffix(f".{os.getpid()}.npy")
            np.save(partial, vectors)
            partial.replace(file)
        return vectors
