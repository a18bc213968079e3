"""Which card to guess, and when to stop."""

from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np

from bots.knowledge.encoder import Floats
from bots.knowledge.knowledge import Knowledge
from bots.play import inference
from bots.play.position import Position
from bots.play.stakes import stakes_of
from bots.style import BotStyle
from games.rules.actions import MoveType
from games.rules.keys import DoubleSidedKey, Identity

# Below this chance of an agent, a guess is hardly better than one made blind.
_UNSURE = {BotStyle.CAREFUL: 0.44, BotStyle.BOLD: 0.4}


class Odds(NamedTuple):
    agent: Floats
    assassin: Floats


def choose(position: Position, random: Random, style: BotStyle, knowledge: Knowledge) -> int | None:
    """None to end the turn."""
    chances = odds(position, knowledge)
    stakes, misses = stakes_of(position, style), 1 - chances.agent - chances.assassin
    worth = np.round(chances.agent - stakes.assassin * chances.assassin - stakes.other * misses, 4)
    cards = np.flatnonzero(position.open_to(position.party)).tolist()
    random.shuffle(cards)  # so that a clue which says nothing favours no place on the board
    best: int = max(cards, key=worth.__getitem__)
    bank = position.view["bank"]
    # What is not guessed with the last token is left for sudden death, where any miss loses.
    is_last_chance = bank is not None and bank["turns"] == 1
    if is_last_chance or MoveType.END_TURN not in position.view["you"]["can"]:
        return best
    return best if worth[best] > 0 and chances.agent[best] >= _UNSURE[style] else None


def odds(position: Position, knowledge: Knowledge) -> Odds:
    if position.is_duet:
        giver, (prior, assassin) = position.party.other, _duet_priors(position)
    else:
        giver, prior = position.party, _team_prior(position, position.agent)
        theirs = _team_prior(position, Identity(giver.other.value))
        prior = prior * (1 - inference.hinted(position, giver.other, theirs, knowledge))
        others = position.open_to(giver).sum() - position.agents_left(position.agent)
        assassin = np.full_like(prior, 1 / others)
    meant = inference.hinted(position, giver, prior, knowledge)
    agent = (meant + (1 - meant) * prior) * (1 - inference.warned_off(position, giver, knowledge))
    return Odds(agent, (1 - agent) * assassin)


def _duet_priors(position: Position) -> Odds:
    """The other key, as far as this one and the guesses tell. `assassin` is for a non-agent."""
    assert position.key
    key, found = position.key, position.found[position.party]
    left = DoubleSidedKey.pairs - Counter((key[card], other) for card, other in found.items())
    agent, assassin = np.zeros((2, len(key)), np.float32)
    for card, own in enumerate(key):
        if card in found:
            agent[card] = found[card] is Identity.AGENT
            continue
        others = left[own, Identity.BYSTANDER] + left[own, Identity.ASSASSIN]
        agent[card] = left[own, Identity.AGENT] / (left[own, Identity.AGENT] + others)
        assassin[card] = left[own, Identity.ASSASSIN] / max(others, 1)
    return Odds(agent, assassin)


def _team_prior(position: Position, agent: Identity) -> Floats:
    covers = [card["covered"] for card in position.view["cards"]]
    share = position.agents_left(agent) / covers.count(None)
    return np.array([cover is agent if cover else share for cover in covers], np.float32)
