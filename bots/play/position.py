"""What a seat knows, gathered from its view and the public log."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bots.knowledge.cards import Card, card_of
from games.rules.events import EventType
from games.rules.keys import Identity
from games.rules.seats import SIDE_OF, TEAM_AT, Party, Seat
from games.schemas.events import EventView
from games.schemas.game import GameView

Mask = NDArray[np.bool_]

_PARTY_AT = SIDE_OF | TEAM_AT


@dataclass(frozen=True)
class GivenClue:
    party: Party
    word: str
    count: int | None  # None for unlimited
    visible: Mask  # what its guessers could choose from at the time


@dataclass(frozen=True)
class Position:
    view: GameView
    cards: Sequence[Card]
    party: Party  # for whom the seat plays this turn
    key: Sequence[Identity] | None
    clues: Sequence[GivenClue]
    found: dict[Party, dict[int, Identity]]  # what each party's guesses turned out to be

    @property
    def is_duet(self) -> bool:
        return self.view["bank"] is not None

    @property
    def agent(self) -> Identity:
        return Identity.AGENT if self.is_duet else Identity(self.party.value)

    def agents_left(self, agent: Identity) -> int:
        left = self.view["remaining"]
        by_team = {Identity.RED: left["red"], Identity.BLUE: left["blue"]}
        return by_team.get(agent, left["agents"]) or 0

    def open_to(self, party: Party) -> Mask:
        return np.array([not c["covered"] and party not in c["marks"] for c in self.view["cards"]])

    def on_key(self, identity: Identity) -> Mask:
        assert self.key
        return np.array([each is identity for each in self.key])


def position_of(view: GameView, events: Sequence[EventView]) -> Position:
    seat, turn, keys = view["you"]["seat"], view["turn"], view["keys"]
    assert seat
    assert turn
    party = _PARTY_AT.get(seat) or turn["giver"]  # the table guesses for whichever team is on turn
    assert party
    clues = []
    found: dict[Party, dict[int, Identity]] = {each: {} for each in Party}
    visible = {each: np.ones(len(view["cards"]), bool) for each in Party}  # by the clue's giver
    for event in events:
        data, by = event["data"], _PARTY_AT.get(event["data"].get("seat") or Seat.SPECTATOR)
        if event["type"] is EventType.CLUE and by and data["word"]:
            clues.append(GivenClue(by, data["word"], data["count"], visible[by].copy()))
        elif "outcome" in data and (card := data["card"]) is not None:
            outcome = Identity(data["outcome"])
            if by:
                found[by][card] = outcome
            only_marked = by in SIDE_OF.values() and outcome is Identity.BYSTANDER
            for giver in [by.other] if by and only_marked else Party:
                visible[giver][card] = False
    key = keys["side_a"] or keys["side_b"] or keys["teams"]
    return Position(view, [card_of(card) for card in view["cards"]], party, key, clues, found)
