"""What WordNet says of an English word."""

from functools import cache, lru_cache

from games.words.morphology.wordnet import WordNet

MAX_SENSES = 8
_JOINED = str.maketrans("", "", "_- ")


class Dictionary:
    def __init__(self) -> None:
        self._wordnet = WordNet()
        self._joined = {entry.translate(_JOINED) for entry in self._wordnet.entries()}
        self.explanation = lru_cache(maxsize=1024)(self._explanation)

    def senses(self, word: str) -> list[str]:
        definitions = self._wordnet.definitions(word.replace(" ", "_"))
        return [f"{word}: {definition}" for definition in definitions[:MAX_SENSES]]

    def is_compound(self, one: str, other: str) -> bool:
        return one + other in self._joined or other + one in self._joined

    def _explanation(self, word: str) -> set[str]:
        return self._wordnet.explanation(word.replace(" ", "_"), every_sense=True)


@cache
def english() -> Dictionary:
    return Dictionary()
