"""Which clue to give: the one of which a reader like the bot would make the most, safely."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.knowledge.encoder import Floats
from bots.knowledge.knowledge import Knowledge
from bots.play import inference
from bots.play.position import Mask, Position
from bots.play.stakes import stakes_of
from bots.style import BotStyle
from games.rules.keys import Identity
from games.words import referee

MAX_COUNT = 4
# The chance that a reader must have of picking each further card that a clue is for.
_CLEAR = {BotStyle.CAREFUL: 0.45, BotStyle.BOLD: 0.33}
_OPPONENT_COST = 1.3
_HINTED_BEFORE = 0.4  # how much less an agent is worth that an earlier clue has pointed at


class Choice(NamedTuple):
    word: str
    meant: tuple[int, ...]


def choose(position: Position, style: BotStyle, knowledge: Knowledge) -> Choice:
    visible = [c["word"] for c in position.view["cards"] if c["word"] and not c["covered"]]
    language = position.view["options"]["language"]
    said = [clue.word for clue in position.clues]
    for choice in _best_first(position, style, knowledge):
        # Strictly, whatever the room allows. A form of an earlier clue counts as a repeat.
        if not _shares_a_word(choice.word, visible) and not referee.judge(
            choice.word, visible + said, language=language, strict=True
        ):
            return choice
    raise AssertionError("every word of the language is on the table")


def card_to_cover(position: Position, knowledge: Knowledge) -> int:
    """Its agent that is hardest to join to others; alone, the blue one that is most in the way."""
    is_open = position.open_to(position.party)
    agents = position.on_key(position.agent) & is_open
    words = knowledge.clues_for([position.cards[card] for card in np.flatnonzero(agents).tolist()])
    scores = knowledge.scores(words, position.cards)
    closeness = [
        np.minimum(scores[:, [card]], scores[:, agents & (np.arange(len(agents)) != card)])
        for card in range(len(agents))
    ]
    if position.view["options"]["cooperative"]:
        blue = np.flatnonzero(position.on_key(Identity.BLUE) & is_open)
        return int(max(blue, key=lambda card: closeness[card].max()))
    return int(min(np.flatnonzero(agents), key=lambda card: closeness[card].max(initial=-np.inf)))


def _best_first(position: Position, style: BotStyle, knowledge: Knowledge) -> Iterator[Choice]:
    is_open = position.open_to(position.party.other if position.is_duet else position.party)
    agents = np.flatnonzero(position.on_key(position.agent) & is_open)
    words = knowledge.clues_for([position.cards[card] for card in agents.tolist()])
    scores = knowledge.scores(words, position.cards).astype(np.float64) * knowledge.confidence
    pull = np.exp(scores - scores[:, is_open].max(axis=1, keepdims=True))
    targets = agents[np.argsort(-pull[:, agents], axis=1, kind="stable")[:, :MAX_COUNT]]

    # A reader takes the targets in order, and each time may be drawn to a wrong card instead.
    target_pull = np.take_along_axis(pull, targets, axis=1)
    costs = _costs(position, style, is_open)
    wrong, harm = pull @ (costs > 0), pull @ costs
    total = target_pull + wrong[:, None]
    right = target_pull / total
    reached = np.cumprod(right, axis=1)
    worth = _worth(position, knowledge)[targets]
    values = np.cumsum(reached * worth - reached / right * harm[:, None] / total, axis=1)
    values[:, 1:][right[:, 1:] < _CLEAR[style]] = -np.inf

    counts = values.argmax(axis=1) + 1
    for row in np.argsort(-np.round(values.max(axis=1), 4), kind="stable"):
        yield Choice(words[row], tuple(targets[row, : counts[row]].tolist()))


def _costs(position: Position, style: BotStyle, is_open: Mask) -> Floats:
    assert position.key
    stakes = stakes_of(position, style)
    known = {
        position.agent: 0,
        Identity.BYSTANDER: stakes.other,
        Identity.ASSASSIN: stakes.assassin,
    }
    costs = np.array([known.get(identity, _OPPONENT_COST) for identity in position.key], np.float32)
    return costs * is_open


def _worth(position: Position, knowledge: Knowledge) -> Floats:
    agents = position.on_key(position.agent).astype(np.float32)
    return 1 - _HINTED_BEFORE * inference.hinted(position, position.party, agents, knowledge)


def _shares_a_word(clue: str, visible: list[str]) -> bool:
    """The referee passes what only looks alike, but players take it for cheating."""
    clue = clue.casefold()
    return any(
        min(len(clue), len(card)) >= 4 and (clue in card or card in clue)
        for card in map(str.casefold, visible)
    )
