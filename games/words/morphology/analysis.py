"""A card or a clue, taken apart into the words it is made from."""

from collections.abc import Iterable
from functools import lru_cache
from threading import Lock
from typing import Protocol

from games.words.languages import UNKNOWN
from games.words.morphology.affixes import Affixes
from games.words.morphology.characters import Japanese
from games.words.morphology.english import English
from games.words.morphology.grammars import DUTCH, FRENCH, GERMAN, SPANISH
from games.words.morphology.inflections import Inflections, has_table
from games.words.morphology.spelling import bare, shortened, skeleton, tokens, unaccented
from games.words.same_word import fold

_GRAMMARS = {grammar.language: grammar for grammar in (DUTCH, FRENCH, GERMAN, SPANISH)}
# Those whose derivations are known too. Many more have a table of forms.
LANGUAGES = frozenset({"en", *_GRAMMARS})


class Morphology(Protocol):
    def respelt(self, word: str) -> str:
        """The word with its accents put right: música, for musica."""

    def is_unknown(self, word: str) -> bool:
        """Whether there is a dictionary, and it lacks the word."""

    def headwords(self, word: str) -> set[str]:
        """The word and what it is a form of: mice, mouse."""

    def relatives(self, word: str) -> set[str]:
        """Its kin that no suffix accounts for: sing, for song."""

    def bases(self, word: str) -> set[str]:
        """What it is without its last suffix: luck, for lucky."""

    def parts(self, word: str) -> set[str]:
        """What it is a compound of: rain and bow."""


_WORDS_ALONE = Inflections(UNKNOWN)
_loaded: dict[str, Morphology] = {}
_loading = Lock()


def is_loaded(language: str) -> bool:
    return language in _loaded or not _has_resources(language)


def morphology(language: str) -> Morphology:
    if not is_loaded(language):
        with _loading:
            if language not in _loaded:
                _loaded[language] = _load(language)
    return _loaded.get(language, _WORDS_ALONE)


def _has_resources(language: str) -> bool:
    return language == "ja" or has_table(language)


def _load(language: str) -> Morphology:
    if language == "en":
        return English()
    if language == "ja":
        return Japanese()
    return Affixes(_GRAMMARS[language]) if language in _GRAMMARS else Inflections(language)


class Analysis:
    """The cheap facts about a word come at once; the rest wait until a clue looks like a card."""

    __slots__ = (
        "_bare",
        "_built",
        "_letters",
        "_onsets",
        "_relatives",
        "_rules",
        "_skeleton",
        "_tokens",
        "headwords",
        "whole",
    )

    def __init__(self, text: str, rules: Morphology, language: str = UNKNOWN) -> None:
        self._rules = rules
        pieces = tokens(fold(text, language))
        self.whole = rules.respelt("".join(pieces))
        self.headwords = tuple(rules.headwords(self.whole)) if pieces else ()
        if len(pieces) > 1 and language not in LANGUAGES:
            # The table has м'ячі with its apostrophe, and a Turkish name's ending follows one.
            found = rules.headwords(fold(text, language))
            self.headwords += tuple("".join(tokens(headword)) for headword in found)
        # Empty in the languages whose lexicon respells a word and weighs its readings itself.
        self._bare = bare(self.whole) if language not in LANGUAGES else ""
        self._tokens = tuple(
            headword
            for piece in pieces
            if len(pieces) > 1 and len(piece) > 1
            for headword in rules.headwords(rules.respelt(piece))
        )
        spellings = {unaccented(word) for word in (*self.headwords, *self._tokens)}
        spellings |= {shortened(word) for word in spellings if len(word) > 3}
        self._letters = " ".join(spellings)
        # A final e gives way to a suffix, as in icy.
        self._onsets = tuple({(word.removesuffix("e") or word)[:3] for word in spellings})
        self._skeleton = skeleton(self.whole)[:2]
        self._built: tuple[frozenset[str], frozenset[str]] | None = None
        self._relatives: tuple[str, ...] | None = None

    def looks_like(self, other: "Analysis") -> bool:
        """A quick test that passes whenever one word could be built on the other."""
        for onset in self._onsets:
            if onset in other._letters:
                return True
        for onset in other._onsets:  # noqa: SIM110 (a generator doubles the cost of a clue)
            if onset in self._letters:
                return True
        return False

    def is_form_of(self, other: "Analysis") -> bool:
        if self.family.isdisjoint(other.family):
            return False
        if not self._bare or self.whole in other.family or other.whole in self.family:
            return True
        # Only a third word links them. The card STATO is a state, and erano no form of that.
        return self.whole[:3] in other.whole or other.whole[:3] in self.whole

    def is_typed_bare(self, other: "Analysis") -> bool:
        """Whether one is no word, but the other without its accents: zaba, and not laska."""
        if not self._bare or self._bare != other._bare:
            return False
        plain = [each.whole for each in (self, other) if each.whole.replace("ı", "i") == self._bare]
        return any(map(self._rules.is_unknown, plain))

    def is_kin_of(self, other: "Analysis") -> bool:
        """Whether a dictionary links the two, though no rule does: song and sing."""
        if self.whole[:1] != other.whole[:1]:
            return False
        if self.whole[:2] != other.whole[:2] and not (
            self._skeleton.startswith(other._skeleton) or other._skeleton.startswith(self._skeleton)
        ):
            return False
        return self._names(other) or other._names(self)

    def _names(self, other: "Analysis") -> bool:
        if self._relatives is None:
            self._relatives = tuple(set().union(*map(self._rules.relatives, self.headwords)))
        return any(word in self._relatives for word in other.headwords)

    @property
    def family(self) -> frozenset[str]:
        """Its headwords, and the words that they are derived from."""
        return self._build()[0]

    @property
    def parts(self) -> frozenset[str]:
        """The families of the words in a compound or a phrase."""
        return self._build()[1]

    def _build(self) -> tuple[frozenset[str], frozenset[str]]:
        if self._built is None:
            family = self._with_bases(self.headwords)
            parts = self._with_bases(self._tokens)
            unsplit = set(parts or family)
            for _ in range(2):
                found = {part for word in unsplit for part in self._rules.parts(word)}
                unsplit = self._with_bases(found) - parts
                parts |= unsplit
            self._built = frozenset(family), frozenset(parts)
        return self._built

    def _with_bases(self, words: Iterable[str]) -> set[str]:
        family = set(words)
        latest = set(family)
        for _ in range(2):
            bases = {base for word in latest for base in self._rules.bases(word)}
            latest = bases - family
            family |= latest
        return family


@lru_cache(maxsize=8192)
def analyse(text: str, language: str) -> Analysis:
    return Analysis(text, morphology(language), language)
