"""Which card to guess, and when to stop."""

from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np

from bots.knowledge.encoder import Floats
from bots.knowledge.knowledge import Knowledge
from bots.play import inference
from bots.play.position import Position
from bots.style import BotStyle
from games.rules.actions import MoveType
from games.rules.keys import DoubleSidedKey, Identity

# The chance of an agent that it takes to guess again.
_SURE = {BotStyle.CAREFUL: 0.7, BotStyle.BOLD: 0.55}
_WHEN_BEHIND, _WHEN_COSTLY = -0.12, 0.1
_AGENTS_A_TURN = 1.8  # what a pair can expect to find
_ASSASSIN_COST = 2


class Odds(NamedTuple):
    agent: Floats
    assassin: Floats


def choose(position: Position, random: Random, style: BotStyle, knowledge: Knowledge) -> int | None:
    """None to end the turn."""
    chances = odds(position, knowledge)
    worth = np.round(chances.agent - _ASSASSIN_COST * chances.assassin, 4)
    cards = np.flatnonzero(position.open_to(position.party)).tolist()
    random.shuffle(cards)  # so that a clue which says nothing favours no place on the board
    best: int = max(cards, key=worth.__getitem__)
    may_stop = MoveType.END_TURN in position.view["you"]["can"]
    return None if may_stop and chances.agent[best] < _needed(position, style) else best


def odds(position: Position, knowledge: Knowledge) -> Odds:
    if position.is_duet:
        giver, (prior, assassin) = position.party.other, _duet_priors(position)
    else:
        giver, prior = position.party, _team_prior(position, position.agent)
        theirs = _team_prior(position, Identity(giver.other.value))
        prior = prior * (1 - inference.hinted(position, giver.other, theirs, knowledge))
        assassin = np.zeros_like(prior)  # nothing tells one card's chance from another's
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
    share = _agents_left(position, agent) / covers.count(None)
    return np.array([cover is agent if cover else share for cover in covers], np.float32)


def _agents_left(position: Position, agent: Identity) -> int:
    left = position.view["remaining"]
    by_identity = {Identity.RED: left["red"], Identity.BLUE: left["blue"]}
    return by_identity.get(agent, left["agents"]) or 0


def _needed(position: Position, style: BotStyle) -> float:
    bank, left = position.view["bank"], _agents_left(position, position.agent)
    if bank is None:
        theirs = _agents_left(position, Identity(position.party.other.value))
        return _SURE[style] + _WHEN_BEHIND * ((left > theirs + 1) + 2 * (theirs == 1))
    if bank["turns"] == 1:
        return 0  # what is not guessed now must be guessed in sudden death, where a miss loses
    is_behind = left > _AGENTS_A_TURN * (bank["turns"] - 1)
    return _SURE[style] + _WHEN_BEHIND * is_behind + _WHEN_COSTLY * (bank["mistakes"] == 0)
