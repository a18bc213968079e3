"""Campaigns in the admin. A campaign's code lets anyone join it, so it is never shown."""

from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet, prefetch_related_objects
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.admin.base import ReadOnlyAdmin
from accounts.admin.listing import PAGE_SIZE, Choice, any_of, link
from contract.inputs import as_uuid
from games.admin.games import GameAdmin
from missions import atlas, drawing, progress
from missions.attempts import SERIES_KIND
from missions.models import Campaign
from missions.progress import CityState


class CityFilter(Choice):
    title, parameter_name = "city", "city"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        cities = sorted(atlas.current().cities.items(), key=lambda item: item[1].name)
        return {slug: (city.name, Q(attempt__city=slug)) for slug, city in cities}


GameAdmin.list_filter += (CityFilter,)
GameAdmin.series_pages[SERIES_KIND] = "admin:missions_campaign_change"


@admin.register(Campaign)
class CampaignAdmin(ReadOnlyAdmin[Campaign]):
    list_display = ("name", "owned_by", "size", "completed", "played", "created")
    search_fields = ("name",)
    search_help_text = "Name, code, id or member"
    page_template = "operators/campaign.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        return Campaign.objects.select_related("owner").defer("owner__password")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Campaign], search_term: str
    ) -> tuple[QuerySet[Campaign], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        if id := as_uuid(term):
            return any_of(request, queryset, Q(id=id), Q(members__player__id=id)), False
        joined = Campaign.objects.filter(members__player__name__istartswith=term)
        ways = Q(code=term.upper()), Q(name__icontains=term), Q(id__in=joined)
        return any_of(request, queryset, *ways), False

    def prepare(self, rows: list[Campaign]) -> None:
        prefetch_related_objects(rows, "progress", "members")

    def page_context(self, request: HttpRequest, row: Campaign) -> dict[str, Any]:
        world, campaign = atlas.current(), progress.campaign_view(row)
        rows = progress.with_status(row.attempts.order_by("-created_at"))
        page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
        names = {slug: city.name for slug, city in world.cities.items()}
        return {
            "campaign": campaign,
            "map": drawing.draw(world, campaign),
            "page": page,
            "attempts": [(names.get(attempt.city, attempt.city), attempt) for attempt in page],
        }

    @admin.display(description="Owner")
    def owned_by(self, campaign: Campaign) -> str:
        return link(campaign.owner)

    @admin.display(description="Members")
    def size(self, campaign: Campaign) -> int:
        return len(campaign.members.all())

    @admin.display(description="Cities completed")
    def completed(self, campaign: Campaign) -> str:
        states = list(progress.states(campaign, campaign.progress.all()).values())
        done = states.count(CityState.COMPLETED)
        meter = '<progress class="fo-meter" value="{0}" max="{1}"></progress> {0} of {1}'
        return format_html(meter, done, len(states))

    @admin.display(description="Attempts")
    def played(self, campaign: Campaign) -> int:
        return sum(city.attempts for city in campaign.progress.all())
