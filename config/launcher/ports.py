import errno
import socket

from config.environment import StartupError


def listen_on(host: str, port: int, *, reuse_port: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=4096, reuse_port=reuse_port
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = f"port {port} is already in use. Free it, or set FIELDOFFICE_PORT."
        else:
            reason = f"cannot listen on {host}:{port}: {error.strerror}."
        raise StartupError(reason) from None
