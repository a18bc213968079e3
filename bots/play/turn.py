"""A bot's move: a function of its seat's view, the public events and a seed, and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple
from zlib import crc32

from bots.knowledge.knowledge import Knowledge
from bots.play import clues, guessing
from bots.play.position import position_of
from bots.style import BotStyle
from games.rules.actions import Move, MoveType
from games.schemas.events import EventView
from games.schemas.game import GameView


class Decision(NamedTuple):
    move: Move
    meant: tuple[int, ...] = ()  # by a clue


def decide(
    view: GameView, events: Sequence[EventView], seed: int, style: BotStyle, knowledge: Knowledge
) -> Decision:
    """For a seat whose turn it is."""
    position, can, version = position_of(view, events), view["you"]["can"], view["version"]
    if MoveType.COVER in can:
        card = clues.card_to_cover(position, knowledge)
        return Decision(Move(MoveType.COVER, card=card, version=version))
    if MoveType.CLUE in can:
        word, meant = clues.choose(position, style, knowledge)
        return Decision(Move(MoveType.CLUE, word, len(meant), version=version), meant)
    guess = guessing.choose(position, Random(seed), style, knowledge)
    if guess is None:
        return Decision(Move(MoveType.END_TURN, version=version))
    return Decision(Move(MoveType.GUESS, card=guess, version=version))


def seed_of(view: GameView) -> int:
    """From the faces alone, so that everyone who is dealt one board meets the same bot."""
    return crc32(" ".join(card["word"] or card["image"] or "" for card in view["cards"]).encode())
