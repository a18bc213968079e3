"""Where a browser may be sent with an authorization code (RFC 8252 and RFC 9700)."""

from urllib.parse import urlsplit

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def check_redirect_uri(uri: str) -> str:
    parts = urlsplit(uri)
    if not (uri.isascii() and uri.isprintable()) or " " in uri or "#" in uri or "@" in parts.netloc:
        raise ValueError("A redirect URI is plain ASCII, with no space, fragment or user name.")
    if not is_allowed(uri):
        raise ValueError(
            "Use https, http on loopback, or an app's own scheme, like com.example.app:/done."
        )
    return uri


def is_allowed(uri: str) -> bool:
    parts = urlsplit(uri)
    if parts.scheme in ("http", "https"):
        reachable = bool(parts.hostname) and parts.port != 0
        return reachable and (parts.scheme == "https" or parts.hostname in _LOOPBACK)
    return "." in parts.scheme
