import logging
import time
from typing import cast

import redis

from contract.counters import Counters

logger = logging.getLogger(__name__)


class RedisCounters:
    """For many machines. While Redis is away, each machine counts for itself."""

    _ADD = """
        local count = redis.call('INCRBY', KEYS[1], ARGV[2])
        if count <= 0 then redis.call('DEL', KEYS[1]) return {0, tonumber(ARGV[1])} end
        redis.call('EXPIRE', KEYS[1], ARGV[1], 'NX')
        return {count, redis.call('TTL', KEYS[1])}
    """

    def __init__(self, url: str, fallback: Counters) -> None:
        client = redis.Redis.from_url(url, socket_timeout=0.5, socket_connect_timeout=0.5)
        self._add = client.register_script(self._ADD)
        self._fallback = fallback
        self._retry_at = 0.0

    def add(self, key: str, seconds: int, amount: int = 1) -> tuple[int, int]:
        if time.monotonic() >= self._retry_at:
            try:
                count, left = cast(list[int], self._add([f"fieldoffice:{key}"], [seconds, amount]))
                return count, max(left, 1)
            except redis.RedisError as error:
                logger.warning("Counting on this machine alone, without Redis: %s", error)
                self._retry_at = time.monotonic() + 2
        return self._fallback.add(key, seconds, amount)
