"""What every request passes through: the ASGI gateway, middleware and monitoring."""
