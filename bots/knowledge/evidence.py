"""The signs that a clue goes with a word. Each is a matrix, with a row for each clue."""

from collections.abc import Sequence

import numpy as np

from bots.knowledge.associations import Associations, Numbers
from bots.knowledge.dictionary import Dictionary
from bots.knowledge.encoder import Floats, unit
from bots.knowledge.meanings import Meanings

Signs = dict[str, Floats]

_ITS_NAME = 2


def from_table(table: Associations, clues: Numbers, words: Numbers) -> Signs:
    of_words = np.zeros((table.unknown + 1, len(words)), np.float32)
    for column, word in enumerate(words):
        of_words[table.neighbours[word], column] = table.strengths[word]
    listed, lists = table.listed(words, clues).T, table.listed(clues, words)
    # A picture can be named outright.
    listed[(clues[:, None] == words) & (words != table.unknown)] = _ITS_NAME
    # A neighbour in common counts for less when it is everyone's neighbour.
    near = table.neighbours[clues]
    telling = (table.strengths[clues] / np.sqrt(1 + table.times_listed[near])).astype(np.float32)
    shared = np.einsum("cn,cnw->cw", unit(telling), of_words[near])
    shared /= np.maximum(np.linalg.norm(of_words, axis=0), 1e-9)
    has_line = np.array([table.has_line(word) for word in words], np.float32)
    return {
        "word lists clue": listed,
        "clue lists word": lists,
        "linked": (listed + lists > 0).astype(np.float32),
        "shared neighbours": np.sqrt(shared),
        "word has a line": np.tile(has_line, (len(clues), 1)),
    }


def from_dictionary(dictionary: Dictionary, clues: Sequence[str], words: Sequence[str]) -> Signs:
    explained = [dictionary.explanation(word) for word in words]
    compound = [[dictionary.is_compound(clue, word) for word in words] for clue in clues]
    return {
        "defines word": np.array(
            [[clue in each for each in explained] for clue in clues], np.float32
        ),
        "compound": np.array(compound, np.float32),
    }


def from_meanings(
    meanings: Meanings,
    table: Associations,
    clues: tuple[Sequence[str], Numbers],
    words: tuple[Sequence[str], Numbers],
) -> Signs:
    clue, word = (_vectors(meanings, table, *each) for each in (clues, words))
    around_clue, around_word = (
        _around(meanings, table, clue, clues[1]),
        _around(meanings, table, word, words[1]),
    )
    alike = clue @ word.T
    by_word = _nearest_neighbours(meanings, table, words[1], clue, alike.T)
    by_clue = _nearest_neighbours(meanings, table, clues[1], word, alike)
    senses = [(clue @ meanings.senses(each).T).max(axis=1, initial=-1) for each in words[0]]
    return {
        "alike": alike,
        "best sense": np.maximum(np.stack(senses, axis=1), alike * 0.8),
        "word's nearest": by_word[..., -1].T,
        "clue's nearest": by_clue[..., -1],
        "clue's nearest three": by_clue.mean(axis=-1),
        "around both": around_clue @ around_word.T,
        "around word": clue @ around_word.T,
        "near everything": np.broadcast_to(around_word @ meanings.middle, alike.shape),
    }


def likeness_to_all(
    meanings: Meanings, table: Associations, words: Sequence[str], numbers: Numbers
) -> Floats:
    """A rough measure, which is cheap enough for every word of the table: a row for each."""
    around = _around(meanings, table, _vectors(meanings, table, words, numbers), numbers)
    likeness: Floats = meanings.words @ (around - meanings.middle).T
    return likeness


def _vectors(
    meanings: Meanings, table: Associations, texts: Sequence[str], numbers: Numbers
) -> Floats:
    vectors = meanings.words[numbers]
    for row in np.flatnonzero(numbers == table.unknown).tolist():
        vectors[row] = meanings.of_word(texts[row])
    return vectors


def _around(meanings: Meanings, table: Associations, vectors: Floats, numbers: Numbers) -> Floats:
    """The middle of each word and its neighbours."""
    near = [table.strengths[n] @ meanings.words[table.neighbours[n]] for n in numbers]
    return unit(vectors + np.stack(near))


def _nearest_neighbours(
    meanings: Meanings, table: Associations, numbers: Numbers, others: Floats, alike: Floats
) -> Floats:
    """For each numbered word and each other, its neighbours' three best likenesses, rising."""
    distinct, places = np.unique(table.neighbours[numbers], return_inverse=True)
    likeness = (meanings.words[distinct] @ others.T)[places.reshape(len(numbers), -1)]
    with_itself = np.concatenate([likeness, alike[:, None, :]], axis=1).swapaxes(1, 2)
    best: Floats = np.sort(with_itself, axis=-1)[..., -3:]
    return best
