"""GraphQL over a WebSocket, in the graphql-transport-ws protocol."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.db import OperationalError
from starlette.requests import Request
from starlette.websockets import WebSocket
from strawberry.asgi import GraphQL
from strawberry.exceptions import ConnectionRejectionError
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.types.unset import UNSET

from accounts.addresses import network_of
from accounts.api.fields import Context
from accounts.tokens import Credentials
from config.graphql.schema import schema
from contract.problems import Code, Refusal
from runtime.errors import Overloaded
from runtime.threads import in_request_thread

MAX_SUBSCRIPTIONS = 20


class Socket(GraphQL[Context, None]):
    async def get_context(self, request: Request | WebSocket, response: Any) -> Context:
        address = network_of(request.client.host) if request.client else ""
        return Context(Credentials(None, address), on_loop=True)

    async def on_ws_connect(self, context: Context) -> Any:
        token = (context.connection_params or {}).get("token")
        if not isinstance(token, str):
            raise ConnectionRejectionError
        context.credentials = replace(context.credentials, token=token)
        try:
            await in_request_thread(context.credentials.caller)
        except Refusal as refusal:
            if refusal.code is Code.UNAUTHENTICATED:
                raise ConnectionRejectionError from None
        except (OperationalError, Overloaded):
            pass  # each operation checks the token again, and can say that the database is away
        return UNSET


socket_application = Socket(
    schema,
    subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
    connection_init_wait_timeout=timedelta(seconds=10),
    max_subscriptions_per_connection=MAX_SUBSCRIPTIONS,
    allowed_origins=["*"],  # no cookie counts here, so any page may connect
)
