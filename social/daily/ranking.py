"""Ranks that cost the same however many have played.

A result is one number, its position, and less is better. Counting the rows below a position would
take longer with every entry. So a tally counts the positions under each prefix of their six digits
in base 64, and those below any position are the sum of at most 63 tallies for each digit.
"""

from uuid import UUID

from runtime.database import prepared
from social.models import DailyAttempt

DIGITS, BITS = 6, 6
_TIME_BITS = (DIGITS - 1) * BITS  # twelve days of milliseconds; the first digit is the outcome
_WORST = (1 << BITS) - 1
_ABOVE_EVERY_LOSS = 16

# In the order of the digits, so that two results never wait for each other's rows in a circle.
_ADD = """
    INSERT INTO social_dailytally AS tally (mission_id, digits, prefix, count)
    SELECT %(mission)s, digits, prefix, %(amount)s
    FROM unnest(%(prefixes)s::bigint[]) WITH ORDINALITY AS own(prefix, digits) ORDER BY digits
    ON CONFLICT (mission_id, digits, prefix) DO UPDATE SET count = tally.count + excluded.count
    RETURNING 1
"""
_BELOW = f"""
    SELECT coalesce(sum(smaller.count), 0)::bigint
    FROM unnest(%(prefixes)s::bigint[]) WITH ORDINALITY AS own(prefix, digits), LATERAL (
        SELECT sum(count) AS count FROM social_dailytally t
        WHERE t.mission_id = %(mission)s AND t.digits = own.digits
        AND t.prefix >= own.prefix >> {BITS} << {BITS} AND t.prefix < own.prefix
    ) AS smaller
"""
_TOTAL = """
    SELECT coalesce(sum(count), 0)::bigint FROM social_dailytally
    WHERE mission_id = %(mission)s AND digits = 1
"""


def position_of(attempt: DailyAttempt) -> int:
    """Wins by their score, then losses by the agents found; each of those by time."""
    merit = attempt.agents_found if attempt.score is None else _ABOVE_EVERY_LOSS + attempt.score
    return (_WORST - merit) << _TIME_BITS | min(attempt.milliseconds, (1 << _TIME_BITS) - 1)


def count(mission: UUID, position: int, amount: int) -> None:
    """Call in the transaction that gives an attempt this position, or takes it away."""
    prepared(_ADD, {"mission": mission, "prefixes": _prefixes(position), "amount": amount})


def rank(mission: UUID, position: int) -> int:
    """Equal results share one."""
    ((below,),) = prepared(_BELOW, {"mission": mission, "prefixes": _prefixes(position)})
    return int(below) + 1


def total(mission: UUID) -> int:
    return int(prepared(_TOTAL, {"mission": mission})[0][0])


def _prefixes(position: int) -> list[int]:
    return [position >> BITS * (DIGITS - digits) for digits in range(1, DIGITS + 1)]
