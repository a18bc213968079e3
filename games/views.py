"""The shapes in which games are shown, in every API. `projection` fills them."""

from enum import StrEnum

from typing_extensions import TypedDict

from contract.shapes import ID, Timestamp
from games.rules.actions import MoveType
from games.rules.events import EventType
from games.rules.keys import Identity
from games.rules.options import ClueCheck, ClueOrder, Edition
from games.rules.seats import Party, Seat
from games.rules.state import Phase, Reason, Status, Winner


class YouView(TypedDict):
    """`seat` is null if you watch without having joined. `can` lists the moves open to you now."""

    seat: Seat | None
    can: list[MoveType]
    your_turn: bool


class SeatedPlayerView(TypedDict):
    id: ID
    name: str
    seat: Seat


class OptionsView(TypedDict):
    """An option that the edition does not have is null."""

    turns: int | None
    mistakes: int | None
    clue_order: ClueOrder | None
    cooperative: bool | None
    clue_check: ClueCheck
    language: str
    clue_seconds: int | None
    guess_seconds: int | None
    sand_seconds: int
    blank_cards: bool
    spoken_clues: bool
    open_seats: bool


class CardView(TypedDict):
    """`marks` lists the Duet sides that guessed this card and met a bystander."""

    index: int
    word: str | None
    image: str | None
    image_alt: str | None
    covered: Identity | None
    marks: list[Party]


class KeysView(TypedDict):
    """A key is null unless your seat holds it, or the game is finished."""

    side_a: list[Identity] | None
    side_b: list[Identity] | None
    teams: list[Identity] | None


class ClueView(TypedDict):
    word: str | None
    count: int | None
    unlimited: bool


class TurnView(TypedDict):
    """`giver` is null when either side may give the clue, and `guesses_left` when unlimited.

    `covers` is how many cards the spymaster may cover before the clue; playing alone, they must.
    `seconds_left` is the time kept while the game is paused.
    """

    number: int
    phase: Phase
    giver: Party | None
    clue: ClueView | None
    guesses_made: int
    guesses_left: int | None
    covers: int
    deadline: Timestamp | None
    seconds_left: float | None


class RemainingView(TypedDict):
    agents: int | None
    red: int | None
    blue: int | None


class BankView(TypedDict):
    """The tokens left, and how many of them lie bystander side up."""

    turns: int
    mistakes: int


class ResultView(TypedDict):
    """`winner` is null for a cooperative loss."""

    winner: Winner | None
    reason: Reason
    score: int | None


class PointerView(TypedDict):
    player: ID
    card: int


class SeriesView(TypedDict):
    """What a game is part of. For an attempt at a city, `kind` is `campaign`, `id` the campaign's,
    `stage` the city's slug and `title` its name."""

    kind: str
    id: ID
    stage: str
    title: str


class GameView(TypedDict):
    """A game as one seat may see it. `code` is null once it has moved on to the `rematch`."""

    id: ID
    code: str | None
    edition: Edition
    status: Status
    version: int
    host: ID | None
    you: YouView
    players: list[SeatedPlayerView]
    seats: list[Seat]
    options: OptionsView
    custom_board: bool
    has_password: bool
    columns: int
    cards: list[CardView]
    keys: KeysView
    turn: TurnView | None
    paused: bool
    pointers: list[PointerView]
    remaining: RemainingView
    bank: BankView | None
    sides_done: list[Party]
    result: ResultView | None
    series: SeriesView | None
    rematch: ID | None


class GameSummaryView(TypedDict):
    id: ID
    code: str | None
    edition: Edition
    status: Status
    version: int
    you: YouView
    players: list[SeatedPlayerView]
    result: ResultView | None
    series: SeriesView | None
    created_at: Timestamp


class FirstSeatView(TypedDict):
    player: ID
    seat: Seat


class EventDataView(TypedDict, total=False):
    """Each type of event has a few of these fields."""

    seat: Seat | None
    player: ID
    host: ID | None
    word: str | None
    count: int | None
    unlimited: bool
    card: int | None
    outcome: Identity
    phase: Phase
    giver: Party | None
    turn_ended: bool
    bank: BankView
    paused: bool
    result: ResultView
    game: ID
    edition: Edition
    options: OptionsView
    members: list[FirstSeatView]
    removed: list[ID]
    custom_board: bool


class EventView(TypedDict):
    """`actor` is null for what a timer or an operator did."""

    version: int
    type: EventType
    at: Timestamp
    actor: ID | None
    data: EventDataView


class GameUpdateView(TypedDict):
    """The events that you have not had yet, and the game after them."""

    events: list[EventView]
    game: GameView
    server_time: Timestamp


class PresenceView(TypedDict):
    """The players of a game who have a stream open."""

    connected: list[ID]


class UpdateType(StrEnum):
    READY = "ready"
    YOUR_TURN = "your_turn"
    GAME_CHANGED = "game_changed"
    REMATCH = "rematch"
    ATTEMPT_CREATED = "attempt_created"
    CITY_UNLOCKED = "city_unlocked"


class PlayerUpdateView(TypedDict):
    """News from any of your games and campaigns. Resume after the last `cursor` that you got."""

    type: UpdateType
    cursor: ID
    game_id: ID | None
    game: GameView | None
    series: SeriesView | None
    server_time: Timestamp


class VerdictView(TypedDict):
    legal: bool
    reason: str | None
