"""Playing a log again, to rebuild a game or to step through it."""

from collections.abc import Iterable, Iterator, Sequence

from games.rules import actions, engine
from games.rules.events import Event, EventType
from games.rules.options import ClueCheck, ClueOrder, Edition, Options
from games.rules.seats import Seat
from games.rules.state import Game, Member


def replay(events: Iterable[Event]) -> Iterator[Game]:
    """The game at each of its versions."""
    log = iter(events)
    first = next(log)
    game, _ = engine.create(_creation(first), first.actor, first.at)
    yield game
    for event in log:
        game, _ = engine.apply(game, event.actor, _action(event), event.at, _already_judged)
        yield game


def _already_judged(clue: str, visible: Sequence[str], *, language: str, strict: bool) -> None:
    """A clue that passed stays passed, whatever a later dictionary says."""


def _creation(event: Event) -> actions.Create:
    data = event.data
    chosen = data["options"]
    options = Options(**chosen).but(
        clue_check=ClueCheck(chosen["clue_check"]),
        clue_order=chosen["clue_order"] and ClueOrder(chosen["clue_order"]),
    )
    members = tuple(Member(member["player"], Seat(member["seat"])) for member in data["members"])
    return actions.Create(
        Edition(data["edition"]),
        options,
        data["host"],
        members,
        data["custom_board"],
        tuple(data["removed"]),
    )


def _action(event: Event) -> actions.Action:
    data = event.data
    match event.type:
        case EventType.SEATED:
            return actions.Sit(data["player"], Seat(data["seat"]))
        case EventType.LEFT:
            return actions.Leave(data["player"])
        case EventType.REMOVED:
            return actions.Remove(data["player"])
        case EventType.HOST_CHANGED:
            return actions.HandOver(data["host"])
        case EventType.STARTED:
            assert event.deal
            return actions.Start(event.deal)
        case EventType.POINT:
            return actions.Point(data["card"])
        case EventType.TIMEOUT:
            return actions.Expire()
        case EventType.ABANDONED:
            return actions.Abandon()
        case EventType.REMATCH:
            return actions.Rematch(data["game"])
    move = actions.MoveType(event.type)
    return actions.Move(move, data.get("word"), data.get("count"), data.get("card", 0))
