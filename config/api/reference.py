"""The REST reference: Swagger UI, and the page to which its "Authorize" comes back."""

from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import path
from django.utils.html import format_html
from django.views.decorators.http import require_safe
from drf_spectacular.views import SpectacularSwaggerView

_SCRIPT = "drf_spectacular_sidecar/swagger-ui-dist/oauth2-redirect.js"


@require_safe
def authorized(request: HttpRequest) -> HttpResponse:
    """Swagger UI's own copy is a static file, whose opener policy would cut the two apart."""
    page = format_html(
        '<!doctype html><title>Authorized</title><script src="{}"></script>', static(_SCRIPT)
    )
    return HttpResponse(page, headers={"Cross-Origin-Opener-Policy": "unsafe-none"})


urlpatterns = [
    path("docs", SpectacularSwaggerView.as_view()),
    path("oauth2-redirect.html", authorized),
]
