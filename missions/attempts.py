"""Use cases: attempting a city. The receivers below run inside the game's own transactions."""

from datetime import datetime
from typing import Any

from django.db import transaction
from pydantic import Field

from accounts import locks
from accounts.applications.webhooks import outbox
from accounts.callers import Caller
from contract import paging
from contract.inputs import Reference
from contract.shapes import Page
from games import projection
from games.models import UNFINISHED
from games.rules.options import Edition
from games.rules.seats import Seat
from games.schemas.game import GameView, SeriesView
from games.schemas.inputs import BoardInput, GameInput, OptionsInput, WordsInput
from games.schemas.updates import UpdateType
from games.stats import totals
from games.storage.record import Record
from games.usecases import notices, rooms
from missions import atlas, campaigns, progress
from missions.models import Attempt, Campaign
from missions.progress import AttemptView, CityState
from missions.refusals import CampaignRefusal

SERIES_KIND = "campaign"
MAX_OPEN_ATTEMPTS = 50


class AttemptInput(WordsInput):
    city: Reference = Field(examples=["prague"])
    seat: Seat | None = Field(None, examples=["side_a"])
    options: OptionsInput | None = Field(None, description="The bank is the city's.")
    board: BoardInput | None = Field(None, description="Always refused: attempts are dealt.")


class AttemptsQuery(paging.PageQuery):
    city: Reference | None = None


@transaction.atomic
def create(caller: Caller, campaign_id: str, body: AttemptInput) -> GameView:
    locks.hold_caller(caller)
    campaign = campaigns.of_member(caller, campaign_id, lock=True)
    city = _open_city(campaign, body.city)
    options = body.options or OptionsInput()
    if body.board:
        raise CampaignRefusal.ATTEMPT_PREARRANGED("board")
    if options.open_seats:
        raise CampaignRefusal.ATTEMPT_OPEN_SEATS("options.open_seats")
    _check_bank(city, options.turns, options.mistakes)
    _check_room_for_attempt(campaign)
    game = GameInput(
        edition=Edition.DUET,
        seat=body.seat,
        options=options.model_copy(update={"turns": city.turns, "mistakes": city.mistakes}),
        **body.model_dump(include=set(WordsInput.model_fields)),
    )
    series = _series(campaign, body.city)
    view = rooms.create(caller, game, series)
    _register(campaign, view["id"], series)
    return view


def history(caller: Caller, campaign_id: str, query: AttemptsQuery) -> Page[AttemptView]:
    rows = progress.with_status(campaigns.of_member(caller, campaign_id).attempts.all())
    if query.city:
        rows = rows.filter(city=query.city)
    return paging.newest_first(rows, query, lambda page: list(map(progress.attempt_view, page)))


def check_seat(record: Record, player: str, **kwargs: Any) -> None:
    if campaign := _campaign_of(record):
        _require_members(campaign, [player])


def check_rematch(record: Record, caller: Caller, **kwargs: Any) -> None:
    if record.series and record.series["kind"] == SERIES_KIND:
        campaign = campaigns.of_member(caller, record.series["id"], lock=True)
        options = record.game.options
        _check_bank(_open_city(campaign, record.series["stage"]), options.turns, options.mistakes)
        _check_room_for_attempt(campaign)


def add_rematch(record: Record, caller: Caller, **kwargs: Any) -> None:
    if record.series and (campaign := _campaign_of(record)):
        _register(campaign, record.id, record.series)


def count_start(record: Record, **kwargs: Any) -> None:
    if not (record.series and (campaign := _campaign_of(record))):
        return
    playing = [m.player for m in record.game.members if m.seat is not Seat.SPECTATOR]
    _require_members(campaign, playing)
    row, _ = campaign.progress.get_or_create(city=record.series["stage"])
    row.attempts += 1
    row.save()
    if row.attempts == 1:
        totals.add(f"city:{row.city}:reached")


