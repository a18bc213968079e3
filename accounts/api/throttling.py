from typing import Any

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.api.authentication import caller_of


class OperationThrottle(BaseThrottle):
    """Counts a request against the same limit as in GraphQL. The refusal carries Retry-After."""

    def allow_request(self, request: Request, view: Any) -> bool:
        operation = getattr(view, "operation", None)
        if operation and operation.takes_caller:
            operation.throttle(caller_of(request))
        return True
