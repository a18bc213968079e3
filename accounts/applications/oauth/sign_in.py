"""The pages by which a browser reaches consent: as an account, a newcomer or the site's guest."""

from collections.abc import Callable

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import locks, players
from accounts.addresses import client_address
from accounts.applications.oauth import browsers
from accounts.models import Player
from accounts.players import AccountInput, SignInInput
from accounts.refusals import AccountRefusal
from accounts.tokens import Credentials
from contract.inputs import parse_values
from contract.problems import Code, Refusal


def sign_in(request: HttpRequest) -> HttpResponse:
    """`token` is that of whoever is signed in to the web client, which the page's script sends."""
    by_token = "token" in request.POST and "username" not in request.POST
    return _page(request, "oauth/sign_in.html", _holder if by_token else _by_password)


def sign_up(request: HttpRequest) -> HttpResponse:
    return _page(request, "oauth/sign_up.html", _new_account)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    browsers.end(request)
    return HttpResponseRedirect(_next(request))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """In place of Django's page for a failed CSRF check."""
    again = _next(request) if request.path.endswith("/sign-out") else request.get_full_path()
    return render(request, "oauth/stale_form.html", {"again": again}, status=403)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def _page(
    request: HttpRequest, template: str, identify: Callable[[HttpRequest], Player]
) -> HttpResponse:
    context = {"next": _next(request), "has_site": settings.WEB_CLIENT}
    if request.method != "POST":
        return render(request, template, context)
    try:
        with transaction.atomic():  # so that the player's lock lasts until the sign-in is saved
            response = HttpResponseRedirect(_next(request))
            browsers.begin(identify(request), response)
            return response
    except Refusal as refusal:
        said = next(iter(refusal.errors.values()), [refusal.detail])[0]
        context |= {"refusal": said, "username": request.POST.get("username", "")}
        if refusal.code not in (Code.RATE_LIMITED, Code.UNAVAILABLE):
            return render(request, template, context)
        page = render(request, template, context, status=refusal.code.status)
        page["Retry-After"] = refusal.retry_after or 1
        return page


def _by_password(request: HttpRequest) -> Player:
    return players.authenticate(_credentials(request), parse_values(SignInInput, _typed(request)))


def _holder(request: HttpRequest) -> Player:
    credentials = _credentials(request)
    caller = credentials.caller()
    caller.require_own_token()
    if caller.is_screen:
        raise AccountRefusal.SCREEN_HAS_NO_ACCOUNT()
    player = locks.lock_caller(caller)
    credentials.caller()  # a token that has just been ended signs nobody in
    return player


def _new_account(request: HttpRequest) -> Player:
    credentials, body = _credentials(request), parse_values(AccountInput, _typed(request))
    return players.register(credentials, credentials.optional_caller(), body)


def _credentials(request: HttpRequest) -> Credentials:
    return Credentials(request.POST.get("token") or None, client_address(request))


def _typed(request: HttpRequest) -> dict[str, str]:
    return {name: request.POST.get(name, "") for name in ("username", "password")}


def _next(request: HttpRequest) -> str:
    url = request.POST.get("next") or request.GET.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(url, {request.get_host()}, request.is_secure())
    return url if is_ours else "/"
