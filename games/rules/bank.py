"""Duet's time bank."""

from dataclasses import dataclass

MAX_TURNS = 11
STANDARD_TURNS = 9


@dataclass(frozen=True, slots=True)
class Bank:
    """The tokens left, and how many of them lie bystander side up."""

    turns: int
    mistakes: int

    @property
    def is_possible(self) -> bool:
        """Whether a game can start with this bank."""
        return 1 <= self.turns <= MAX_TURNS and 0 <= self.mistakes <= self.turns

    @property
    def can_pay_for_bystander(self) -> bool:
        return self.mistakes > 0 or self.turns >= 2

    def spend(self) -> "Bank":
        """A clean stop or a discard, which takes a plain token while there is one."""
        return Bank(self.turns - 1, min(self.mistakes, self.turns - 1))

    def pay_for_bystander(self) -> "Bank":
        if self.mistakes > 0:
            return Bank(self.turns - 1, self.mistakes - 1)
        return Bank(max(self.turns - 2, 0), 0)
