"""Static files, without the web client's when it is turned off."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        client = (f"{self.static_prefix}web/", f"{self.static_prefix}worker/")
        is_hidden = not settings.WEB_CLIENT and request.path_info.startswith(client)
        response: HttpResponseBase = (self.get_response if is_hidden else super().__call__)(request)
        return response
