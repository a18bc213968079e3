"""Use case: all that we hold about a player, gathered from every app."""

from collections.abc import Callable
from typing import TypeVar

from typing_extensions import TypedDict

from accounts import players
from accounts.api.endpoint import Endpoint, operation
from accounts.api.fields import query
from accounts.api.permissions import HasOwnToken
from accounts.applications import registration
from accounts.applications.oauth import authorizations
from accounts.applications.oauth.authorizations import AuthorizationView
from accounts.applications.registration import ApplicationView
from accounts.callers import Caller
from accounts.players import DeviceView, PlayerView
from contract.paging import MAX_PAGE, PageQuery
from contract.shapes import Page
from games import projection
from games.cards import packs
from games.models import Membership, Pack
from games.schemas.events import EventView
from games.schemas.game import GameView
from games.schemas.packs import PackView
from games.stats import records
from games.stats.records import RecordView
from games.storage import store
from missions import campaigns
from missions.progress import CampaignView

T = TypeVar("T")


class ExportedGameView(TypedDict):
    game: GameView
    events: list[EventView]


class ExportView(TypedDict):
    """Games are shown as your seat may see them."""

    player: PlayerView
    sessions: list[DeviceView]
    record: RecordView
    games: list[ExportedGameView]
    campaigns: list[CampaignView]
    packs: list[PackView]
    applications: list[ApplicationView]
    authorizations: list[AuthorizationView]


def gather(caller: Caller) -> ExportView:
    caller.require_own_token()
    ids = Membership.objects.filter(player__id=caller.player).values_list("game", flat=True)
    games = store.load_changes({str(id): 0 for id in ids}).values()
    return {
        "player": players.me(caller),
        "sessions": _every(players.devices, caller),
        "record": records.record_of(caller),
        "games": [
            {
                "game": projection.view_for(record, caller),
                "events": [projection.event_view(event) for event in events],
            }
            for record, events in sorted(games, key=lambda game: game[0].created_at)
        ],
        "campaigns": _every(campaigns.own_campaigns, caller),
        "packs": [
            packs.pack_view(pack, True) for pack in Pack.objects.filter(owner__id=caller.player)
        ],
        "applications": _every(registration.own_applications, caller),
        "authorizations": authorizations.allowed(caller)["results"],
    }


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
        return gather(caller)


@query
def my_export(caller: Caller) -> ExportView:
    """All that is stored about you."""
    return gather(caller)
