from typing import Any

from oauth2_provider.oauth2_validators import OAuth2Validator

from accounts.models import Application, Token
from accounts.tokens import digest_of
from runtime import pubsub


class Validator(OAuth2Validator):  # type: ignore[misc]
    def _load_application(self, client_id: str, request: Any) -> Any:
        client = super()._load_application(client_id, request)
        if client and Application.objects.filter(client=client, suspended=False).exists():
            return client
        request.client = None
        return None

    def validate_grant_type(
        self, client_id: str, grant_type: str, client: Any, request: Any, *args: Any, **kwargs: Any
    ) -> bool:
        """The toolkit allows a client one grant; ours may sign players in and have their own."""
        if grant_type == "client_credentials":
            return bool(request.client.client_type == "confidential")
        return grant_type in ("authorization_code", "refresh_token")

    def _create_access_token(
        self, expires: Any, request: Any, token: dict[str, Any], source_refresh_token: Any = None
    ) -> Any:
        """Mirror it among players' tokens, so that every request finds its caller in one table."""
        access = super()._create_access_token(expires, request, token, source_refresh_token)
        if access.user:
            Token.objects.create(
                digest=digest_of(token["access_token"]),
                player=access.user,
                application=access.application.registration,
                scopes=" ".join(sorted(set(access.scope.split()))),
                oauth=access,
                expires_at=expires,
            )
        return access


def end_streams(instance: Any, **kwargs: Any) -> None:
    """Receives the deletion of an access token, which is how the toolkit revokes one."""
    if instance.user_id:
        pubsub.send(pubsub.player_topic(instance.user_id))
