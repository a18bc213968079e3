"""The page to which "Authorize" in the REST reference comes back."""

from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.utils.html import format_html
from django.views.decorators.http import require_safe

_SCRIPT = "drf_spectacular_sidecar/swagger-ui-dist/oauth2-redirect.js"


@require_safe
def authorized(request: HttpRequest) -> HttpResponse:
    """Swagger UI's own copy is a static file, whose opener policy would cut the two apart."""
    page = format_html(
        '<!doctype html><title>Authorized</title><script src="{}"></script>', static(_SCRIPT)
    )
    return HttpResponse(page, headers={"Cross-Origin-Opener-Policy": "unsafe-none"})
