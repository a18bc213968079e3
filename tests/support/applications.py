"""A third-party application, as its author would use the API."""

import secrets
from base64 import urlsafe_b64encode
from functools import cached_property
from hashlib import sha256
from urllib.parse import parse_qsl, urlsplit

from tests.support.client import PASSWORD, Person

REDIRECT = "https://app.invalid/done"


class ThirdParty:
    def __init__(self, api, owner, view):
        self.api, self.owner, self.view = api, owner, view
        self.id, self.secret = view["id"], view["client_secret"]
        self.path = f"applications/{self.id}"

    def ask_for_token(self, **form):
        client = {"client_id": self.id} | ({"client_secret": self.secret} if self.secret else {})
        return self.api.request("POST", "/oauth/token", data=client | form)

    @cached_property
    def server(self):
        granted = self.ask_for_token(grant_type="client_credentials").json()
        return Person(self.api.http, granted["access_token"])

    def player(self, external_id, **body):
        body = {"external_id": external_id, "name": external_id} | body
        return self.api.person(self.server.post(f"{self.path}/players", **body))

    def add_webhook(self, url, **body):
        return self.owner.post(f"{self.path}/webhooks", url=url, **body)

    def request(self, scope, verifier):
        """The parameters with which it sends a browser to the consent page."""
        challenge = urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"=").decode()
        return {
            "client_id": self.id,
            "response_type": "code",
            "redirect_uri": self.view["redirect_uris"][0],
            "scope": scope,
            "code_challenge": challenge,
            "code_challenge_method": "S256",
        }

    def consent(self, browser, username, scope, verifier, /, **changes):
        """With Django's test client as the browser. Returns its last response."""
        browser.post("/oauth/sign-in", {"username": username, "password": PASSWORD})
        form = self.request(scope, verifier) | {"allow": "yes"} | changes
        return browser.post("/oauth/authorize", form)

    def tokens_of(self, browser, username, scope):
        verifier = secrets.token_urlsafe(48)
        location = self.consent(browser, username, scope, verifier)["Location"]
        return self.ask_for_token(
            grant_type="authorization_code",
            code=dict(parse_qsl(urlsplit(location).query))["code"],
            code_verifier=verifier,
            redirect_uri=self.view["redirect_uris"][0],
        ).json()

    def acting_for(self, browser, username, scope):
        return Person(self.api.http, self.tokens_of(browser, username, scope)["access_token"])


def register(api, **body):
    owner = api.account(f"author-{secrets.token_hex(4)}")
    body = {"name": "Pocket Duet", "redirect_uris": [REDIRECT]} | body
    return ThirdParty(api, owner, owner.post("applications", **body))
