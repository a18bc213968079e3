"""The sign-in and consent pages, and the toolkit's endpoints."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView, LogoutView
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import include, path
from oauth2_provider import views
from oauth2_provider.http import OAuth2ResponseRedirect
from oauth2_provider.settings import oauth2_settings
from oauth2_provider.views.metadata import OAuthServerMetadataView

from accounts import limits
from accounts.addresses import client_address
from accounts.applications.oauth import redirects
from accounts.models import Application
from contract.problems import Refusal
from contract.responses import json_response

View = Callable[..., HttpResponseBase]


class SignIn(LoginView):
    template_name = "oauth/sign_in.html"
    next_page = "/"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().post(request, *args, **kwargs)
        except Refusal as refusal:
            context = self.get_context_data(form=AuthenticationForm(), refusal=refusal.detail)
            page = self.render_to_response(context, status=refusal.code.status)
            page["Retry-After"] = refusal.retry_after or 1
            return page


class Consent(views.AuthorizationView):  # type: ignore[misc]
    template_name = "oauth/consent.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # Anyone can claim a public client's id, so the player is always asked.
        query = request.GET.copy()
        query.pop("approval_prompt", None)
        request.GET = query  # type: ignore[assignment]
        return super().get(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> Any:
        target = urlsplit(kwargs.get("redirect_uri", ""))
        return super().get_context_data(destination=target.hostname or target.scheme, **kwargs)

    def form_valid(self, form: Any) -> Any:
        # The toolkit trusts these hidden fields when the player declines.
        found = Application.objects.filter(client__client_id=form.cleaned_data["client_id"]).first()
        if found is None or not found.client.redirect_uri_allowed(
            form.cleaned_data["redirect_uri"]
        ):
            raise BadRequest
        return super().form_valid(form)

    def redirect(self, redirect_to: str, application: Any) -> Any:
        allowed = [urlsplit(redirect_to).scheme] if redirects.is_allowed(redirect_to) else []
        return OAuth2ResponseRedirect(redirect_to, allowed)


def guarded(view: View) -> View:
    @wraps(view)
    def guard(request: HttpRequest) -> HttpResponseBase:
        limits.OAUTH_REQUESTS.spend(client_address(request))
        if any("\0" in value for value in (*request.GET.values(), *request.POST.values())):
            raise BadRequest
        response = view(request)
        response["Content-Security-Policy"] = "default-src 'self'; frame-ancestors 'none'"
        return response

    return guard


class Tokens(views.TokenView):  # type: ignore[misc]
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.POST.get("grant_type") not in oauth2_settings.OAUTH2_GRANT_TYPES_SUPPORTED:
            return json_response({"error": "unsupported_grant_type"}, 400)
        with transaction.atomic():  # so that the validator's locks last until it has saved
            return super().post(request, *args, **kwargs)


toolkit = [
    path("oauth/authorize", guarded(Consent.as_view()), name="authorize"),
    path("oauth/token", guarded(Tokens.as_view()), name="token"),
    path("oauth/revoke", guarded(views.RevokeTokenView.as_view()), name="revoke-token"),
    path(
        ".well-known/oauth-authorization-server",
        OAuthServerMetadataView.as_view(),
        name="oauth-server-metadata",
    ),
]
urlpatterns = [
    path("oauth/sign-in", guarded(SignIn.as_view())),
    path("oauth/sign-out", LogoutView.as_view(next_page="/")),
    path("", include((toolkit, "oauth2_provider"))),
]
