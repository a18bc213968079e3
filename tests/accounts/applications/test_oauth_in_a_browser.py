import secrets

import pytest
from authlib.integrations.httpx_client import OAuth2Client

from tests.support import applications
from tests.support.client import PASSWORD, Person, refused
from tests.support.receiver import Receiver


@pytest.mark.parametrize("confidential", [False, True])
def test_a_standard_client_signs_in_refreshes_and_revokes(service, browser, confidential):
    api, username = service.api, f"ada-{secrets.token_hex(4)}"
    ada, name = api.account(username), "<i>Pocket</i> Duet"
    metadata = api.get("/.well-known/oauth-authorization-server")
    assert metadata["code_challenge_methods_supported"] == ["S256"]

    with (
        Receiver(respond=lambda handler: handler.answer(200)) as landing,
        browser.new_page() as page,
    ):
        app = applications.register(
            api, name=name, confidential=confidential, redirect_uris=[landing.url]
        )
        client = OAuth2Client(
            app.id, app.secret, scope="play", redirect_uri=landing.url, code_challenge_method="S256"
        )
        verifier = secrets.token_urlsafe(48)
        url, state = client.create_authorization_url(
            metadata["authorization_endpoint"], code_verifier=verifier
        )
        page.goto(url)
        page.get_by_label("Username").fill(username)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("heading", name=f"Allow {name}?").wait_for()
        page.get_by_role("button", name="Allow").click()
        page.wait_for_url(f"{landing.url}?*")
        returned = page.url

    endpoint = metadata["token_endpoint"]
    first = dict(
        client.fetch_token(
            endpoint, authorization_response=returned, state=state, code_verifier=verifier
        )
    )
    assert Person(api.http, first["access_token"]).get("me")["id"] == ada.id
    second = client.refresh_token(endpoint)
    assert second["refresh_token"] != first["refresh_token"]
    assert Person(api.http, second["access_token"]).get("me")["id"] == ada.id
    client.revoke_token(metadata["revocation_endpoint"], second["refresh_token"])
    for granted in (first, second):
        with refused("unauthenticated"):
            Person(api.http, granted["access_token"]).get("me")
