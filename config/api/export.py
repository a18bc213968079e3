"""Use case: all that we hold about a player, gathered from every app."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

from typing_extensions import TypedDict

from accounts import limits, players
from accounts.api.endpoint import Endpoint, operation
from accounts.api.fields import query
from accounts.api.permissions import HasOwnToken
from accounts.applications import registration
from accounts.applications.oauth import authorizations
from accounts.applications.oauth.authorizations import AuthorizationView
from accounts.applications.registration import ApplicationView
from accounts.callers import Caller
from accounts.players import DeviceView, PlayerView
from contract.json_stream import JsonStream
from contract.paging import MAX_PAGE, PageQuery
from contract.shapes import Page
from games import projection
from games.cards import packs
from games.models import Membership, Pack
from games.schemas.events import EventView
from games.schemas.game import GameView
from games.schemas.packs import PackView
from games.stats import records
from games.stats.records import PlayerResultView, RecordView
from games.storage import store
from missions import campaigns
from missions.progress import CampaignView
from social.invitations import reading as invitations
from social.invitations.schemas import InvitationView
from social.push import subscriptions
from social.push.schemas import PushSubscriptionView

_GAMES_AT_ONCE = 10

T = TypeVar("T")


class ExportedGameView(TypedDict):
    game: GameView
    events: list[EventView]


class ExportView(TypedDict):
    """Games are shown as your seat may see them."""

    player: PlayerView
    sessions: list[DeviceView]
    record: RecordView
    results: list[PlayerResultView]
    games: list[ExportedGameView]
    campaigns: list[CampaignView]
    packs: list[PackView]
    applications: list[ApplicationView]
    authorizations: list[AuthorizationView]
    invitations: list[InvitationView]
    push_subscriptions: list[PushSubscriptionView]


def gather(caller: Caller) -> ExportView:
    whole = {k: list(v) if isinstance(v, Iterator) else v for k, v in _lazily(caller).items()}
    return cast(ExportView, whole)


def _lazily(caller: Caller) -> dict[str, Any]:
    """An `ExportView` whose long lists are iterators, which read a few rows at a time."""
    caller.require_own_token()
    limits.EXPORTS.spend(caller)
    return {
        "player": players.me(caller),
        "sessions": _every(players.devices, caller),
        "record": records.record_of(caller),
        "results": records.results_of(caller),
        "games": _games(caller),
        "campaigns": _every(campaigns.own_campaigns, caller),
        "packs": _packs(caller),
        "applications": _every(registration.own_applications, caller),
        "authorizations": authorizations.allowed(caller)["results"],
        "invitations": invitations.every(caller.player),
        "push_subscriptions": subscriptions.of_player(caller.player),
    }


def _games(caller: Caller) -> Iterator[ExportedGameView]:
    joined = Membership.objects.filter(player__id=caller.player).order_by("created_at")
    ids = list(joined.values_list("game", flat=True))
    for start in range(0, len(ids), _GAMES_AT_ONCE):
        found = store.load_changes({str(id): 0 for id in ids[start : start + _GAMES_AT_ONCE]})
        for record, events in sorted(found.values(), key=lambda game: game[0].created_at):
            yield {
                "game": projection.view_for(record, caller),
                "events": [projection.event_view(event) for event in events],
            }


def _packs(caller: Caller) -> Iterator[PackView]:
    for id in list(Pack.objects.filter(owner__id=caller.player).values_list("id", flat=True)):
        yield from (packs.pack_view(pack, True) for pack in Pack.objects.filter(id=id))


def _every(list_page: Callable[[Caller, PageQuery], Page[T]], caller: Caller) -> list[T]:
    page = list_page(caller, PageQuery(limit=MAX_PAGE))
    results = page["results"]
    while page["next"]:
        page = list_page(caller, PageQuery(cursor=page["next"], limit=MAX_PAGE))
        results += page["results"]
    return results


class Export(Endpoint):
    @operation("exportMe", HasOwnToken)
    def get(self, caller: Caller) -> ExportView:
        """Download all that is stored about you."""
        return cast(ExportView, JsonStream(_lazily(caller)))


@query
def my_export(caller: Caller) -> ExportView:
    """All that is stored about you."""
    return cast(ExportView, _lazily(caller))
