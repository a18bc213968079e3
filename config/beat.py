"""Beat, which keeps its schedule in memory, and holds a task back while its queue is not moving."""

from contextlib import suppress
from typing import Any, cast

from celery import beat
from kombu.exceptions import ChannelError

from config import environment

BACKLOG = 5


class Scheduler(beat.Scheduler):
    def is_due(self, entry: beat.ScheduleEntry) -> Any:
        due, wait = super().is_due(entry)
        # An error from here would put the task off for minutes. Sending it will report the fault.
        with suppress(Exception):
            if due and self._waiting(cast(Any, entry.options)["queue"]) >= BACKLOG:
                return False, 1  # it stays due, so a rare task is late and not lost
        return due, wait

    def _waiting(self, queue: str) -> int:
        """Messages that no worker has taken."""
        if not environment.read().redis_url:
            from config import broker

            return broker.waiting(queue)
        try:
            channel = cast(Any, self.connection.default_channel)
            return int(channel.queue_declare(queue, passive=True).message_count)
        except ChannelError:  # in Redis an empty queue does not exist
            return 0
