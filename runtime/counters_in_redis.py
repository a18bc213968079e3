import logging
import time
from collections.abc import Sequence
from typing import cast

import redis

from runtime.counters import Counters

logger = logging.getLogger(__name__)


class RedisCounters:
    """For many machines. While Redis is away, each machine counts for itself."""

    _ADD = """
        local answers = {}
        for n, key in ipairs(KEYS) do
            local seconds, count = ARGV[2 * n - 1], redis.call('INCRBY', key, ARGV[2 * n])
            if count <= 0 then
                redis.call('DEL', key)
                answers[n] = {0, tonumber(seconds)}
            else
                redis.call('EXPIRE', key, seconds, 'NX')
                answers[n] = {count, redis.call('TTL', key)}
            end
        end
        return answers
    """

    def __init__(self, url: str, fallback: Counters) -> None:
        client = redis.Redis.from_url(url, socket_timeout=0.5, socket_connect_timeout=0.5)
        self._script = client.register_script(self._ADD)
        self._fallback = fallback
        self._retry_at = 0.0

    def add(self, key: str, seconds: int, amount: int = 1) -> tuple[int, int]:
        return self._add_all([(key, seconds, amount)])[0]

    def add_one_each(self, keys: Sequence[str], seconds: int) -> list[tuple[int, int]]:
        return self._add_all([(key, seconds, 1) for key in keys])

    def _add_all(self, additions: list[tuple[str, int, int]]) -> list[tuple[int, int]]:
        if time.monotonic() >= self._retry_at:
            keys = [f"fieldoffice:{key}" for key, _, _ in additions]
            numbers = [number for _, *pair in additions for number in pair]
            try:
                answers = cast(list[list[int]], self._script(keys, numbers))
                return [(count, max(left, 1)) for count, left in answers]
            except redis.RedisError as error:
                logger.warning("Counting on this machine alone, without Redis: %s", error)
                self._retry_at = time.monotonic() + 2
        return [self._fallback.add(*addition) for addition in additions]
