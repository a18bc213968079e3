from typing import Any

from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response

from contract.shapes import Page


class NextUrlPagination(BasePagination):
    """`contract.paging` cuts the page, as it does for GraphQL. In REST its cursor becomes a URL."""

    def __init__(self, request: Request) -> None:
        self.request = request

    def get_paginated_response(self, data: Page[Any]) -> Response:
        if not data["next"]:
            return Response(data)
        query = self.request.query_params.copy()
        query["cursor"] = data["next"]
        return Response({**data, "next": self.request.build_absolute_uri(f"?{query.urlencode()}")})
