"""Each player's own record across editions. Prearranged games do not count."""

from typing_extensions import TypedDict

from accounts.callers import Caller, Scope
from games.models import Standing
from games.rules.editions import RULES
from games.rules.options import Edition
from games.rules.seats import Seat
from games.rules.state import Game
from runtime.database import prepared

# In the order of the players' ids, so that two finishing games cannot deadlock.
_COUNT = """
    INSERT INTO games_standing AS s (player_id, edition, played, won, best_score)
    SELECT p.id, %(edition)s, 1, r.won::int, CASE WHEN r.won THEN %(score)s::int END
    FROM unnest(%(players)s::uuid[], %(won)s::bool[]) AS r(id, won)
    JOIN accounts_player p ON p.id = r.id ORDER BY p.id
    ON CONFLICT (player_id, edition) DO UPDATE SET played = s.played + 1,
        won = s.won + excluded.won, best_score = greatest(s.best_score, excluded.best_score)
    RETURNING 1
"""


class EditionRecordView(TypedDict):
    edition: Edition
    played: int
    won: int
    best_score: int | None


class RecordView(TypedDict):
    """The `table` seat plays for both teams, so it wins only cooperative games."""

    played: int
    won: int
    best_duet_score: int | None
    editions: list[EditionRecordView]


def count(game: Game) -> None:
    assert game.result
    playing = [member for member in game.members if member.seat is not Seat.SPECTATOR]
    params = {
        "edition": game.edition.value,
        "score": game.result.score,
        "players": [member.player for member in playing],
        "won": [RULES[game.edition].play.has_won(game, member.seat) for member in playing],
    }
    prepared(_COUNT, params)


def record_of(caller: Caller) -> RecordView:
    caller.require(Scope.PROFILE)
    rows = {row.edition: row for row in Standing.objects.filter(player__id=caller.player)}
    editions: dict[Edition, EditionRecordView] = {}
    for edition in Edition:
        row = rows.get(edition) or Standing(played=0, won=0)
        editions[edition] = {
            "edition": edition,
            "played": row.played,
            "won": row.won,
            "best_score": row.best_score,
        }
    return {
        "played": sum(row.played for row in rows.values()),
        "won": sum(row.won for row in rows.values()),
        "best_duet_score": editions[Edition.DUET]["best_score"],
        "editions": list(editions.values()),
    }
