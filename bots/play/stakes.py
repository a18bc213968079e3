"""What a wrong pick costs, counted in agents. A side that is ahead has more to lose."""

from math import exp, sqrt
from typing import NamedTuple

from bots.play.position import Position
from bots.style import BotStyle
from games.rules.keys import Identity

_AGENTS_A_TURN = 1.55  # what a pair finds, on average
_CAUTION = {BotStyle.CAREFUL: 1.3, BotStyle.BOLD: 0.7}
_MOST = 12


class Stakes(NamedTuple):
    assassin: float
    other: float  # a bystander, or in the team editions either that or an opponent


def stakes_of(position: Position, style: BotStyle) -> Stakes:
    left, bank = position.agents_left(position.agent), position.view["bank"]
    lead: float
    if bank is None:
        theirs = position.agents_left(Identity(position.party.other.value))
        lead, turns, other = theirs - left, min(left, theirs) / _AGENTS_A_TURN, 0.6
    else:
        lead, turns = _AGENTS_A_TURN * bank["turns"] + 1 - left, bank["turns"]
        # While mistakes are left, a bystander takes only the token that the turn costs anyway.
        other = 0.05 if bank["mistakes"] else _AGENTS_A_TURN
    # The assassin takes the whole chance of winning, to which one more agent would add a little.
    now, with_one_more = (_chance(lead + more, turns) for more in (0, 1))
    assassin = min(now / max(with_one_more - now, 1e-9), _MOST)
    return Stakes(assassin * _CAUTION[style], other * _CAUTION[style])


def _chance(lead: float, turns: float) -> float:
    return 1 / (1 + exp(-lead / (0.6 + 0.5 * sqrt(turns))))
