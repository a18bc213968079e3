"""The editions: a way to play, a key, and a kind of card."""

from dataclasses import dataclass
from typing import Protocol

from contract.problems import Refusal
from games.rules import classic, duet
from games.rules.actions import MoveType
from games.rules.bank import Bank
from games.rules.keys import DoubleSidedKey, Identity, TeamKey
from games.rules.options import Edition, Options
from games.rules.seats import Party, Seat
from games.rules.situation import Situation
from games.rules.state import Clue, Game


class Play(Protocol):
    """A way to play. It is a module, such as `duet`, and nothing else asks which one it is."""

    # The room
    def settle_options(self, options: Options) -> Options: ...
    def seats(self, options: Options) -> tuple[Seat, ...]: ...
    def missing_seats(self, options: Options, taken: set[Seat]) -> list[Seat]: ...
    def holds_one_player(self, seat: Seat) -> bool: ...
    def begin(self, game: Game) -> Game: ...

    # Who may move
    def objection(
        self, situation: Situation, seat: Seat, is_host: bool, move: MoveType
    ) -> Refusal | None: ...
    def is_awaited(self, situation: Situation, seat: Seat) -> bool: ...
    def check_card(self, game: Game, seat: Seat, card: int) -> None: ...

    # The moves
    def give_clue(self, game: Game, seat: Seat, clue: Clue | None) -> Game: ...
    def guess(self, game: Game, seat: Seat, card: int) -> tuple[Game, Identity]: ...
    def cover(self, game: Game, card: int) -> tuple[Game, Identity]: ...
    def end_turn(self, game: Game) -> Game: ...
    def call_invalid(self, game: Game) -> Game: ...
    def time_out(self, game: Game) -> Game: ...

    # What everyone may know
    def remaining(self, game: Game) -> dict[Identity, int]: ...
    def bank(self, game: Game) -> Bank | None: ...
    def sides_done(self, game: Game) -> tuple[Party, ...]: ...
    def guesser(self, giver: Party) -> Party: ...
    def has_won(self, game: Game, seat: Seat) -> bool: ...


@dataclass(frozen=True, slots=True)
class Rules:
    play: Play
    key: DoubleSidedKey | TeamKey
    columns: int = 5
    pack: str = "en"
    pictures: bool = False
    adult: bool = False


RULES = {
    Edition.DUET: Rules(duet, DoubleSidedKey()),
    Edition.CLASSIC: Rules(classic, TeamKey(9, bystanders=7)),
    Edition.UNDERCOVER: Rules(classic, TeamKey(9, bystanders=7), pack="undercover", adult=True),
    Edition.PICTURES: Rules(classic, TeamKey(8, bystanders=4), pictures=True),
}
