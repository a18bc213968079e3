from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerView

from config import errors, export, qr
from config.graphql.http import graphql
from config.monitoring import probes

api: list[URLPattern | URLResolver] = [
    path("", include("games.api.rest")),
    path("", include("games.api.rest_streams")),
    path("", include("games.api.rest_cards")),
    path("", include("missions.api.rest")),
    path("", include("accounts.api.rest")),
    path("", include("accounts.api.rest_applications")),
    path("", include("accounts.api.rest_webhooks")),
    path("me/export", export.Export.as_view()),
    path("qr.svg", qr.QrCode.as_view()),
    path("openapi.json", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs", SpectacularSwaggerView.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("graphql", graphql),
    path("healthz", probes.health),
    path("readyz", probes.readiness),
    path("metrics", probes.metrics),
    path("admin/", admin.site.urls),
    path("", include("accounts.oauth.pages")),
    path("", include("web.urls")),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
