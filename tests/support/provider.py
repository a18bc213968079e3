"""An OpenID Connect provider on loopback, which signs with nothing but `cryptography`."""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64encode
from http.server import ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from accounts.identity.provider_settings import Provider
from tests.support.receiver import QuietHandler

CLIENT_ID = "com.example.duet"
NONCE = "a-nonce"


def encoded(value):
    raw = value if isinstance(value, bytes) else json.dumps(value).encode()
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


class IdentityProvider(ThreadingHTTPServer):
    """A browser that is sent to it comes straight back as `visitor`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.issuer = f"http://127.0.0.1:{self.server_port}"
        self.config = {"issuer": self.issuer, "client_ids": [CLIENT_ID], "web_client_id": "web"}
        self.metadata = {
            "issuer": self.issuer,
            "jwks_uri": f"{self.issuer}/keys",
            "authorization_endpoint": f"{self.issuer}/authorize",
            "response_types_supported": ["code", "id_token"],
        }
        self.asked, self.is_down, self.visitor = [], False, "visitor"
        self.rotate()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def configure(self, settings, **changes):
        settings.OIDC_PROVIDERS = {"example": Provider(**self.config | changes)}

    def rotate(self):
        self.key_id, self.key = secrets.token_hex(4), rsa.generate_private_key(65537, 2048)

    def keys(self):
        modulus = self.key.public_key().public_numbers().n.to_bytes(256)
        ours = {"kty": "RSA", "use": "sig", "kid": self.key_id, "e": "AQAB", "n": encoded(modulus)}
        return {"keys": [{"kty": "from the future"}, ours]}

    def token(self, sub="1", header=None, **changes):
        now = int(time.time())
        claims = {"iss": self.issuer, "sub": sub, "aud": CLIENT_ID, "iat": now, "exp": now + 600}
        claims |= {"nonce": NONCE, "jti": secrets.token_hex(8)} | changes
        header = {"alg": "RS256", "kid": self.key_id} | (header or {})
        signed = f"{encoded(header)}.{encoded({k: v for k, v in claims.items() if v is not None})}"
        signature = self.key.sign(signed.encode(), padding.PKCS1v15(), hashes.SHA256())
        return f"{signed}.{encoded(signature)}"

    def body(self, sub="1", **changes):
        return {"provider": "example", "id_token": self.token(sub, **changes), "nonce": NONCE}


class _Handler(QuietHandler):
    def do_GET(self):
        provider, (_, _, path, query, _) = self.server, urlsplit(self.path)
        provider.asked.append(path)
        if path == "/authorize":
            asked = dict(parse_qsl(query))
            token = provider.token(provider.visitor, aud=asked["client_id"], nonce=asked["nonce"])
            answer = urlencode({"id_token": token, "state": asked["state"]})
            return self.answer(302, Location=f"{asked['redirect_uri']}#{answer}")
        if path == "/moved":
            return self.answer(302, Location="/keys")
        found = {"/.well-known/openid-configuration": provider.metadata, "/keys": provider.keys()}
        if provider.is_down or path not in found:
            return self.answer(503)
        self.answer(200)
        self.wfile.write(json.dumps(found[path]).encode())
