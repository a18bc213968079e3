"""Rebuilding a game from its log. No rule is asked, so a replay outlasts any change to one."""

from collections.abc import Iterable, Iterator

from games.rules import old_logs
from games.rules.bank import Bank
from games.rules.events import Event
from games.rules.options import ClueCheck, ClueOrder, Edition, Options, Pace
from games.rules.seats import Seat
from games.rules.state import Game, Kind, Member


def replay(events: Iterable[Event]) -> Iterator[Game]:
    """The game at each of its versions."""
    log = iter(events)
    game = _created(next(log))
    yield game
    for event in log:
        game = after(game, event)
        yield game


def after(game: Game, event: Event) -> Game:
    game = game.but(version=event.version, board=event.deal or game.board)
    return old_logs.after(game, event) if event.changes is None else game.but(**event.changes)


def _created(event: Event) -> Game:
    data = event.data
    chosen = data["options"]
    options = Options(**chosen).but(
        clue_check=ClueCheck(chosen["clue_check"]),
        clue_order=chosen["clue_order"] and ClueOrder(chosen["clue_order"]),
        pace=Pace(chosen.get("pace", Pace.LIVE)),
    )
    kinds = dict.fromkeys(data.get("screens", ()), Kind.SCREEN)
    kinds |= dict.fromkeys(data.get("bots", ()), Kind.BOT)
    return Game(
        edition=Edition(data["edition"]),
        options=options,
        custom_board=data["custom_board"],
        version=event.version,
        host=data["host"],
        members=tuple(
            Member(m["player"], Seat(m["seat"]), kinds.get(m["player"], Kind.PERSON))
            for m in data["members"]
        ),
        removed=tuple(data["removed"]),
        among_strangers=data.get("among_strangers", False),
        bank=Bank(options.turns or 0, options.mistakes or 0),
    )
