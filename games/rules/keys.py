"""Key cards: what they must look like, and how they are dealt."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from contract.problems import invalid


class Identity(StrEnum):
    """Who is behind a card."""

    AGENT = "agent"
    RED = "red"
    BLUE = "blue"
    BYSTANDER = "bystander"
    ASSASSIN = "assassin"


Key = tuple[Identity, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Keys:
    """Without a repr, so that no log line or traceback can show one."""

    side_a: Key = ()
    side_b: Key = ()
    teams: Key = ()


_AGENT, _BYSTANDER, _ASSASSIN = Identity.AGENT, Identity.BYSTANDER, Identity.ASSASSIN


class DoubleSidedKey:
    """Duet's key: how many cards show each pair of identities, as (side_a, side_b)."""

    pairs = Counter(
        {
            (_AGENT, _AGENT): 3,
            (_AGENT, _BYSTANDER): 5,
            (_AGENT, _ASSASSIN): 1,
            (_BYSTANDER, _AGENT): 5,
            (_BYSTANDER, _BYSTANDER): 7,
            (_BYSTANDER, _ASSASSIN): 1,
            (_ASSASSIN, _AGENT): 1,
            (_ASSASSIN, _BYSTANDER): 1,
            (_ASSASSIN, _ASSASSIN): 1,
        }
    )
    size = 25
    agents = 15

    def deal(self, random: Random, *, red_starts: bool) -> Keys:
        pairs = list(self.pairs.elements())
        random.shuffle(pairs)
        side_a, side_b = zip(*pairs, strict=True)
        return Keys(side_a=side_a, side_b=side_b)

    def check(self, keys: Keys, *, red_starts: bool) -> None:
        if keys.teams or not len(keys.side_a) == len(keys.side_b) == self.size:
            raise invalid("board.keys", "Duet needs side_a and side_b, with 25 entries each.")
        found = Counter(zip(keys.side_a, keys.side_b, strict=True))
        for (a, b), wanted in self.pairs.items():
            if found[a, b] != wanted:
                raise invalid(
                    "board.keys",
                    f"Duet needs {wanted} cards that are {a} on side_a and {b} on side_b, "
                    f"not {found[a, b]}.",
                )


@dataclass(frozen=True, slots=True)
class TeamKey:
    """The spymasters' key. The starting team has one more agent than the other."""

    starting_agents: int
    bystanders: int

    @property
    def size(self) -> int:
        return 2 * self.starting_agents + self.bystanders

    def _counts(self, first: Identity, second: Identity) -> Counter[Identity]:
        agents = self.starting_agents
        return Counter(
            {first: agents, second: agents - 1, _BYSTANDER: self.bystanders, _ASSASSIN: 1}
        )

    def _layouts(self, red_starts: bool) -> list[Counter[Identity]]:
        red = self._counts(Identity.RED, Identity.BLUE)
        return [red] if red_starts else [red, self._counts(Identity.BLUE, Identity.RED)]

    def deal(self, random: Random, *, red_starts: bool) -> Keys:
        key = list(random.choice(self._layouts(red_starts)).elements())
        random.shuffle(key)
        return Keys(teams=tuple(key))

    def check(self, keys: Keys, *, red_starts: bool) -> None:
        if keys.side_a or keys.side_b or Counter(keys.teams) not in self._layouts(red_starts):
            starter = "red" if red_starts else "the starting team"
            raise invalid(
                "board.keys",
                f"This edition needs teams alone, with {self.starting_agents} agents for "
                f"{starter}, {self.starting_agents - 1} for the other team, "
                f"{self.bystanders} bystanders and 1 assassin.",
            )
