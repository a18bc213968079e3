"""The web client's one page. All else that it shows comes from the public API."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # The browser itself then refuses to parse a string as HTML.
        "require-trusted-types-for 'script'",
        "trusted-types campaign-map",
    ]
)


@require_safe
def page(request: HttpRequest, **route: str) -> HttpResponse:
    if not settings.WEB_CLIENT:
        raise Http404
    response = render(request, "web/page.html")
    response["Content-Security-Policy"] = POLICY
    response["Cache-Control"] = "no-cache"
    return response
