from collections.abc import AsyncGenerator
from contextlib import aclosing

from django.urls import path
from drf_spectacular.utils import OpenApiParameter
from pydantic import Field

from accounts.api.endpoint import Endpoint, operation
from accounts.callers import Caller
from accounts.tokens import Credentials
from contract.inputs import Query, Reference, Text
from contract.problems import Code, Refusal
from contract.sse import EVENT_STREAM, EventStream
from games.live import opening
from games.live.hub import hub
from games.live.opening import TicketView
from games.live.subscribers import Subscriber
from games.views import GameUpdateView, PlayerUpdateView, PresenceView

_LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID", str, OpenApiParameter.HEADER, description="Resume after this message."
)


class StreamQuery(Query):
    ticket: Text | None = Field(None, description="In place of a token.")
    after: Reference | None = Field(
        None, description="In place of Last-Event-ID, which overrides it."
    )


class GameStreamQuery(StreamQuery):
    presence: bool = Field(False, description="Also send `presence` events.")


class GameStream(Endpoint):
    @operation(
        "streamGame",
        errors=[Code.FORBIDDEN],
        media_type=EVENT_STREAM,
        messages=[GameUpdateView, PresenceView],
        headers=[_LAST_EVENT_ID],
    )
    def get(self, credentials: Credentials, game: str, query: GameStreamQuery) -> EventStream:
        """Follow a game as Server-Sent Events.

        Each message's id is the game's version. The first comes at once, with every event after
        the one you resume from.
        """
        caller = opening.listener(credentials, query.ticket, game)
        after = opening.position(self.request.headers.get("Last-Event-ID") or query.after or "0")
        watcher = opening.watch_game(caller, game, after, with_presence=query.presence)
        return EventStream(_as_sse(watcher))


class PlayerStream(Endpoint):
    @operation(
        "streamMe", media_type=EVENT_STREAM, messages=[PlayerUpdateView], headers=[_LAST_EVENT_ID]
    )
    def get(self, credentials: Credentials, query: StreamQuery) -> EventStream:
        """Follow all your games and campaigns on one connection.

        After `ready` comes each unfinished game as it stands, and then all that happens.
        """
        caller = opening.listener(credentials, query.ticket, None)
        cursor = self.request.headers.get("Last-Event-ID") or query.after
        return EventStream(_as_sse(opening.follow_player(caller, cursor)))


class GameTicket(Endpoint):
    @operation("createGameStreamTicket", status=201, errors=[Code.FORBIDDEN])
    def post(self, caller: Caller, game: str) -> TicketView:
        """Get a ticket with which an EventSource can open this game's stream."""
        return opening.game_ticket(caller, game)


class PlayerTicket(Endpoint):
    @operation("createMyStreamTicket", status=201)
    def post(self, caller: Caller) -> TicketView:
        """Get a ticket with which an EventSource can open your own stream."""
        return opening.player_ticket(caller)


class Presence(Endpoint):
    @operation("getPresence", errors=[Code.FORBIDDEN])
    def get(self, caller: Caller, game: str) -> PresenceView:
        """See which of a game's players are connected."""
        return opening.who_is_connected(caller, game)


async def _as_sse(subscriber: Subscriber) -> AsyncGenerator[bytes, None]:
    try:
        async with aclosing(hub.messages(subscriber)) as messages:
            async for message in messages:
                yield message.as_sse
    except Refusal as refusal:
        yield f": {refusal.code}\n\n".encode()  # the client's reconnection gets the full error


urlpatterns = [
    path("games/<game>/stream", GameStream.as_view()),
    path("games/<game>/stream-ticket", GameTicket.as_view()),
    path("games/<game>/presence", Presence.as_view()),
    path("me/stream", PlayerStream.as_view()),
    path("me/stream-ticket", PlayerTicket.as_view()),
]