def count_result(record: Record, at: datetime, **kwargs: Any) -> None:
    result = record.game.result
    if not (result and record.series and (campaign := _campaign_of(record))):
        return
    city, won = record.series["stage"], result.winner is not None
    totals.add(f"city:{city}:{'won' if won else 'lost'}")
    unlocked = _complete(campaign, city, result.score or 0, at) if won else []
    Attempt.objects.filter(game__id=record.id).update(
        won=won, score=result.score, unlocked=unlocked, finished_at=at
    )
    members = _members(campaign) if unlocked else []
    for slug in unlocked:
        series = _series(campaign, slug)
        notices.tell(members, UpdateType.CITY_UNLOCKED, record.id, series)
        if record.application:
            data = {
                "campaign": series["id"],
                "city": slug,
                "players": members,
                "game": projection.view(record, projection.SPECTATOR),
            }
            outbox.record(record.application, [(outbox.WebhookEvent.CITY_UNLOCKED, data)], at)


def _complete(campaign: Campaign, city: str, score: int, at: datetime) -> list[str]:
    """Count a win, and return the cities that it opens."""
    before = progress.states(campaign, campaign.progress.all())
    row = campaign.progress.get(city=city)
    if row.completed_at is None:
        row.completed_at = at
        totals.add(f"city:{city}:completed")
    row.wins, row.best_score = row.wins + 1, max(score, row.best_score or 0)
    row.save()
    on_map = atlas.current().cities.get(city)
    unlocked = [
        slug for slug in (on_map.unlocks if on_map else ()) if before[slug] is CityState.LOCKED
    ]
    for slug in unlocked:
        campaign.progress.create(city=slug)
    campaign.last_unlocked = unlocked
    campaign.save(update_fields=["last_unlocked"])
    return unlocked


def _campaign_of(record: Record) -> Campaign | None:
    """Locked, so that two attempts that finish at once are counted one after the other."""
    if not (record.series and record.series["kind"] == SERIES_KIND):
        return None
    return Campaign.objects.select_for_update(no_key=True).filter(id=record.series["id"]).first()


def _open_city(campaign: Campaign, slug: str) -> atlas.City:
    city = atlas.current().cities.get(slug)
    if city is None:
        raise CampaignRefusal.NO_SUCH_CITY("city")
    if progress.states(campaign, campaign.progress.all())[slug] is CityState.LOCKED:
        raise CampaignRefusal.CITY_LOCKED(city=city.name)
    return city


def _check_bank(city: atlas.City, turns: int | None, mistakes: int | None) -> None:
    for name, given, fixed in (("turns", turns, city.turns), ("mistakes", mistakes, city.mistakes)):
        if given not in (None, fixed):
            raise CampaignRefusal.CITY_HAS_FIXED_BANK(
                f"options.{name}", city=city.name, turns=city.turns, mistakes=city.mistakes
            )


def _check_room_for_attempt(campaign: Campaign) -> None:
    if campaign.attempts.filter(won=None, game__status__in=UNFINISHED).count() >= MAX_OPEN_ATTEMPTS:
        raise CampaignRefusal.TOO_MANY_OPEN_ATTEMPTS(limit=MAX_OPEN_ATTEMPTS)


def _register(campaign: Campaign, game: str, series: SeriesView) -> None:
    campaign.attempts.create(game_id=game, city=series["stage"])
    notices.tell(_members(campaign), UpdateType.ATTEMPT_CREATED, game, series)


def _require_members(campaign: Campaign, players: list[str]) -> None:
    if not set(players) <= set(_members(campaign)):
        raise CampaignRefusal.MEMBERS_ONLY()


def _members(campaign: Campaign) -> list[str]:
    return [str(player) for player in campaign.members.values_list("player", flat=True)]


def _series(campaign: Campaign, slug: str) -> SeriesView:
    title = atlas.current().cities[slug].name
    return {"kind": SERIES_KIND, "id": str(campaign.id), "stage": slug, "title": title}
