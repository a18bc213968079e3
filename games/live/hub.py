"""One listener and one reader for all of a web process's streams.

Hints mark topics as stale. A single task then reads what is stale, in one query for each kind,
and hands it to the subscribers. After a lost listener, and every few seconds, all is stale.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable
from contextvars import Context
from functools import partial
from itertools import count
from uuid import uuid4

from prometheus_client import Counter

from contract.refusals import unavailable
from contract.responses import as_refusal
from games.live import news
from games.live.subscribers import (
    HEARTBEAT,
    Change,
    GameWatcher,
    Message,
    PlayerFollower,
    Subscriber,
)
from games.models import Connection
from games.refusals import GameRefusal
from games.storage import presence, store
from runtime import pubsub
from runtime.errors import first_line
from runtime.threads import in_live_thread

RECHECK_SECONDS = 5
HEARTBEAT_SECONDS = 15
RETRY_SECONDS = 0.25
MAX_REST_SECONDS = 0.05

_READS = Counter("fieldoffice_stream_reads", "Database reads of games for streams.")

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self) -> None:
        self._id = uuid4()
        self._by_player: dict[str, set[Subscriber]] = defaultdict(set)
        self._by_game: dict[str, set[Subscriber]] = defaultdict(set)
        self._stale: set[str] = set()
        self._unrecorded: dict[Subscriber, bool] = {}  # opened (True) or closed since last written
        self._recheck = True
        self._wake = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    async def messages(self, subscriber: Subscriber) -> AsyncGenerator[Message, None]:
        """Raises a `Refusal` when the subscriber may no longer listen."""
        if not self._tasks:
            jobs = (self._listen(), self._read(), self._tick())
            self._tasks = [asyncio.create_task(job, context=Context()) for job in jobs]
        self._add(subscriber)
        try:
            while True:
                yield await subscriber.next()
        finally:
            self._remove(subscriber)

    def end_all(self) -> None:
        for subscriber in self._subscribers():
            subscriber.end(unavailable())

    def _subscribers(self) -> list[Subscriber]:
        return [subscriber for group in self._by_player.values() for subscriber in group]

    def _add(self, subscriber: Subscriber) -> None:
        self._by_player[subscriber.caller.player].add(subscriber)
        self._unrecorded[subscriber] = True
        # Something may have happened since the request's own read.
        self._mark([pubsub.player_topic(subscriber.caller.player)])
        for game in subscriber.seen:
            self._follow(subscriber, game)

    def _follow(self, subscriber: Subscriber, game: str) -> None:
        self._by_game[game].add(subscriber)
        self._mark([pubsub.game_topic(game)])

    def _remove(self, subscriber: Subscriber) -> None:
        _discard(self._by_player, subscriber.caller.player, subscriber)
        for game in subscriber.seen:
            _discard(self._by_game, game, subscriber)
        self._unrecorded[subscriber] = False
        self._wake.set()

    def _mark(self, topics: Iterable[str]) -> None:
        for topic in topics:
            if (id := pubsub.subject(topic)) in self._by_game or id in self._by_player:
                self._stale.add(topic)
                self._wake.set()

    def _mark_all(self) -> None:
        self._recheck = True
        self._wake.set()

    async def _listen(self) -> None:
        while True:
            try:
                async for topics in pubsub.listen():
                    self._mark(topics) if topics else self._mark_all()
            except Exception as error:
                logger.warning("Lost the listener: %s", first_line(error))
            self._mark_all()
            await asyncio.sleep(2 * RETRY_SECONDS)

    async def _tick(self) -> None:
        for tick in count(1):
            await asyncio.sleep(RECHECK_SECONDS)
            self._mark_all()
            if tick % (HEARTBEAT_SECONDS // RECHECK_SECONDS) == 0:
                for subscriber in self._subscribers():
                    subscriber.send(HEARTBEAT)

    async def _read(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            stale, everything = self._stale, self._recheck
            self._stale, self._recheck = set(), False
            began = time.monotonic()
            try:
                await self._refresh(stale, everything)
            except Exception as error:
                await in_live_thread(partial(as_refusal, error))  # which logs it
                await asyncio.sleep(RETRY_SECONDS)
                self._mark_all()
            # A slow read means a busy process, where fewer and larger reads leave more for moves.
            await asyncio.sleep(min(4 * (time.monotonic() - began), MAX_REST_SECONDS))

    async def _refresh(self, stale: set[str], everything: bool) -> None:
        if everything:
            players, games, rooms = {*self._by_player}, {*self._by_game}, {*self._by_game}
        else:
            players, games, rooms = (
                {pubsub.subject(t) for t in stale if t == topic(pubsub.subject(t))}
                for topic in (pubsub.player_topic, pubsub.game_topic, pubsub.presence_topic)
            )
        # Players first, so that a token that has just ended gets nothing more.
        await self._refresh_players(players)
        await self._refresh_games(games)
        if everything:
            await self._drop_deleted(games)
            if not await in_live_thread(partial(presence.keep_alive, self._id)):
                self._unrecorded |= dict.fromkeys(self._subscribers(), True)
        await self._record_connections()
        await self._refresh_presence(rooms)

    async def _refresh_players(self, players: set[str]) -> None:
        concerned = [s for player in players for s in self._by_player.get(player, ())]
        if not concerned:
            return
        followers = [s for s in concerned if isinstance(s, PlayerFollower)]
        cursors = {s.caller.player: s.cursor for s in sorted(followers, key=lambda s: -s.cursor)}
        token_ids = {s.caller.token for s in concerned}
        found = await in_live_thread(partial(news.about_players, token_ids, cursors))
        for subscriber in concerned:
            if subscriber.caller.token not in found.valid_tokens:
                subscriber.end(GameRefusal.TOKEN_ENDED())
        for follower in followers:
            player = follower.caller.player
            if follower not in self._by_player.get(player, ()):
                continue  # it closed during the read
            for notice in found.notices[player]:
                follower.noticed(notice)
            for game, version in found.games[player].items():
                if game not in follower.seen:
                    follower.seen[game] = version - 1  # so that it is sent as it stands
                    self._follow(follower, game)

    async def _refresh_games(self, games: set[str]) -> None:
        seen = {
            game: min(subscriber.seen[game] for subscriber in self._by_game[game])
            for game in games & self._by_game.keys()
        }
        if not seen:
            return
        _READS.inc()
        for game, loaded in (await in_live_thread(partial(store.load_changes, seen))).items():
            change = Change(*loaded)
            for subscriber in list(self._by_game.get(game, ())):
                # One that came during the read may be further back; it has marked the game again.
                if seen[game] <= subscriber.seen[game] < change.record.game.version:
                    subscriber.changed(change)
                    if game not in subscriber.seen:
                        _discard(self._by_game, game, subscriber)

    async def _drop_deleted(self, games: set[str]) -> None:
        for game in await in_live_thread(partial(news.deleted, games)) if games else ():
            for subscriber in self._by_game.pop(game, ()):
                del subscriber.seen[game]
                if subscriber.game:
                    subscriber.end(GameRefusal.ROOM_CLEARED())

    async def _record_connections(self) -> None:
        if not (batch := dict(self._unrecorded)):
            return
        opened = [self._connection(s) for s, is_open in batch.items() if is_open]
        closed = [s.id for s, is_open in batch.items() if not is_open]
        topics = {pubsub.presence_topic(game) for s in batch for game in s.seen}
        await in_live_thread(partial(presence.record, opened, closed, topics))
        for subscriber, is_open in batch.items():
            if self._unrecorded[subscriber] is is_open:
                del self._unrecorded[subscriber]

    async def _refresh_presence(self, games: set[str]) -> None:
        watchers = [
            (game, subscriber)
            for game in games
            for subscriber in self._by_game.get(game, ())
            if isinstance(subscriber, GameWatcher) and subscriber.wants_presence
        ]
        if watchers:
            found = await in_live_thread(
                partial(presence.connected, {game for game, _ in watchers})
            )
            for game, watcher in watchers:
                watcher.presence_is(found[game])

    def _connection(self, subscriber: Subscriber) -> Connection:
        caller = subscriber.caller
        return Connection(
            id=subscriber.id,
            process=self._id,
            player=caller.player,
            game=subscriber.game,
            application=caller.application,
            address=caller.address,
        )


def _discard(groups: dict[str, set[Subscriber]], key: str, subscriber: Subscriber) -> None:
    groups[key].discard(subscriber)
    if not groups[key]:
        del groups[key]


hub = Hub()
