"""Which cards the clues so far were probably meant for."""

import numpy as np

from bots.knowledge.encoder import Floats
from bots.knowledge.knowledge import Knowledge
from bots.play.position import GivenClue, Position
from games.rules.seats import Party

_TAKEN_FOR_UNLIMITED = 2


def hinted(position: Position, giver: Party, prior: Floats, knowledge: Knowledge) -> Floats:
    """For each card, the chance that some clue of the giver meant it.

    `prior` is its chance of being the giver's agent, clues aside: 1 or 0 once it has been guessed.
    So a clue whose cards have been found points at nothing more, and one that led to a bystander
    points at the next best.
    """
    missed = np.ones_like(prior)
    for clue in position.clues:
        if clue.party is giver and clue.count != 0:
            weights = _pull(position, clue, knowledge) * prior
            missed *= 1 - _among(weights, clue.count or _TAKEN_FOR_UNLIMITED)
    return 1 - missed


def warned_off(position: Position, giver: Party, knowledge: Knowledge) -> Floats:
    """A clue for 0 names what to avoid."""
    missed = np.ones(len(position.cards), np.float32)
    for clue in position.clues:
        if clue.party is giver and clue.count == 0:
            missed *= 1 - _among(_pull(position, clue, knowledge), 1)
    return 1 - missed


def _pull(position: Position, clue: GivenClue, knowledge: Knowledge) -> Floats:
    (scores,) = knowledge.scores([clue.word], position.cards)
    pull: Floats = np.exp(scores - scores.max()) * clue.visible
    return pull


def _among(weights: Floats, count: int) -> Floats:
    """Each card's chance to be in a set of `count`, drawn in proportion to its weights' product."""
    count = min(count, int(np.count_nonzero(weights)))
    if count == 0:
        return np.zeros_like(weights)
    # sums[card, k] adds up the products of all sets of k other cards.
    sums = np.zeros((len(weights), count))
    sums[:, 0] = 1
    for card, weight in enumerate(weights):
        others = np.arange(len(weights)) != card
        sums[others, 1:] += weight * sums[others, :-1]
    shares = weights * sums[:, -1]
    chances: Floats = (count * shares / shares.sum()).astype(np.float32)
    return chances
